/* The layers that move a long body about its root: it squats into acceleration, rocks and flexes in
 * a gallop, and wriggles if it sprawls. */
#pragma once

#include "walk/walker.h"

/* How far the root must sink for a squat to lift neither end out of its feet's reach. */
double back_sink(const walker *w);
/* How much a sprawler wriggles at its present speed, from 0 to 1. */
double back_wriggling(const walker *w);
/* Moves each node's `flex` on by a substep. */
void back_update(walker *w);
