/* Pictures to pixels, the same in the window and in a file. No display is needed. */
#ifndef GAITPAD_RENDER_RENDERER_H
#define GAITPAD_RENDER_RENDERER_H

#include "draw/picture.h"

/* Rows of 0xAARRGGBB words with premultiplied alpha: cairo's ARGB32 and SDL's ARGB8888. */
typedef struct image {
    uint32_t *pixels;
    int width, height;
    int pitch; /* words from one row to the next */
} image;

/* A pixel with its alpha made straight. */
static inline colour pixel_colour(uint32_t pixel)
{
    uint32_t alpha = pixel >> 24;
    if (alpha == 255 || alpha == 0)
        return (colour){(uint8_t)(pixel >> 16), (uint8_t)(pixel >> 8), (uint8_t)pixel,
                        (uint8_t)alpha};
    double gain = 255.0 / alpha;
    return (colour){(uint8_t)lesser((pixel >> 16 & 255) * gain + 0.5, 255),
                    (uint8_t)lesser((pixel >> 8 & 255) * gain + 0.5, 255),
                    (uint8_t)lesser((pixel & 255) * gain + 0.5, 255), (uint8_t)alpha};
}

/* The pixels are NULL if memory ran out. */
image image_create(int width, int height);
void image_destroy(image *im);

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

#endif
