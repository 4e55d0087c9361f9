/* Moves the body for one substep: by its method on the ground, and else by flight or by the game.
 */
#ifndef GAITPAD_WALK_BODY_H
#define GAITPAD_WALK_BODY_H

#include "walk/walker.h"

void body_update(walker *w);

#endif
