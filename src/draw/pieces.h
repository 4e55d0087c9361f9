/* Paints a figure piece by piece, with no skin: a machine's plates, or the capsules of a creature
 * that is far off in a crowd. */
#pragma once

#include "draw/figure.h"

/* `only_leg` is -1 for the whole figure. */
void paint_pieces(const figure *f, int only_leg);
