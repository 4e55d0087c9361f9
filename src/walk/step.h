/* One substep of one creature. Start reading here. */
#ifndef GAITPAD_WALK_STEP_H
#define GAITPAD_WALK_STEP_H

#include "walk/walker.h"

void creature_step(walker *w);

#endif
