#include "editor/tool_corners.h"

#include "editor/drawing.h"

/* Whether the pointer is back at the first corner. */
static bool closes(const editor *e)
{
    return e->drawn.count >= 3 &&
           vec_distance(e->now.place, e->drawn.points[0]) <= PICK_PIXELS * e->now.pixel;
}

static snap_result next_corner(const editor *e)
{
    if (closes(e))
        return (snap_result){e->drawn.points[0], SNAP_POINT};
    const gp_vec2 *last = e->drawn.count > 0 ? &e->drawn.points[e->drawn.count - 1] : NULL;
    return tool_snap(e, e->now.place, last);
}

/* With the solid tool, a drag from the first corner is a rectangle. */
static bool drags_rectangle(const editor *e)
{
    return e->tool == TOOL_SOLID && e->down && e->dragged && e->drawn.count == 1;
}

/* The corners placed so far, and with `with_next` the one under the pointer too. */
static drawing corners_drawing(const editor *e, bool with_next)
{
    drawing d = {OUTLINE_GROUND, polyline_of(e->drawn.points, e->drawn.count), e->now.pixel / 2};
    gp_vec2 first = e->drawn.points[0], next = next_corner(e).place;
    if (with_next && drags_rectangle(e)) {
        gp_vec2 corners[] = {{next.x, first.y}, next, {first.x, next.y}};
        polyline_add_all(&d.line, corners, COUNT_OF(corners));
    } else if (with_next && (!closes(e) || e->tool == TOOL_LINE)) {
        polyline_add(&d.line, next);
    }
    if (e->tool == TOOL_LINE)
        d.role = OUTLINE_LINE;
    else if (e->tool == TOOL_SOLID)
        d.role = OUTLINE_SOLID;
    else if (with_next && closes(e))
        d.role = closed_role(e, first);
    return d;
}

static void apply_and_end(editor *e, bool with_next)
{
    if (e->drawn.count + with_next >= 2)
        drawing_apply(e, corners_drawing(e, with_next));
    polyline_free(&e->drawn);
}

static void finish(editor *e) { apply_and_end(e, false); }

static void place_corner(editor *e)
{
    gp_vec2 corner = next_corner(e).place;
    if (closes(e) || drags_rectangle(e))
        apply_and_end(e, true);
    else if (e->drawn.count == 0 || vec_distance(corner, polyline_last(&e->drawn)) > e->now.pixel)
        polyline_add(&e->drawn, corner);
}

static void press(editor *e)
{
    bool on_last = e->drawn.count >= 2 && vec_distance(e->now.place, polyline_last(&e->drawn)) <=
                                              2 * PICK_PIXELS * e->now.pixel;
    if (e->now.clicks >= 2 && on_last)
        finish(e);
    else if (e->now.clicks < 2 || e->drawn.count > 0)
        place_corner(e);
}

static void release(editor *e)
{
    if (e->dragged && e->drawn.count > 0)
        place_corner(e);
}

static bool drop_last_corner(editor *e, editor_key key)
{
    if (e->drawn.count == 0 || (key != EDITOR_BACKSPACE && key != EDITOR_DELETE))
        return false;
    e->drawn.count--;
    return true;
}

static void add_preview(editor *e)
{
    e->preview.hint = e->tool == TOOL_SOLID ? "Click each corner, or drag out a rectangle."
                                            : "Click each corner. Shift keeps to steps of 15°.";
    if (e->now.pixel == 0)
        return;
    snap_result next = next_corner(e);
    preview_set_snap(&e->preview, next);
    if (e->drawn.count == 0)
        return;
    e->preview.hint = "Enter or a right click ends it. Backspace drops a corner. Esc cancels.";
    drawing_preview(e, corners_drawing(e, true));
    for (size_t i = 0; i < e->drawn.count; i++)
        preview_add_handle(&e->preview, (handle){e->drawn.points[i], false, i == 0 && closes(e)});
    gp_vec2 last = polyline_last(&e->drawn);
    preview_set_readout(&e->preview, vec_distance(last, next.place), last, next.place);
}

const tool_handlers CORNERS_TOOL = {
    .press = press,
    .release = release,
    .finish = finish,
    .key = drop_last_corner,
    .add_preview = add_preview,
};
