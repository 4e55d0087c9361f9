/* Rendering pictures and comparing the results. */
#pragma once

#include "render/renderer.h"
#include "support/check.h"

/* A group's set-up and tear-down: each test's *state is then a renderer. */
int with_renderer(void **state);
int without_renderer(void **state);

/* For the caller to destroy. */
image rendered(renderer *r, const picture *p);
/* A PNG file as cairo reads it. */
image png_as_cairo_reads_it(const char *path);

colour colour_at(const image *im, int x, int y);
/* The greatest difference in any channel, from 0 to 255. */
int colour_gap(colour a, colour b);
/* How many pixels of two images of one size differ by more than the tolerance in some channel. */
int pixels_apart(const image *a, const image *b, int tolerance);
