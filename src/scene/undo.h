/* Undo and redo. Undo never rewrites the log: it appends the inverse edits, so a rewind shows the
 * undo too.
 *
 * Each edit is one step to undo, unless a gesture, such as a drag, groups several. An edit made
 * after a rewind first brings the later edits forward to the present, so no work is lost. */
#pragma once

#include "scene/annotation.h"
#include "scene/command.h"

typedef struct scene scene;

/* All the edits between these two are one step. */
void scene_begin_gesture(scene *s);
void scene_end_gesture(scene *s);
/* Undoes the open gesture's edits, leaving nothing to redo. */
void scene_cancel_gesture(scene *s);

/* Replaces the annotations. It is the one edit that is not logged, as they hold at every moment. */
bool scene_annotate(scene *s, const annotations *all);

/* These end an open gesture first. False: there is nothing to undo, or to redo. */
bool scene_undo(scene *s);
bool scene_redo(scene *s);
bool scene_can_undo(const scene *s);
bool scene_can_redo(const scene *s);
/* Identifies the state of the edits: 0 at first, and the same again after undoing back to it. */
uint64_t scene_edit_mark(const scene *s);

/* ---- For this folder's files ---- */

/* Every edit goes between these two. The first opens a gesture unless one is open, and returns
 * whether it did. If so, the second ends the gesture, or cancels it unless `done`. It returns
 * `done`. */
bool undo_begin_edit(scene *s);
bool undo_end_edit(scene *s, bool began, bool done);
/* Issues an edit that `inverse` undoes and `redo` makes again. */
bool undo_issue_edit(scene *s, const command *edit, const command *inverse, const command *redo);
void undo_free(scene *s);
