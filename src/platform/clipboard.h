/* The system's clipboard. */
#pragma once

#include "text/buffer.h"

/* These two need an open window. */
void clipboard_set_text(const char *text);
void clipboard_get_text(buffer *out);

typedef bool png_saver(const char *path, const void *context, failure *why);

/* Has `save` make a temporary PNG, and puts that on the clipboard. If this needs a program that is
 * missing, the failure says which to install. */
bool clipboard_set_picture(png_saver *save, const void *context, failure *why);
