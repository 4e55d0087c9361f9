/* The legs limit the body. This is the one rule that keeps a foot within reach: the hip sinks as
 * far as it must to reach the foot, and where it could sink no farther, it does not go. */
#pragma once

#include "walk/walker.h"

/* How far the hip must sink along `up` to reach the ankle: negative if it has reach to spare, and
 * more than a leg's length if no sinking will do. */
static inline double sink_to_reach(const leg_build *leg, gp_vec2 hip, gp_vec2 up, gp_vec2 ankle)
{
    gp_vec2 out = to_frame(up, vec_sub(ankle, hip));
    double drop_squared = square(leg->longest) - square(out.x);
    return -out.y - copysign(sqrt(fabs(drop_squared)), drop_squared);
}

/* Raises each node's dip to what its feet need, if the hips are already let down by `lower`. */
void extension_find_dips(walker *w, double lower, double *dips);
double extension_speed_limit(const walker *w);
