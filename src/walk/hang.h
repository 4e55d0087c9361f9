/* Moves a foot that has nowhere to stand. */
#pragma once

#include "walk/walker.h"

void hang_update(walker *w, const limb *leg);
