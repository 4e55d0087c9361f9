/* Writes an animation as a GIF. A call that fails sets errno. */
#pragma once

#include "render/image.h"

#include <stdio.h>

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
