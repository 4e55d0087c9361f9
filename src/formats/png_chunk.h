/* Where a PNG carries its scene. */
#pragma once

#define PNG_SIGNATURE "\x89PNG\r\n\x1a\n"
#define PNG_SCENE_KEYWORD "gaitpad"
/* A scene too large for a text chunk is one zlib stream, cut into private chunks of this type. */
#define PNG_SCENE_CHUNK "gaIt"

/* Pillow refuses a picture with more text than this in a chunk, and libpng a far longer chunk. */
enum { PNG_MOST_CHUNK_BYTES = 1 << 20 };
