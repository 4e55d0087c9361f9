#include "editor/tool_drag.h"

#include "base/number.h"
#include "editor/carve.h"
#include "editor/drawing.h"
#include "editor/stroke.h"
#include "scene/edit_terrain.h"

#include <stdio.h>

/* ---- The pencil ---- */

static const double JOIN_PIXELS = 10; /* an end this near the ground was meant to be on it */

static drawing pencil_drawing(const editor *e)
{
    drawing d = {OUTLINE_GROUND, stroke_smoothed(&e->drawn, e->now.pixel),
                 JOIN_PIXELS * e->now.pixel};
    if (e->pressed.shift)
        d.role = OUTLINE_LINE;
    else if (stroke_close(&d.line, e->now.pixel))
        d.role = closed_role(e, e->pressed.place);
    return d;
}

static void pencil_drag(editor *e)
{
    if (e->drawn.count == 0 || vec_distance(polyline_last(&e->drawn), e->now.place) > 0)
        polyline_add(&e->drawn, e->now.place);
}

static void pencil_release(editor *e)
{
    if (e->dragged)
        drawing_apply(e, pencil_drawing(e));
    polyline_free(&e->drawn);
}

static void pencil_preview(editor *e)
{
    if (!e->down || !e->dragged) {
        e->preview.hint =
            "Drag to draw ground, or with Shift a thin line. A loop makes a solid or a cave.";
        return;
    }
    drawing d = pencil_drawing(e);
    e->preview.hint = d.role == OUTLINE_SOLID   ? "Let go to make a solid. Esc cancels."
                      : d.role == OUTLINE_CARVE ? "Let go to dig this out. Esc cancels."
                                                : "Let go to keep it. Esc cancels.";
    if (d.role == OUTLINE_GROUND || d.role == OUTLINE_LINE)
        preview_set_readout(&e->preview, polyline_length(d.line.points, d.line.count),
                            e->pressed.place, e->now.place);
    drawing_preview(e, d);
}

const tool_handlers PENCIL_TOOL = {
    .press = pencil_drag,
    .drag = pencil_drag,
    .release = pencil_release,
    .add_preview = pencil_preview,
};

/* ---- Stairs ---- */

static const double RISER = 0.2;           /* leg lengths: 17 cm for a person, as in a house */
static const double PERSON_LEG = 0.87;     /* metres; used when there is no creature */
static const double LEAST_STEP_PIXELS = 3; /* a smaller step could not be seen */

static snap_result stairs_end(const editor *e)
{
    return tool_snap(e, e->now.place, e->drawn.count > 0 ? e->drawn.points : NULL);
}

static int count_steps(const editor *e, gp_vec2 size)
{
    const gp_build *build = scene_build(e->s, scene_focus(e->s));
    double riser = RISER * (build ? build_rig(build)->leg_length : PERSON_LEG);
    double most = lesser(fabs(size.x), fabs(size.y)) / (LEAST_STEP_PIXELS * e->now.pixel);
    enum { MOST_STEPS = 1000 };
    return (int)clamp(round(lesser(fabs(size.y) / riser, most)), 1, MOST_STEPS);
}

static drawing stairs_drawing(const editor *e)
{
    gp_vec2 start = e->drawn.points[0], end = stairs_end(e).place;
    gp_vec2 foot = start.y <= end.y ? start : end, head = start.y <= end.y ? end : start;
    int steps = count_steps(e, vec_sub(head, foot));
    drawing d = {OUTLINE_GROUND, polyline_of(&foot, 1), e->now.pixel / 2};
    for (int i = 0; i < steps; i++) {
        gp_vec2 from = vec_mix(foot, head, (double)i / steps),
                to = vec_mix(foot, head, (i + 1.0) / steps);
        polyline_add(&d.line, vec(from.x, to.y));
        polyline_add(&d.line, to);
    }
    return d;
}

static void stairs_press(editor *e) { polyline_add(&e->drawn, stairs_end(e).place); }

static void stairs_release(editor *e)
{
    if (e->dragged && e->drawn.count > 0)
        drawing_apply(e, stairs_drawing(e));
    polyline_free(&e->drawn);
}

