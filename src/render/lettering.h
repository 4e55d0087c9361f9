/* Lines of text, by Pango: it finds the fonts, shapes the letters, and orders those of scripts that
 * run from right to left. */
#pragma once

#include "draw/picture.h"

#include <cairo.h>

/* A cache of the lines that were set recently. */
typedef struct lettering lettering;

lettering *lettering_create(void);
void lettering_destroy(lettering *l);

/* Sizes and widths are in pixels. */
double lettering_width(lettering *l, const char *text, double size, typeface face);
/* Draws in cairo's present colour, with the left end of the baseline at its present point. */
void lettering_show(lettering *l, cairo_t *cr, const char *text, double size, typeface face);
/* Whether there has been text, and no font at all to set it in. */
bool lettering_lacks_font(const lettering *l);
