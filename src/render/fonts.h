/* The system's fonts: fontconfig finds them, and SDL2_ttf shapes and draws a run of text in one. */
#pragma once

#include "draw/picture.h"

#include <cairo.h>

typedef struct fonts fonts;

/* A stretch of a line that has one font, one script and one direction. */
typedef struct text_run {
    const char *text; /* not ended by a zero */
    size_t length;
    typeface face;
    int font;       /* from fonts_choose */
    char script[5]; /* its ISO 15924 code */
    bool right_to_left;
} text_run;

typedef struct run_image {
    cairo_surface_t *surface; /* coverage alone, unless the font has colours; NULL on failure */
    int ascent;               /* from its top to the baseline */
    double scale;             /* which brings it to the size that was asked for */
} run_image;

/* NULL if there is no font at all. */
fonts *fonts_create(void);
void fonts_destroy(fonts *f);

/* The font most like the face that has this character; one in colour first, for an emoji. */
int fonts_choose(const fonts *f, typeface face, uint32_t character, bool emoji);
/* Sizes and widths are in pixels. */
double fonts_width(fonts *f, const text_run *run, double size);
run_image fonts_draw(fonts *f, const text_run *run, double size);
