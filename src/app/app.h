/* The window: sandbox, terrain editor and studio. */
#pragma once

#include "app/input.h"
#include "render/renderer.h"

/* What the command line knows that the scene does not. Zeros give the defaults. */
typedef struct app_options {
    const char *save_path;          /* the scene or terrain JSON that Ctrl+S may write over */
    uint64_t save_stamp;            /* its file_stamp when it was read */
    const char *source_path;        /* a file that was imported, a PNG too: named, never written */
    char creature_path[PATH_SIZE];  /* the creature's file, reloaded when it is saved */
    char notes[TERRAIN_NOTES_SIZE]; /* shown at the start: what an importer chose and skipped */
    import_settings import;         /* for changing what it chose */
    int lesson_number;              /* of the lesson that the scene came from, counting from 1 */
    int width, height;              /* of the window */
    double time;                    /* the moment to open at */
    bool steered; /* a speed or a script was given, so the creature does not wander */
    bool paused;  /* start still, as for a reopened PNG */
} app_options;

/* Runs until the user quits, and destroys the scene. Losing unsaved work is a failure. */
bool app_run(scene *start, const app_options *options, failure *why);

/* ---- The same in steps, for a browser, which has the loop ---- */

/* Starts as {0}. */
typedef struct app {
    renderer *renderer;
    picture picture;
    workspace workspace;
    interface face;
    input input;
    bool changed;    /* by input that the controls have yet to act on */
    int frames_owed; /* while paused, it draws only when this is above 0 */
    double last_frame, frame_due, next_file_check; /* in clock_seconds */
} app;

bool app_start(app *a, scene *s, const app_options *options, failure *why);
/* Takes the events that wait, and draws a frame if anything has changed. */
bool app_turn(app *a, failure *why);
