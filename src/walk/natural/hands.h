/* Climbing with hands. The torso leans in until the wall is within reach, and each hand then plants
 * as a foot does, by the same two-bone solve. Otherwise the arms are left to their springs. */
#pragma once

#include "walk/walker.h"

/* Overrides the angles of the arms' spring bones, for a hand that is in use. */
void hands_update(walker *w);
/* The angle by which an erect torso leans forward on steep ground. */
double hands_lean(const walker *w);
