#include "render/gif_stream.h"

#include <cgif.h>

static int keep_bytes(void *context, const uint8_t *bytes, const size_t count)
{
    buffer *out = context;
    buffer_add_bytes(out, bytes, count);
    return out->failed ? -1 : 0;
}

gif_stream *gif_stream_begin(buffer *out, int width, int height, int colours, bool transparent)
{
    uint8_t stand_in[UINT8_MAX + 1][3] = {{0}};
    for (int i = 0; i < colours; i++)
        stand_in[i][0] = (uint8_t)i; /* distinct, because cgif compares frames by colour */
    CGIF_Config config = {.pGlobalPalette = (uint8_t *)stand_in,
                          .numGlobalPaletteEntries = (uint16_t)colours,
                          .attrFlags = CGIF_ATTR_IS_ANIMATED |
                                       (transparent ? CGIF_ATTR_HAS_TRANSPARENCY : 0),
                          .width = (uint16_t)width,
                          .height = (uint16_t)height,
                          .numLoops = CGIF_INFINITE_LOOP,
                          .pWriteFn = keep_bytes,
                          .pContext = out};
    return (gif_stream *)cgif_newgif(&config);
}

bool gif_stream_add(gif_stream *s, uint8_t *indices, uint16_t delay, bool transparent)
{
    /* Where pixels may be clear, each frame must replace the last and cannot build on it. */
    const uint32_t DIFFERENCES = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    CGIF_FrameConfig config = {.delay = delay, .genFlags = transparent ? 0 : DIFFERENCES};
    config.pImageData = indices;
    return cgif_addframe((CGIF *)s, &config) == CGIF_OK;
}

bool gif_stream_end(gif_stream *s) { return cgif_close((CGIF *)s) == CGIF_OK; }
