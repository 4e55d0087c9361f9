#include "editor/editor.h"

#include "editor/tool_body.h"
#include "editor/tool_corners.h"
#include "editor/tool_creature.h"
#include "editor/tool_drag.h"
#include "editor/tool_label.h"
#include "editor/tool_motion.h"
#include "editor/tool_points.h"
#include "scene/undo.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const tool_handlers *handlers;
    const char *name, *help;
} TOOLS[TOOL_COUNT] = {
    [TOOL_PENCIL] =
        {&PENCIL_TOOL, "Pencil",
         "Drag to redraw the ground; with Shift, a thin line. A loop makes a solid in the air "
         "and a cave in the ground."},
    [TOOL_STAIRS] =
        {&STAIRS_TOOL, "Stairs",
         "Drag from the foot of a flight to its head. The steps suit the creature's legs."},
    [TOOL_ERASER] =
        {&ERASER_TOOL, "Eraser",
         "Drag to rub out ground, solids and lines; zoom out for a larger bite. Shift + click "
         "removes a whole shape."},
    [TOOL_SEGMENTS] =
        {&CORNERS_TOOL, "Segments",
         "Click corner by corner to redraw the ground in straight lines. Back at the first "
         "corner, it makes a solid or a cave."},
    [TOOL_LINE] =
        {&CORNERS_TOOL, "Thin line",
         "Click corner by corner to make a platform or a roof, which blocks from both sides."},
    [TOOL_SOLID] =
        {&CORNERS_TOOL, "Solid",
         "Click corner by corner to make a block of any shape, or drag out a rectangle."},
    [TOOL_POINTS] = {&POINTS_TOOL, "Points",
                     "Drag a point, or a whole shape by its edge. Drag a box to select several. "
                     "Double-click an edge to split it; Delete removes."},
    [TOOL_MOTION] = {&MOTION_TOOL, "Motion",
                     "Drag a shape to give it a path, and its handles to set its pivot and turn. "
                     "Also makes wheels, belts and one-way lines."},
    [TOOL_CREATURE] =
        {&CREATURE_TOOL, "Creatures",
         "Click a creature to choose it, and drag to carry it. Click elsewhere to add a copy. "
         "Delete removes the chosen one."},
    [TOOL_POSE] =
        {&POSE_TOOL, "Pose",
         "Drag a foot or the hip, and it stays pinned there. Double-click frees it; Delete "
         "frees them all."},
    [TOOL_BODY] = {&BODY_TOOL, "Reshape",
                   "Drag the creature's hips, joints, body, head and tail. The Make panel adds "
                   "parts and colours."},
    [TOOL_LABEL] = {&LABEL_TOOL, "Labels",
                    "Label a joint, a part, a foot's target or any point, or add an arrow, a "
                    "measure or a title. Drag one to move it; Delete removes it."},
};

const char *tool_name(tool t) { return TOOLS[t].name; }

const char *tool_help(tool t) { return TOOLS[t].help; }

editor *editor_create(scene *s)
{
    editor *e = malloc(sizeof *e);
    gp_pose *pose = e ? gp_pose_create() : NULL;
    if (!pose) {
        free(e);
        return NULL;
    }
    *e = (editor){.s = s, .snap.points = true, .pose = pose, .creature = -1};
    return e;
}

void editor_destroy(editor *e)
{
    if (!e)
        return;
    preview_clear(&e->preview);
    polyline_free(&e->drawn);
    polyline_free(&e->origins);
    selection_free(&e->selected);
    gp_build_destroy(e->last_build);
    gp_build_destroy(e->reshaping.before);
    gp_pose_destroy(e->pose);
    free(e);
}

tool editor_tool(const editor *e) { return e->tool; }

void editor_set_tool(editor *e, tool t)
{
    if (t == e->tool || (unsigned)t >= TOOL_COUNT)
        return;
    editor_finish(e);
    selection_free(&e->selected);
    e->tool = t;
    e->chosen = 0;
    e->shape = 0;
}

snapping editor_snapping(const editor *e) { return e->snap; }

void editor_set_snapping(editor *e, snapping snap) { e->snap = snap; }

bool editor_busy(const editor *e) { return e->down || e->drawn.count > 0; }

size_t editor_stroke(const editor *e, const gp_vec2 **points)
{
    *points = e->drawn.points;
    return e->tool == TOOL_ERASER ? 0 : e->drawn.count;
}

annotation_kind editor_label_kind(const editor *e) { return e->new_kind; }

void editor_set_label_kind(editor *e, annotation_kind kind) { e->new_kind = kind; }

const annotation *editor_label(const editor *e) { return label_chosen(e); }

