#include "editor/tools.h"

#include <stdlib.h>

static const tool_kit *const KITS[TOOL_COUNT] = {
    [TOOL_PENCIL] = &PENCIL_TOOL, [TOOL_SEGMENTS] = &SEGMENTS_TOOL, [TOOL_LINE] = &LINE_TOOL,
    [TOOL_SOLID] = &SOLID_TOOL,   [TOOL_STAIRS] = &STAIRS_TOOL,     [TOOL_ERASER] = &ERASER_TOOL,
    [TOOL_POINTS] = &POINTS_TOOL, [TOOL_CREATURE] = &CREATURE_TOOL, [TOOL_POSE] = &POSE_TOOL,
};

const char *tool_name(tool t) { return KITS[t]->name; }

const char *tool_help(tool t) { return KITS[t]->help; }

editor *editor_create(scene *s)
{
    editor *e = malloc(sizeof *e);
    gp_pose *pose = gp_pose_create();
    if (!e || !pose) {
        free(e);
        gp_pose_destroy(pose);
        return NULL;
    }
    *e = (editor){.s = s, .snap.points = true, .pose = pose, .creature = -1};
    return e;
}

void editor_destroy(editor *e)
{
    if (!e)
        return;
    sketchpad_free(&e->pad);
    polyline_free(&e->drawn);
    polyline_free(&e->origins);
    selection_free(&e->selected);
    gp_build_destroy(e->last_build);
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
}

snapping editor_snapping(const editor *e) { return e->snap; }

void editor_set_snapping(editor *e, snapping snap) { e->snap = snap; }

bool editor_busy(const editor *e) { return e->down || e->drawn.count > 0; }

const char *editor_take_notice(editor *e)
{
    const char *notice = e->notice;
    e->notice = NULL;
    return notice;
}

/* ---- Gestures. Each press opens one in the scene, and its release ends it. ---- */

static void run(editor *e, void (*step)(editor *))
{
    if (step)
        step(e);
}

static void forget_gesture(editor *e)
{
    e->down = false;
    e->drag = POINTS_IDLE;
    e->creature = -1;
    polyline_free(&e->origins);
}

static void cancel(editor *e)
{
    bool selection_valid = e->selected_at == scene_terrain_revision(e->s) && e->drag == POINTS_MOVE;
    scene_cancel_gesture(e->s);
    forget_gesture(e);
    polyline_free(&e->drawn);
    if (selection_valid && e->pressed.clicks < 2)
        e->selected_at = scene_terrain_revision(e->s);
}

void editor_check(editor *e, bool done)
{
    if (!done) {
        cancel(e);
        e->notice = "That edit could not be made, so nothing has changed.";
    }
}

/* An undo, a rewind or another tool has renumbered the points. */
static void drop_stale_selection(editor *e)
{
    if (e->selected_at != scene_terrain_revision(e->s))
        selection_free(&e->selected);
    e->selected_at = scene_terrain_revision(e->s);
}

static bool see_pointer(editor *e, pointer p)
{
    if (!vec_finite(p.place) || !(p.pixel > 0 && p.pixel < COORDINATE_LIMIT))
        return false;
    double limit = COORDINATE_LIMIT / 2; /* with room for what is made around it */
    p.place = vec(clamp(p.place.x, -limit, limit), clamp(p.place.y, -limit, limit));
    e->now = p;
    drop_stale_selection(e);
    return true;
}

static void let_go(editor *e)
{
    if (!e->down)
        return;
    run(e, KITS[e->tool]->release);
    scene_end_gesture(e->s);
    forget_gesture(e);
}

void editor_press(editor *e, pointer p)
{
    let_go(e);
    scene_begin_gesture(e->s);
    if (!see_pointer(e, p)) {
        scene_end_gesture(e->s);
        return;
    }
    e->pressed = e->now;
    e->down = true;
    e->dragged = false;
    run(e, KITS[e->tool]->press);
}

void editor_move(editor *e, pointer p)
{
    if (!see_pointer(e, p) || !e->down)
        return;
    e->dragged |= vec_distance(e->now.place, e->pressed.place) > DRAG_PIXELS * p.pixel;
    run(e, KITS[e->tool]->drag);
}

void editor_release(editor *e, pointer p)
{
    editor_move(e, p);
    let_go(e);
}

void editor_finish(editor *e)
{
    drop_stale_selection(e);
    let_go(e);
    if (e->drawn.count == 0)
        return;
    scene_begin_gesture(e->s);
    run(e, KITS[e->tool]->finish);
    scene_end_gesture(e->s);
    polyline_free(&e->drawn);
}

bool editor_key_down(editor *e, editor_key key)
{
    drop_stale_selection(e);
    if (editor_busy(e) && key == EDITOR_ESCAPE) {
        cancel(e);
        return true;
    }
    if (editor_busy(e) && key == EDITOR_ENTER) {
        editor_finish(e);
        return true;
    }
    return !e->down && KITS[e->tool]->key && KITS[e->tool]->key(e, key);
}

/* What is in progress is made and then undone, so that redo can bring it back. */
bool editor_undo(editor *e)
{
    bool drawing = e->drawn.count > 0 && e->tool != TOOL_ERASER;
    uint64_t mark = scene_edit_mark(e->s);
    editor_finish(e);
    if (drawing && scene_edit_mark(e->s) == mark)
        return true; /* it was too little to make anything, and is simply gone */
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
    sketch_begin(&e->pad);
    KITS[e->tool]->sketch(e, visible);
    return sketch_end(&e->pad);
}
