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
    bool is_figure; /* it came from a PNG, and opens on that very moment */
    bool steered;   /* something says what the creature is to do */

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

/* ---- Between setup's own files ---- */

/* The creature that the camera follows, which options change. NULL if there is none. */
creature_def *setup_focus(const setup *given);

/* overrides.c: applies every option that does not name a file. */
bool setup_override(setup *given, const request *r, failure *why);

/* shown.c: those of them that change only the picture. */
bool setup_override_shown(presentation *shown, const request *r, failure *why);

/* pins.c: --foot. */
bool setup_pin_feet(scene *s, const request *r, failure *why);

#define OUT_OF_MEMORY(why) FAIL(why, NULL, 0, "there is not enough memory for the scene")

#endif
