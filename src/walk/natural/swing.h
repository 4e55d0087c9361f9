/* How a foot travels: it chases a point along its swing path, and plants once its leg can stand. */
#ifndef GAITPAD_WALK_NATURAL_SWING_H
#define GAITPAD_WALK_NATURAL_SWING_H

#include "walk/method.h"

bool swing_advance(walker *w, const limb *leg);

#endif