void editor_set_label_text(editor *e, const char *text)
{
    if (!label_chosen(e) || strcmp(label_chosen(e)->text, text) == 0)
        return;
    annotation changed = *label_chosen(e);
    snprintf(changed.text, sizeof changed.text, "%s", text);
    label_change(e, *text || annotation_spot_count(&changed) == 2 ? &changed : NULL);
}

bool editor_take_text_request(editor *e)
{
    bool wanted = e->wants_text && !e->down;
    e->wants_text &= !wanted;
    return wanted && label_chosen(e);
}

bool editor_shape(const editor *e, shape_info *info) { return motion_chosen(e, info); }

void editor_set_motion(editor *e, const gp_motion *motion, bool one_way)
{
    motion_change(e, motion, one_way);
}

leg_choice editor_legs(const editor *e) { return e->legs; }

bool editor_edit_body(editor *e, part_edit edit, body_part part)
{
    editor_finish(e);
    scene_begin_gesture(e->s);
    bool done = body_edit_part(e, edit, part);
    scene_end_gesture(e->s);
    return done;
}

const char *editor_take_notice(editor *e)
{
    const char *notice = e->notice;
    e->notice = NULL;
    return notice;
}

/* ---- Gestures. Each press opens one in the scene, and its release ends it. ---- */

static const tool_handlers *handlers(const editor *e) { return TOOLS[e->tool].handlers; }

static void call(editor *e, void (*handler)(editor *))
{
    if (handler)
        handler(e);
}

/* An undo, a rewind or another tool may have renumbered the points. */
static void drop_stale_selection(editor *e)
{
    if (e->selection_revision != scene_terrain_revision(e->s))
        selection_free(&e->selected);
    e->selection_revision = scene_terrain_revision(e->s);
}

static bool accept_pointer(editor *e, pointer p)
{
    if (!vec_finite(p.place) || !(p.pixel > 0 && p.pixel < COORDINATE_LIMIT))
        return false;
    double limit = COORDINATE_LIMIT / 2; /* leaving room for shapes made around it */
    p.place = vec(clamp(p.place.x, -limit, limit), clamp(p.place.y, -limit, limit));
    e->now = p;
    drop_stale_selection(e);
    return true;
}

static void end_press(editor *e)
{
    if (!e->down)
        return;
    call(e, handlers(e)->release);
    scene_end_gesture(e->s);
    tool_end_drag(e);
}

void editor_press(editor *e, pointer p)
{
    end_press(e);
    scene_begin_gesture(e->s);
    if (!accept_pointer(e, p)) {
        scene_end_gesture(e->s);
        return;
    }
    e->pressed = e->now;
    e->down = true;
    e->dragged = false;
    call(e, handlers(e)->press);
}

void editor_move(editor *e, pointer p)
{
    if (!accept_pointer(e, p) || !e->down)
        return;
    e->dragged |= vec_distance(e->now.place, e->pressed.place) > DRAG_PIXELS * p.pixel;
    call(e, handlers(e)->drag);
}

void editor_release(editor *e, pointer p)
{
    editor_move(e, p);
    end_press(e);
}

void editor_finish(editor *e)
{
    drop_stale_selection(e);
    end_press(e);
    if (e->drawn.count == 0)
        return;
    scene_begin_gesture(e->s);
    call(e, handlers(e)->finish);
    scene_end_gesture(e->s);
    polyline_free(&e->drawn);
}

bool editor_key_down(editor *e, editor_key key)
{
    drop_stale_selection(e);
    if (editor_busy(e) && key == EDITOR_ESCAPE) {
        tool_cancel(e);
        return true;
    }
    if (editor_busy(e) && key == EDITOR_ENTER) {
        editor_finish(e);
        return true;
    }
    return !e->down && handlers(e)->key && handlers(e)->key(e, key);
}

/* What is in progress is applied and then undone, so that redo can bring it back. */
bool editor_undo(editor *e)
{
    bool drawing = e->drawn.count > 0 && e->tool != TOOL_ERASER;
    uint64_t mark = scene_edit_mark(e->s);
    editor_finish(e);
    if (drawing && scene_edit_mark(e->s) == mark)
        return true; /* it was too small to make an edit, so there is none to undo */
    return scene_undo(e->s);
}

bool editor_redo(editor *e)
{
    editor_finish(e);
    return scene_redo(e->s);
}

const preview *editor_preview(editor *e, gp_box visible, double pixel)
{
    drop_stale_selection(e);
    if (e->now.pixel > 0 && pixel > 0)
        e->now.pixel = pixel;
    preview_clear(&e->preview);
    e->visible = visible;
    /* The pencil is always in hand, so it shows them only while it draws. */
    if (e->tool <= TOOL_MOTION && (e->tool != TOOL_PENCIL || editor_busy(e)))
        preview_add_starts(&e->preview, scene_terrain(e->s), visible);
    handlers(e)->add_preview(e);
    return &e->preview;
}
