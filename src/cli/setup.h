/* The scene that a command line describes: its files first, whatever their order, then defaults for
 * what they leave out, then its options. */
#ifndef GAITPAD_CLI_SETUP_H
#define GAITPAD_CLI_SETUP_H

#include "cli/request.h"
#include "formats/catalog.h"
#include "formats/terrain_file.h"
#include "scene/scene.h"

typedef struct setup {
    scene_def def;
    bool is_figure; /* it came from a PNG, and opens at the moment that the PNG shows */
    bool steered;   /* a script, a speed or a pin says what the creature is to do */

    /* For the window, as in app_options. */
    const char *save_path, *source_path;
    char creature_path[PATH_SIZE];
    char lesson[CATALOG_NAME_SIZE];

    char notes[TERRAIN_NOTES_SIZE]; /* what an importer chose and skipped */
} setup;

/* Free it whatever this returns. */
bool setup_load(setup *given, const request *r, failure *why);
void setup_free(setup *given);

/* The scene, with the feet that the request pins; NULL on failure. */
scene *setup_create_scene(setup *given, const request *r, failure *why);

/* Whether a FILE argument names a file, a preset or a built-in terrain. */
bool setup_can_open(const char *word);

/* The creature that the camera follows, which options change. NULL if there is none. */
creature_def *setup_focus(const setup *given);

#endif
