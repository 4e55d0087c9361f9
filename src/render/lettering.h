/* Lines of text as coverage masks, by SDL2_ttf in a font that fontconfig finds. */
#pragma once

#include <cairo.h>
#include <stdbool.h>

/* A cache of open fonts and of recently drawn lines. */
typedef struct lettering lettering;

typedef struct lettered_line {
    cairo_surface_t *mask; /* NULL with no font; it lasts until the next call */
    int ascent;            /* pixels from its top to the baseline */
} lettered_line;

lettering *lettering_create(void);
void lettering_destroy(lettering *l);

/* Sizes and widths are in pixels. With no font the width is estimated. */
double lettering_width(lettering *l, const char *text, int size, bool bold);
lettered_line lettering_line(lettering *l, const char *text, int size, bool bold);

/* Whether any text has needed a font that could not be found. */
bool lettering_lacks_font(const lettering *l);
