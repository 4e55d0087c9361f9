/* A mammal's or a bird's leg of three bones or more, whose joints are coupled by rule. */
#pragma once

#include "ik/chain.h"

/* Works in hip space. `fold` is 0 for a leg under load, and 1 for one in mid-swing. */
void coupled_solve(const ik_chain *leg, gp_vec2 target, double fold, gp_vec2 *joints);

/* The least distance from the hip down to which it reaches, however it is folded. */
double coupled_shortest(const ik_chain *leg);
