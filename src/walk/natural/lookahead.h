/* Keeps the route fresh, and says whether there are obstacles near. */
#ifndef GAITPAD_WALK_NATURAL_LOOKAHEAD_H
#define GAITPAD_WALK_NATURAL_LOOKAHEAD_H

#include "walk/walker.h"

void lookahead_update(walker *w);

#endif
