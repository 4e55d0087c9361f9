/* A palette that grows from the pictures' own colours. An entry never changes once it is chosen, so
 * a colour keeps its index from frame to frame and a still pixel costs a GIF nothing. */
#ifndef GAITPAD_RENDER_PALETTE_H
#define GAITPAD_RENDER_PALETTE_H

#include "render/image.h"

/* Entry 0 stands for a transparent pixel. A GIF's 256th entry is kept for "as in the frame before".
 */
enum { PALETTE_SIZE = 255, PALETTE_CLEAR = 0 };

typedef struct palette palette;

/* If transparent, a pixel less than half covered is clear. NULL if memory ran out. */
palette *palette_create(bool transparent);
void palette_destroy(palette *pal);

/* Adds the image's worst-matched colours to the palette, then writes an index for each pixel. */
void palette_index_image(palette *pal, const image *im, uint8_t *indices);

/* Black for an entry not yet chosen. */
colour palette_colour(const palette *pal, int index);

#endif
