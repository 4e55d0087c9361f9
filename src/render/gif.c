/* The colour table comes first in the file, but the palette grows until the last frame. So it is
 * written to memory with a stand-in table, which is filled in at the end. */
#include "render/gif.h"

#include "render/gif_stream.h"
#include "render/palette.h"

#include <errno.h>
#include <stdlib.h>

enum {
    COLOUR_TABLE_OFFSET = 13, /* after the signature and the screen descriptor */
    LEAST_DELAY = 100 / GIF_MAX_FPS
};

struct gif {
    FILE *file;
    gif_stream *encoder;
    buffer bytes;
    palette palette;
    int width, height;
    bool failed;
    double seconds;    /* of the frames so far */
    double hundredths; /* of their delays */
    uint8_t indices[]; /* of the present frame */
};

gif *gif_begin(FILE *file, int width, int height, bool transparent)
{
    gif *g = calloc(1, sizeof *g + (size_t)width * (size_t)height);
    if (!g)
        return NULL;
    g->file = file;
    g->width = width;
    g->height = height;
    g->palette.transparent = transparent;
    g->encoder = gif_stream_begin(&g->bytes, width, height, PALETTE_SIZE, transparent);
    if (g->encoder)
        return g;
    buffer_free(&g->bytes);
    free(g);
    errno = ENOMEM;
    return NULL;
}

static uint16_t next_delay(gif *g, double seconds)
{
    g->seconds += seconds;
    double delay = clamp(round(g->seconds * 100) - g->hundredths, LEAST_DELAY, UINT16_MAX);
    g->hundredths += delay;
    return (uint16_t)delay;
}

bool gif_add_frame(gif *g, const image *frame, double seconds)
{
    if (frame->width != g->width || frame->height != g->height) {
        errno = EINVAL;
        return false;
    }
    palette_index_image(&g->palette, frame, g->indices);
    g->failed |=
        !gif_stream_add(g->encoder, g->indices, next_delay(g, seconds), g->palette.transparent);
    if (g->failed)
        errno = ENOMEM;
    return !g->failed;
}

static void fill_in_colour_table(gif *g)
{
    uint8_t *entry = (uint8_t *)g->bytes.data + COLOUR_TABLE_OFFSET;
    for (int i = 0; i < PALETTE_SIZE; i++) {
        colour c = g->palette.entries[i];
        *entry++ = c.r;
        *entry++ = c.g;
        *entry++ = c.b;
    }
}

bool gif_end(gif *g)
{
    if (!g)
        return false;
    bool whole = gif_stream_end(g->encoder) && !g->failed && !g->bytes.failed;
    if (whole)
        fill_in_colour_table(g);
    bool written = whole && fwrite(g->bytes.data, 1, g->bytes.length, g->file) == g->bytes.length;
    int cause = whole ? errno : ENOMEM;
    buffer_free(&g->bytes);
    free(g);
    errno = cause;
    return written;
}
