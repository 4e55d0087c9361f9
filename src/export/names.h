/* Names for files that the user did not name, such as screenshots. */
#pragma once

#include "platform/file.h"

/* A full path "FOLDER/STEM-DATE-TIME" + ending (".png", "/f%03d.png") that nothing uses yet,
 * whatever its ending. The folder is the current one, or Pictures if that cannot be written. */
bool unused_name(char path[PATH_SIZE], const char *stem, const char *ending, failure *why);
