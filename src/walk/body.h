/* Moves the body for one substep: by its method, by flight, or as the game says.
 */
#pragma once

#include "walk/walker.h"

void body_update(walker *w);
