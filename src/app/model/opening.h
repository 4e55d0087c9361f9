/* Reading a file in the background, so that the window stays live and the user can give up. */
#pragma once

#include "app/model/import_settings.h"
#include "formats/recovery.h"
#include "formats/source_kind.h"
#include "formats/terrain_file.h"
#include "platform/thread.h"
#include "scene/scene.h"

typedef enum opening_purpose {
    OPENING_FILE,   /* whatever it holds */
    OPENING_SCENE,  /* a scene, and nothing else */
    OPENING_GROUND, /* new ground for the scene that is open, by a terrain's name or path */
    OPENING_KEPT    /* unsaved work */
} opening_purpose;

typedef struct opening {
    opening_purpose purpose;
    import_settings import; /* how a terrain is to be read */
    uint64_t seed;
    kept_work work;
    recovery *claim; /* on that work; set it to NULL on taking it */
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

/* The request has the path, the purpose and what that needs. NULL: out of memory. */
opening *opening_begin(const opening *request);
/* Frees it, without waiting for a reader that is still running. NULL is allowed. */
void opening_end(opening *o);
