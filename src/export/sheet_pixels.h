/* Pixel art. A frame is drawn several times too large, and each pixel of the sheet then takes the
 * colour that fills most of its square, or stays clear. No two colours are ever mixed. */
#pragma once

#include "render/renderer.h"

enum {
    PIXEL_SAMPLES = 8,    /* along each side of a pixel */
    PIXEL_ART_MOST = 512, /* pixels along a cell's side, which bounds the large drawing's memory */
};

/* Fills a cell of the sheet from a picture of that many points, whose density is PIXEL_SAMPLES.
 * The picture is changed. False: out of memory. */
bool pixel_art_render(renderer *r, picture *frame, image *sheet, rect cell);
