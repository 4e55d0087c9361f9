/* Pictures to pixels, the same in the window and in a file. No display is needed. */
#pragma once

#include "draw/picture.h"
#include "platform/window.h"
#include "render/image.h"

/* Holds the fonts and the text already drawn. Use it on one thread. */
typedef struct renderer renderer;

/* NULL if memory ran out. */
renderer *renderer_create(void);
void renderer_destroy(renderer *r);

/* For picture_begin. */
text_ruler renderer_ruler(renderer *r);

/* A line to show the user if text was left out for want of a font, else NULL. Fonts are looked for
 * when text is first measured or drawn. */
const char *renderer_warning(const renderer *r);

/* Draws every shape with cairo, without the direct fills: the baseline of the benchmark. */
void renderer_use_plain_cairo(renderer *r, bool plain);

/* Replaces the pixels of an image of the picture's size. False if memory ran out, now or while the
 * picture was made. */
bool render_picture(renderer *r, const picture *p, image *target);
/* The same for a frame of the window. */
bool render_frame(renderer *r, const picture *p, const window_frame *frame);
