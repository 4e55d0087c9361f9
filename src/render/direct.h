/* Shapes filled straight into pixels. How much of a pixel a capsule covers is worked out from its
 * distance to the pixel's centre, which is several times quicker than having cairo flatten and scan
 * its outline. Everything here is in pixels. */
#pragma once

#include "draw/picture.h"
#include "render/image.h"

/* The pixels from (left, top) up to but not including (right, bottom). */
typedef struct pixel_box {
    int left, top, right, bottom;
} pixel_box;

typedef struct canvas {
    image *image;
    pixel_box clip;
    uint8_t *coverage; /* a byte for each pixel of the image, all zero between calls */
} canvas;

/* Draws a capsule or a stroke. False for any other kind of item. */
bool direct_draw(const canvas *c, const picture *p, const item *it);
