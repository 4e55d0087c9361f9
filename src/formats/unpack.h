/* Decoding base64 and the text chunks of a PNG. Each function adds to `out`. */
#pragma once

#include "formats/decompress.h"

/* White space is ignored. */
unpack_result unpack_base64(const char *text, buffer *out);
/* The scene that gaitpad put in a PNG file. */
unpack_result unpack_png_scene(const void *png, size_t size, size_t most, buffer *out);
