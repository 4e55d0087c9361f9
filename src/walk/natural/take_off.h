/* When a creature leaves the ground, under every method: a jump that it is told to make, a launch
 * off a brink, a leap that it has planned, or a fall. */
#pragma once

#include "walk/walker.h"

void take_off_update(walker *w);
