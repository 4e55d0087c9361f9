/* A palette that grows from the pictures' own colours. An entry never changes once it is chosen, so
 * a colour keeps its index from frame to frame and a still pixel costs a GIF nothing. */
#pragma once

#include "render/image.h"

/* Entry 0 stands for a transparent pixel. A GIF's 256th entry is kept for "as in the frame before".
 */
enum { PALETTE_SIZE = 255, PALETTE_CLEAR = 0 };

enum { TABLE_BITS = 16, TABLE_SIZE = 1 << TABLE_BITS, MOST_VALUES = TABLE_SIZE / 2 };

/* One distinct pixel value. */
typedef struct pixel_value {
    uint32_t pixel;
    colour colour;
    uint32_t pixel_count; /* in the present image */
    uint32_t error;       /* its difference from the entry at `index` */
    uint8_t index;
} pixel_value;

/* Starts as zeros, apart from `transparent`. */
typedef struct palette {
    bool transparent; /* a pixel less than half covered is clear */
    bool started;
    colour entries[PALETTE_SIZE]; /* black until they are chosen */
    int last_entry;
    pixel_value values[MOST_VALUES];
    uint32_t value_count;
    uint16_t table[TABLE_SIZE]; /* a hash table: an index in `values` plus one, or 0 */
} palette;

/* Adds the image's worst-matched colours to the palette, then writes an index for each pixel. */
void palette_index_image(palette *pal, const image *im, uint8_t *indices);
