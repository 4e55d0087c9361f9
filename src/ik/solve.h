/* Solves a leg of any number of bones in the world. */
#pragma once

#include "ik/fabrik.h"

/* Fills in the joints, hip first. `facing` scales the bend, which mirrors it at -1 and foreshortens
 * it in a turn. */
void ik_solve(const ik_chain *leg, gp_vec2 hip, gp_vec2 ankle, double facing, gp_vec2 *joints);

/* The poses through which ik_solve goes, in the world. There are none for two bones. */
void ik_explain(const ik_chain *leg, gp_vec2 hip, gp_vec2 ankle, double facing,
                fabrik_history *history);
