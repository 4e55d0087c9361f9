/* The colour table comes first in the file, but the palette grows until the last frame. So cgif
 * writes to memory with a stand-in table, which is filled in at the end. */
#include "render/gif.h"

#include "render/palette.h"
#include "text/buffer.h"

#include <cgif.h>
#include <errno.h>
#include <stdlib.h>

enum {
    COLOUR_TABLE_OFFSET = 13, /* after the signature and the screen descriptor */
    LEAST_DELAY = 100 / GIF_MAX_FPS
};

struct gif {
    FILE *file;
    CGIF *encoder;
    buffer bytes;
    palette palette;
    int width, height;
    bool failed;
    double seconds;    /* of the frames so far */
    double hundredths; /* of their delays */
    uint8_t indices[]; /* of the present frame */
};

static int keep_bytes(void *context, const uint8_t *bytes, const size_t count)
{
    buffer *out = context;
    buffer_add_bytes(out, bytes, count);
    return out->failed ? -1 : 0;
}

static CGIF *start_encoder(gif *g)
{
    uint8_t stand_in[PALETTE_SIZE][3] = {{0}};
    for (int i = 0; i < PALETTE_SIZE; i++)
        stand_in[i][0] = (uint8_t)i; /* distinct, because cgif compares frames by colour */
    CGIF_Config config = {.pGlobalPalette = (uint8_t *)stand_in,
                          .numGlobalPaletteEntries = PALETTE_SIZE,
                          .attrFlags = CGIF_ATTR_IS_ANIMATED |
                                       (g->palette.transparent ? CGIF_ATTR_HAS_TRANSPARENCY : 0),
                          .width = (uint16_t)g->width,
                          .height = (uint16_t)g->height,
                          .numLoops = CGIF_INFINITE_LOOP,
                          .pWriteFn = keep_bytes,
                          .pContext = &g->bytes};
    return cgif_newgif(&config);
}

gif *gif_begin(FILE *file, int width, int height, bool transparent)
{
    gif *g = calloc(1, sizeof *g + (size_t)width * (size_t)height);
    if (!g)
        return NULL;
    g->file = file;
    g->width = width;
    g->height = height;
    g->palette.transparent = transparent;
    g->encoder = start_encoder(g);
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
    /* Where pixels may be clear, each frame must replace the last and cannot build on it. */
    const uint32_t DIFFERENCES = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    CGIF_FrameConfig config = {.pImageData = g->indices,
                               .delay = next_delay(g, seconds),
                               .genFlags = g->palette.transparent ? 0 : DIFFERENCES};
    g->failed |= cgif_addframe(g->encoder, &config) != CGIF_OK;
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
    bool whole = cgif_close(g->encoder) == CGIF_OK && !g->failed && !g->bytes.failed;
    if (whole)
        fill_in_colour_table(g);
    bool written = whole && fwrite(g->bytes.data, 1, g->bytes.length, g->file) == g->bytes.length;
    int cause = whole ? errno : ENOMEM;
    buffer_free(&g->bytes);
    free(g);
    errno = cause;
    return written;
}
