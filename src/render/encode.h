/* Pictures and images as PNG, SVG and GIF. Equal input gives equal bytes.
 *
 * These write to an open file, so that formats/ can make a save atomic. Each returns false if a
 * write failed or memory ran out, with errno set. */
#ifndef GAITPAD_RENDER_ENCODE_H
#define GAITPAD_RENDER_ENCODE_H

#include "render/renderer.h"

#include <stdio.h>

/* The scene's text, unless NULL, goes in a compressed text chunk with the keyword "gaitpad". */
bool encode_png(FILE *file, const image *im, const char *scene_text);

bool encode_svg(FILE *file, const picture *p);

/* A GIF that loops for ever, written a frame at a time. */
typedef struct gif gif;

/* Viewers slow down shorter frames, so keep to this rate or less. */
enum { GIF_MAX_FPS = 50 };

/* If transparent, pixels less than half covered are left clear. */
gif *gif_begin(FILE *file, int width, int height, bool transparent);
/* Delays are whole hundredths of a second, rounded so that their sum keeps to the true time. */
bool gif_add_frame(gif *g, const image *frame, double seconds);
/* Completes the file, without closing it, and frees the gif. Call it after a failure too. */
bool gif_end(gif *g);

#endif
