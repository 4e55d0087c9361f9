/* FABRIK (Aristidou and Lasenby, 2011): forward and backward reaching, for three bones or more. */
#pragma once

#include "ik/chain.h"

enum { FABRIK_ITERATIONS = 10, FABRIK_MOST_POSES = 2 * FABRIK_ITERATIONS + 2 };

/* The poses that a solve went through: the pre-pose, one for each half of each iteration, and the
 * result. A target out of reach gives only the pre-pose, which is then straight and is the result.
 */
typedef struct fabrik_history {
    int count;
    struct {
        gp_vec2 joints[MAX_JOINTS];
        double miss; /* of its loose end, from the target or the hip; ik_explain sets it */
    } poses[FABRIK_MOST_POSES];
} fabrik_history;

/* Fills in the chain's pre-pose, its limits, and how short it folds. */
void fabrik_prepare(ik_chain *leg, double joint_limit);

/* Works in hip space. The result depends on the target alone and varies smoothly with it, so joints
 * cannot flip between frames. `history` is NULL, or an empty one to fill. */
void fabrik_solve(const ik_chain *leg, gp_vec2 target, gp_vec2 *joints, fabrik_history *history);
