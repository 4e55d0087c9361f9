/* Decoding zlib, gzip, Zstandard, base64 and the text chunks of a PNG. Each function adds to `out`.
 */
#pragma once

#include "text/buffer.h"

typedef enum unpack_result {
    UNPACK_OK,
    UNPACK_DAMAGED,
    UNPACK_TOO_BIG, /* more than `most` bytes, or than memory holds */
    UNPACK_ABSENT
} unpack_result;

/* A zlib or a gzip stream. */
unpack_result unpack_deflated(const void *bytes, size_t size, size_t most, buffer *out);
unpack_result unpack_zstd(const void *bytes, size_t size, size_t most, buffer *out);
/* White space is ignored. */
unpack_result unpack_base64(const char *text, buffer *out);
/* The scene that gaitpad put in a PNG file. */
unpack_result unpack_png_scene(const void *png, size_t size, size_t most, buffer *out);
