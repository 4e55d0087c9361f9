/* The tools that edit ground and creatures, with no window. It is fed the pointer in metres, makes
 * edits in a scene, and describes what to draw meanwhile. */
#pragma once

#include "editor/body_parts.h"
#include "editor/input.h"
#include "editor/preview.h"
#include "editor/snap.h"
#include "scene/scene.h"

const char *tool_name(tool t);
/* A sentence or two for its tooltip. */
const char *tool_help(tool t);

typedef struct editor editor;

/* The scene must outlast the editor. NULL: out of memory. */
editor *editor_create(scene *s);
void editor_destroy(editor *e);

tool editor_tool(const editor *e);
/* What was being drawn is kept. */
void editor_set_tool(editor *e, tool t);
snapping editor_snapping(const editor *e);
void editor_set_snapping(editor *e, snapping snap);

/* The left button. Send every move, with the button up too. */
void editor_press(editor *e, pointer p);
void editor_move(editor *e, pointer p);
void editor_release(editor *e, pointer p);
/* False if the key meant nothing just now. */
bool editor_key_down(editor *e, editor_key key);

/* Use these instead of the scene's undo and redo: they also deal with a drag or a line in progress.
 */
bool editor_undo(editor *e);
bool editor_redo(editor *e);
/* Keeps what is in progress and ends it. Call it before saving, rewinding or any other edit. */
void editor_finish(editor *e);
/* A drag or a line is in progress, so the camera should hold still. */
bool editor_busy(const editor *e);
/* The ground that is being drawn, as the pointer made it. Returns how many points it has. */
size_t editor_stroke(const editor *e, const gp_vec2 **points);

/* ---- The label tool ---- */

annotation_kind editor_label_kind(const editor *e);
void editor_set_label_kind(editor *e, annotation_kind kind);
/* The annotation that is selected, or NULL. */
const annotation *editor_label(const editor *e);
/* A label or a title that is left with no text is removed. */
void editor_set_label_text(editor *e, const char *text);
/* True once, when that annotation's text should be typed. */
bool editor_take_text_request(editor *e);

/* ---- The motion tool ---- */

/* The shape that is selected, with its pivot filled in. False if there is none. */
bool editor_shape(const editor *e, shape_info *info);
void editor_set_motion(editor *e, const gp_motion *motion, bool one_way);

/* ---- The body tool ---- */

/* The legs and the bone whose handle was pressed last, or that were added last. */
leg_choice editor_legs(const editor *e);
/* Edits the focused creature, as one step to undo. False if body_can_edit is. */
bool editor_edit_body(editor *e, part_edit edit, body_part part);

/* ---- What to show ---- */

/* A line for the user on why the last gesture did nothing, or NULL. Each is returned once. */
const char *editor_take_notice(editor *e);

/* What to draw over the part of the world that is in view. It is valid until the next call to the
 * editor. */
const preview *editor_preview(editor *e, gp_box visible, double pixel);
