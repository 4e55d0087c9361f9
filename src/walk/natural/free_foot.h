/* Moves a foot that is off the ground toward a goal. Whatever the goal does, the foot never jumps,
 * the leg never snaps straight or folds shut, and no part of it enters the ground. */
#pragma once

#include "walk/walker.h"

/* The slack that a leg keeps when it is about to take a blow: from a fall, and in a run. */
static const double LANDING_SLACK = 0.17, RUNNING_SLACK = 0.075;

typedef struct foot_goal {
    gp_vec2 ankle, velocity;
    double top_speed, pitch, side, fold;
} foot_goal;

void free_foot_move(const walker *w, const limb *leg, const foot_goal *goal);
