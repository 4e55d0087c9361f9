/* The text of a file that is being read, with the name that messages give it. */
#pragma once

#include "platform/file.h"

typedef struct source {
    char name[PATH_SIZE]; /* its path, or the name of a built-in file */
    bool built_in;
    bool on_disk;      /* its name is a path, so it may have other files beside it */
    bool from_picture; /* the text is the scene that a PNG carried */
    buffer text;       /* UTF-8 with no byte order mark, and "\n" for line ends */
} source;

/* Reads a file as people save it: UTF-8, UTF-16, UTF-32 or Windows-1252, with any line ends. Of a
 * PNG it reads the scene that gaitpad put there. The path "-" is standard input. On failure there
 * is nothing to close. */
bool source_open(source *in, const char *path, failure *why);
/* The same for bytes in memory, which are copied. */
bool source_from_bytes(source *in, const char *name, const void *bytes, size_t size, failure *why);
void source_close(source *in);
