/* What carries the body. The hips follow the route's height, vault over the stance leg in a walk,
 * and in a run spend each stance getting ready for the next flight. With no foot down they fall. */
#ifndef GAITPAD_WALK_NATURAL_HIPS_H
#define GAITPAD_WALK_NATURAL_HIPS_H

#include "walk/walker.h"

void hips_carry(walker *w);

#endif
