/* Keeps a creature from being buried by an edit of the ground, or lost in a fall. */
#ifndef GAITPAD_WALK_RECOVERY_H
#define GAITPAD_WALK_RECOVERY_H

#include "walk/walker.h"

void recovery_update(walker *w);

#endif
