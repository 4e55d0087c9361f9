/* What carries the body. The hips follow the route's height, vault over the stance leg in a walk,
 * and in a run spend each stance getting ready for the next flight. With no foot down they fall. */
#pragma once

#include "walk/walker.h"

void hips_carry(walker *w);
