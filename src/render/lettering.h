/* Measures and draws lines of text, in any mix of scripts and emoji. */
#pragma once

#include "draw/picture.h"

#include <cairo.h>

/* A cache of the lines that were set recently. */
typedef struct lettering lettering;

lettering *lettering_create(void);
void lettering_destroy(lettering *l);

/* Sizes and widths are in pixels. */
double lettering_width(lettering *l, const char *text, double size, typeface face);
/* Draws in cairo's present colour, with the left end of the baseline at this pixel. */
void lettering_show(lettering *l, cairo_t *cr, gp_vec2 at, const char *text, double size,
                    typeface face);
/* Whether there has been text, and no font at all to set it in. */
bool lettering_lacks_font(const lettering *l);
