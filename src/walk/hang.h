/* Moves a foot that has nowhere to stand. */
#ifndef GAITPAD_WALK_HANG_H
#define GAITPAD_WALK_HANG_H

#include "walk/walker.h"

void hang_update(walker *w, const limb *leg);

#endif
