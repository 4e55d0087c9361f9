/* A scene that is open: its editor, its file, its camera, and the copy kept for recovery. */
#ifndef GAITPAD_APP_DOCUMENT_H
#define GAITPAD_APP_DOCUMENT_H

#include "app/camera.h"
#include "draw/overlay.h"
#include "editor/editor.h"
#include "formats/recovery.h"

enum { NO_LESSON = -1, LEAST_CROWD = 10 };

typedef struct document {
    scene *scene;
    editor *editor;
    camera camera;
    overlay_set overlays;
    int lesson; /* its place in the list */

    char save_path[PATH_SIZE];   /* what Ctrl+S may write over; "" for a new file */
    char source_name[PATH_SIZE]; /* of a file that was imported */
    uint64_t saved_mark;
    bool recovered; /* and not saved since */

    recovery *recovery;
    uint64_t kept_mark, first_ground;
    double next_keep; /* on the clock */
} document;

/* Takes the scene, on failure too. The paths may be NULL. */
document *document_create(scene *s, const char *save_path, const char *source_path);
/* Makes a document of the work that `finder` has found, and takes the finder if it can. */
document *document_recover(recovery *finder, const char *save_path, failure *why);
/* True if unsaved work was left for recovery. NULL is allowed. */
bool document_close(document *d);

bool document_unsaved(const document *d);
/* For the window's title. */
const char *document_name(const document *d);

/* Has the camera follow the creature, at the usual distance. */
void document_frame_creature(document *d);
/* Writes the camera and the overlays into the scene, so that a file keeps them. */
void document_note_view(document *d, const theme *t);
void document_set_caption(document *d, const char *caption);
/* From now on Ctrl+S writes there. */
bool document_save(document *d, const char *path, failure *why);
/* Brings the copy for recovery up to date, now and then. False, once, if that has failed. */
bool document_keep(document *d, double now, failure *why);

#endif
