/* The files under data/, which mk/data.mk compiles into the program. */
#pragma once

#include <stddef.h>

typedef struct built_in_file {
    const char *path;           /* under data/, as in "creatures/bob.ini" */
    const unsigned char *bytes; /* followed by a zero byte */
    size_t size;
} built_in_file;

/* In order of path. A NULL path ends the list. */
extern const built_in_file BUILT_IN_FILES[];
