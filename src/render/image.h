/* Pixels in memory. */
#pragma once

#include "draw/colour.h"

#include <stdlib.h>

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
static inline image image_create(int width, int height)
{
    bool has_size = width > 0 && height > 0;
    uint32_t *pixels = has_size ? calloc((size_t)width * (size_t)height, sizeof *pixels) : NULL;
    return (image){pixels, width, height, width};
}

static inline void image_destroy(image *im)
{
    free(im->pixels);
    *im = (image){0};
}
