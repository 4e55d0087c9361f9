/* The overlays' symbols, drawn alike in the scene and in the legend. */
#pragma once

#include "draw/overlay.h"
#include "draw/picture.h"

/* The line that a legend entry stands for. */
pen pen_of(const theme *t, legend_entry key);

/* A line with a rim of the sky's colour, so that it shows over a creature of any colour. */
void draw_rimmed_line(picture *p, const theme *t, const gp_vec2 *points, size_t count, pen line);

/* A size of 1 is about 12 points across. A pointer has its tip at the place. */
void draw_symbol(picture *p, const theme *t, legend_entry key, gp_vec2 at, double size);

/* A dial filled clockwise from the top. */
void draw_dial(picture *p, const theme *t, hue filling, gp_vec2 at, double radius, double share);

/* The overlays' legends, in rows from the top of the area and no wider than it. Rows that would
 * pass its bottom are left out. */
void draw_legend(picture *p, const theme *t, overlay_set shown, rect area);
/* The size that this takes, within the given width and height. */
gp_vec2 legend_size(const picture *p, overlay_set shown, gp_vec2 most);
