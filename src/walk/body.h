/* Moves the body for one substep: by its method, by flight, or as the game says.
 */
#ifndef GAITPAD_WALK_BODY_H
#define GAITPAD_WALK_BODY_H

#include "walk/walker.h"

void body_update(walker *w);

#endif
