/* zlib, gzip and Zstandard: through their own libraries, or in a browser through pako and fzstd.
 * Each function adds to `out`. */
#pragma once

#include "text/buffer.h"

/* web/host/packing.ts repeats these numbers. */
typedef enum unpack_result {
    UNPACK_OK,
    UNPACK_DAMAGED,
    UNPACK_TOO_BIG, /* more than `most` bytes, or than memory holds */
    UNPACK_ABSENT
} unpack_result;

/* A zlib or a gzip stream. */
unpack_result unpack_deflated(const void *bytes, size_t size, size_t most, buffer *out);
unpack_result unpack_zstd(const void *bytes, size_t size, size_t most, buffer *out);
