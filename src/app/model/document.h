/* A scene that is open: its editor, its file, its camera, and the copy kept for recovery. */
#pragma once

#include "app/model/camera.h"
#include "app/model/import_settings.h"
#include "app/model/toasts.h"
#include "draw/options.h"
#include "editor/editor.h"
#include "formats/recovery.h"

#define NO_MEMORY "there is not enough memory"

enum { NO_LESSON = -1, MIN_CROWD = 10 /* creatures that count as a crowd */ };

typedef struct document {
    scene *scene;
    editor *editor;
    camera camera;
    overlay_set overlays;
    int lesson;    /* its index in the list */
    gp_pose *pose; /* for document_pose */
    import_settings import;
    annotation_areas labels;                 /* where their texts were in the last frame */
    struct document *before_new, *after_new; /* what New left, and made; they close with this one */
    bool left_paused;                        /* by New, or by undoing it */

    bool mouse_held;  /* the left button went down in the scene, and the editor has the drag */
    bool slider_held; /* a setting is being dragged, in a gesture that is one step to undo */
    double slider_min, slider_max; /* its range, which is fixed meanwhile */

    char save_path[PATH_SIZE];   /* what Ctrl+S may write over; "" for a new file */
    uint64_t save_stamp;         /* its file_stamp when it was last read or written */
    bool saved_here;             /* this document wrote it, so it holds nothing else */
    char source_name[PATH_SIZE]; /* of a file that was imported */
    uint64_t saved_mark;         /* scene_edit_mark at the last save */
    uint64_t opened_terrain;     /* scene_terrain_revision when it was opened */
    bool recovered;              /* and not saved since */

    recovery *recovery;
    uint64_t backup_mark; /* scene_edit_mark at the last backup */
    double next_backup;   /* in clock_seconds */
    bool backup_failing;  /* and that has been reported */
    bool loss_warned;     /* since the last edit, of what closing it would lose */
} document;

/* Takes the scene, on failure too; a NULL scene fails and leaves `why` alone. The paths may be
 * NULL. `found` is the recovery that the scene was taken from, which the document keeps, or NULL.
 */
document *document_create(scene *s, const char *save_path, const char *source_path, recovery *found,
                          failure *why);
/* Call document_keep first. NULL is allowed. */
void document_close(document *d);

bool document_unsaved(const document *d);
/* For the window's title. */
const char *document_name(const document *d);

/* These describe the focused creature until the next edit. NULL if there is none. */
const gp_build *document_build(const document *d);
const char *document_creature_name(const document *d);
const rig *document_rig(const document *d);
const gp_pose *document_pose(const document *d);

/* Ends whatever is being drawn, and returns the scene, which is then safe to edit, save or seek. */
scene *document_edit(document *d);
/* From the first of these to the second, changes of settings are one step to undo. */
void document_hold_slider(document *d);
void document_release_slider(document *d);

/* Puts the camera where the scene says. */
void document_restore_camera(document *d);
/* How many times wider than a picture's framing the window's is, until the user zooms. */
double document_default_zoom(const document *d);
/* Has the camera follow the creature, at the default distance. */
void document_frame_creature(document *d);
/* Writes the camera, the overlays and the theme into the scene, so that a file keeps them. */
void document_store_view(document *d, const theme *t);

/* False, with the reason, if saving to its save_path would destroy something. */
bool document_may_replace_file(const document *d, failure *why);
/* The path becomes its save_path. */
bool document_save(document *d, const char *path, failure *why);
/* Updates the copy for recovery, if that is due. False when keeping begins to fail. */
bool document_back_up(document *d, double now, failure *why);
/* Ends whatever is being drawn, and waits until any unsaved work is on the disk. */
bool document_keep(document *d, failure *why);
