/* Where the links are, given their angles. Stepping and posing share it. */
#ifndef GAITPAD_WALK_LAYERS_LINKS_H
#define GAITPAD_WALK_LAYERS_LINKS_H

#include "base/angle.h"
#include "build/build.h"

/* `earlier` holds the capsules of the links before this one. */
static inline gp_vec2 link_pivot(const link_build *link, const gp_capsule *earlier, gp_vec2 rear,
                                 gp_vec2 front)
{
    if (link->parent < 0)
        return link->parent == LINK_ON_REAR ? rear : front;
    return vec_mix(earlier[link->parent].a, earlier[link->parent].b, link->along);
}

static inline gp_capsule link_at(const link_build *link, gp_vec2 pivot, double angle, double facing)
{
    gp_vec2 direction = vec_turn(angle);
    return link_capsule(link, pivot, vec(direction.x * facing, direction.y));
}

#endif