static void stairs_preview(editor *e)
{
    preview *result = &e->preview;
    result->hint = "Drag from one end of the stairs to the other.";
    if (e->now.pixel == 0)
        return;
    snap_result end = stairs_end(e);
    preview_set_snap(&e->preview, end);
    if (!e->dragged || e->drawn.count == 0)
        return;
    drawing_preview(e, stairs_drawing(e));
    gp_vec2 size = vec_sub(end.place, e->drawn.points[0]);
    int steps = count_steps(e, size);
    char rise[NUMBER_TEXT_SIZE], tread[NUMBER_TEXT_SIZE];
    number_write(rise, fabs(size.y) / steps, 2);
    number_write(tread, fabs(size.x) / steps, 2);
    snprintf(result->readout, sizeof result->readout, "%d × %.12s m up, %.12s m along  %d°", steps,
             rise, tread, (int)round(degrees(atan2(fabs(size.y), fabs(size.x)))));
}

const tool_handlers STAIRS_TOOL = {
    .press = stairs_press,
    .release = stairs_release,
    .add_preview = stairs_preview,
};

/* ---- The eraser ---- */

static const double ERASER_PIXELS = 16; /* its radius */
/* It erases again after moving this far, so that a slow drag does not make an edit at every pixel.
 */
static const double ERASE_EVERY_PIXELS = 16.0 / 3;
enum { HALF_CIRCLE_EDGES = 10 };

static void add_half_circle(polyline *swept, gp_vec2 centre, gp_vec2 outwards)
{
    for (int i = 0; i <= HALF_CIRCLE_EDGES; i++) {
        double angle = PI * ((double)i / HALF_CIRCLE_EDGES - 0.5);
        polyline_add(swept, vec_add(centre, vec_rotate(outwards, vec(cos(angle), sin(angle)))));
    }
}

static polyline swept_circle(gp_vec2 from, gp_vec2 to, double radius)
{
    /* The back half is a little smaller, to lie clear of the edge that the last sweep left. */
    static const double BACK_SHARE = 0.997;
    gp_vec2 heading = vec_unit(vec_sub(to, from), vec(1, 0));
    polyline swept = {0};
    add_half_circle(&swept, to, vec_scale(heading, radius));
    add_half_circle(&swept, from, vec_scale(heading, -radius * BACK_SHARE));
    polyline_tidy(&swept, radius / HALF_CIRCLE_EDGES);
    return swept;
}

static gp_shape_id shape_under_eraser(const editor *e)
{
    gp_shape_id id = tool_pick_shape(e);
    return id ? id : terrain_shape_containing(scene_terrain(e->s), e->now.place);
}

static void erase(editor *e)
{
    gp_vec2 from = e->drawn.count > 0 ? e->drawn.points[0] : e->now.place;
    e->drawn.count = 0;
    polyline_add(&e->drawn, e->now.place);
    if (e->pressed.shift) {
        gp_shape_id id = shape_under_eraser(e);
        tool_check_edit(e, id == 0 || scene_remove_shape(e->s, id));
        return;
    }
    polyline swept = swept_circle(from, e->now.place, ERASER_PIXELS * e->now.pixel);
    tool_check_edit(e, carve_all(e->s, &swept, e->now.pixel, true));
    polyline_free(&swept);
}

static double pixels_since_erasing(const editor *e)
{
    return e->drawn.count > 0 ? vec_distance(e->drawn.points[0], e->now.place) / e->now.pixel : 0;
}

static void eraser_drag(editor *e)
{
    if (!e->pressed.shift && pixels_since_erasing(e) >= ERASE_EVERY_PIXELS)
        erase(e);
}

static void eraser_release(editor *e)
{
    if (!e->pressed.shift && pixels_since_erasing(e) >= 1)
        erase(e);
    polyline_free(&e->drawn);
}

static void eraser_preview(editor *e)
{
    e->preview.hint = "Drag to rub out. Shift + click removes a whole shape.";
    if (e->now.pixel == 0)
        return;
    const gp_terrain *terrain = scene_terrain(e->s);
    if (e->now.shift) {
        point_run hovered = whole_ring(terrain, shape_under_eraser(e), 0);
        preview_add_run(&e->preview, OUTLINE_REMOVED, terrain, hovered, IDENTITY);
        return;
    }
    polyline circle = {0};
    add_half_circle(&circle, e->now.place, vec(ERASER_PIXELS * e->now.pixel, 0));
    add_half_circle(&circle, e->now.place, vec(-ERASER_PIXELS * e->now.pixel, 0));
    preview_add_outline(&e->preview, OUTLINE_BOX, circle);
}

const tool_handlers ERASER_TOOL = {
    .press = erase,
    .drag = eraser_drag,
    .release = eraser_release,
    .add_preview = eraser_preview,
};
