/* The window: sandbox, terrain editor and studio. */
#ifndef GAITPAD_APP_APP_H
#define GAITPAD_APP_APP_H

#include <stdbool.h>

struct scene;

/* What the command line knows that the scene does not. Zero and NULL give the defaults. */
typedef struct app_options {
    const char *save_path;     /* the scene or terrain JSON that Ctrl+S may write over */
    const char *source_path;   /* a file that was imported, a PNG too: named, never written */
    const char *creature_path; /* the creature's file, reloaded when it is saved */
    const char *lesson;        /* the lesson that the scene came from */
    const char *notice;        /* shown at the start: what an importer chose and skipped */
    int width, height;         /* of the window */
    bool steered;              /* a speed or a script was given, so the creature does not wander */
    bool paused;               /* start still, as for a reopened PNG */
} app_options;

/* Runs until the user quits, and destroys the scene. Returns the exit status; if that is not 0, it
 * has said why on standard error. */
int app_run(struct scene *start, const app_options *options);

#endif
