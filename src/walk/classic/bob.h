/* Bob's two methods, and the parts of them that the later methods reuse. */
#pragma once

#include "walk/forecast.h"

extern const method REACH_METHOD, TIMER_METHOD;

/* The usual height of a lift arc, as a share of the leg. */
static const double LIFT_SHARE = 0.14;

/* The reach limit as a back-up to a timer, if step.reach_limit is on. */
bool past_reach_limit(const walker *w, const limb *leg);

void plan_lift_arc(const walker *w, const limb *leg, const forecast *expected,
                   const nearby_ground *ground);
gp_vec2 lift_arc(const walker *w, const swing_path *path, double t);
