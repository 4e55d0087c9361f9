/* Frames of palette indices as a GIF: through cgif, or in a browser through gifenc. Its one colour
 * table is a stand-in, for the caller to fill in. Only a lack of memory makes a call fail. */
#pragma once

#include "text/buffer.h"

#include <stdint.h>

typedef struct gif_stream gif_stream;

/* If transparent, index 0 is clear. */
gif_stream *gif_stream_begin(buffer *out, int width, int height, int colours, bool transparent);
/* The delay is in hundredths of a second. */
bool gif_stream_add(gif_stream *s, uint8_t *indices, uint16_t delay, bool transparent);
/* Completes `out`, and frees the stream. */
bool gif_stream_end(gif_stream *s);
