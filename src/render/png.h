/* Writes an image as a PNG. Equal input gives equal bytes. */
#pragma once

#include "render/image.h"

#include <stdio.h>

/* The scene's text, unless NULL, goes in a compressed text chunk with the keyword "gaitpad". False,
 * with errno set, if a write failed or memory ran out. */
bool encode_png(FILE *file, const image *im, const char *scene_text);
