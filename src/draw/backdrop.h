/* Distant hills and clouds, which slide by as the view moves. */
#pragma once

#include "draw/picture.h"
#include "draw/theme.h"
#include "draw/view.h"

/* `size` is that of the creature, in metres. With a stride above 0 the backdrop holds still, so
 * that a looping animation has no seam. */
void draw_backdrop(picture *p, const view *v, const theme *t, double size, double stride);
