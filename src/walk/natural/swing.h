/* How a foot travels: it chases a point along its swing path, and plants once its leg can stand. */
#pragma once

#include "walk/method.h"

bool swing_advance(walker *w, const limb *leg);
