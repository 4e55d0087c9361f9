/* Names for files that the user did not name, such as screenshots. */
#ifndef GAITPAD_EXPORT_NAMES_H
#define GAITPAD_EXPORT_NAMES_H

#include "formats/source.h"

/* A full path "FOLDER/STEM-NNN" + ending (".png", "/f%03d.png") whose "STEM-NNN" no file or folder
 * uses, whatever its ending. The folder is the current one, or Pictures if that cannot be written.
 * Two windows never get the same name for files that they save at once. */
bool unused_name(char path[PATH_SIZE], const char *stem, const char *ending, failure *why);

#endif
