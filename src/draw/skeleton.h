/* The diagram style: a figure as bare bones and joints, in ink and one grey. */
#pragma once

#include "draw/figure.h"

/* With `only_leg` of 0 or more, that leg alone. */
void paint_skeleton(const figure *f, int only_leg);
