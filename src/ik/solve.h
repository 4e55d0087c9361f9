/* Solves a leg of any number of bones in the world. */
#pragma once

#include "ik/fabrik.h"

/* `joint_limit` is in radians, and applies to chains that FABRIK solves. */
ik_chain ik_chain_make(const double *bones, int bone_count, gp_bend bend, chain_shape shape,
                       double joint_limit);

/* Fills in the joints, hip first. `facing` scales the bend, which mirrors it at -1 and foreshortens
 * it in a turn. `fold` is as in coupled.h. */
void ik_solve(const ik_chain *leg, gp_vec2 hip, gp_vec2 ankle, double facing, double fold,
              gp_vec2 *joints);

/* The poses through which ik_solve goes, in the world. Only FABRIK has any. */
void ik_explain(const ik_chain *leg, gp_vec2 hip, gp_vec2 ankle, double facing,
                fabrik_history *history);
