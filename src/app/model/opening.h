/* Reading a file in the background, so that the window stays live and the user can give up. */
#pragma once

#include "formats/source_kind.h"
#include "formats/terrain_file.h"
#include "platform/thread.h"
#include "scene/scene.h"

typedef struct opening {
    char path[PATH_SIZE];
    uint64_t stamp; /* the file's, from before it was read */
    thread *reader;

    /* These belong to the reader while it is running. */
    bool read;
    failure why;
    source_kind kind; /* a creature's file is only recognised */
    loaded_terrain terrain;
    scene *scene; /* at its start; set it to NULL on taking it */
    double time;  /* at which the scene opens */
    bool from_picture;
} opening;

/* NULL: out of memory. */
opening *opening_begin(const char *path);
/* Frees it, without waiting for a reader that is still running. NULL is allowed. */
void opening_end(opening *o);
