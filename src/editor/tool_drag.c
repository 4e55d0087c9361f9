/* The tools that work in one drag: the pencil, stairs and the eraser. */
#include "editor/carve.h"
#include "editor/drawing.h"
#include "editor/stroke.h"

#include "base/number.h"

#include <stdio.h>
#include <stdlib.h>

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
        drawing_make(e, pencil_drawing(e));
    polyline_free(&e->drawn);
}

static void pencil_sketch(editor *e, gp_box visible)
{
    (void)visible;
    if (!e->down || !e->dragged) {
        e->pad.shown.hint =
            "Drag to draw ground, or with Shift a thin line. A loop makes a solid or a cave.";
        return;
    }
    drawing d = pencil_drawing(e);
    e->pad.shown.hint = d.role == OUTLINE_SOLID   ? "Let go to make a solid. Esc cancels."
                        : d.role == OUTLINE_CARVE ? "Let go to dig this out. Esc cancels."
                                                  : "Let go to keep it. Esc cancels.";
    if (d.role == OUTLINE_GROUND || d.role == OUTLINE_LINE)
        sketch_readout(&e->pad, polyline_length(d.line.points, d.line.count), e->pressed.place,
                       e->now.place);
    drawing_sketch(e, d);
}

const tool_kit PENCIL_TOOL = {
    .name = "Pencil",
    .help = "Drag to redraw the ground; with Shift, a thin line. A loop makes a solid in the air "
            "and a cave in the ground.",
    .press = pencil_drag,
    .drag = pencil_drag,
    .release = pencil_release,
    .sketch = pencil_sketch,
};

/* ---- Stairs ---- */

static const double RISER = 0.2; /* leg lengths: 17 cm for a person, as in a house */
static const double PERSON_LEG = 0.87;
static const double LEAST_STEP_PIXELS = 3;

static snapped stairs_end(const editor *e)
{
    return snap_place(e, e->now.place, e->drawn.count > 0 ? e->drawn.points : NULL);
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
    drawing d = {.role = OUTLINE_GROUND, .reach = e->now.pixel / 2};
    polyline_add(&d.line, foot);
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
        drawing_make(e, stairs_drawing(e));
    polyline_free(&e->drawn);
}

static void stairs_sketch(editor *e, gp_box visible)
{
    (void)visible;
    preview *shown = &e->pad.shown;
    shown->hint = "Drag from one end of the stairs to the other.";
    if (e->now.pixel == 0)
        return;
    snapped end = stairs_end(e);
    sketch_snap(&e->pad, end);
    if (!e->dragged || e->drawn.count == 0)
        return;
    drawing_sketch(e, stairs_drawing(e));
    gp_vec2 size = vec_sub(end.place, e->drawn.points[0]);
    int steps = count_steps(e, size);
    char rise[NUMBER_TEXT_SIZE], tread[NUMBER_TEXT_SIZE];
    number_write(rise, fabs(size.y) / steps, 2);
    number_write(tread, fabs(size.x) / steps, 2);
    snprintf(shown->readout, sizeof shown->readout, "%d × %.12s m up, %.12s m along  %d°", steps,
             rise, tread, (int)round(degrees(atan2(fabs(size.y), fabs(size.x)))));
}

const tool_kit STAIRS_TOOL = {
    .name = "Stairs",
    .help = "Drag from the foot of a flight to its head. The steps suit the creature's legs.",
    .press = stairs_press,
    .release = stairs_release,
    .sketch = stairs_sketch,
};

/* ---- The eraser ---- */

static const double ERASER_PIXELS = 16; /* its radius */
enum { HALF_RIM_EDGES = 10 };

static void add_half_rim(polyline *rim, gp_vec2 centre, gp_vec2 outwards)
{
    for (int i = 0; i <= HALF_RIM_EDGES; i++) {
        double angle = PI * ((double)i / HALF_RIM_EDGES - 0.5);
        polyline_add(rim, vec_add(centre, vec_rotate(outwards, vec(cos(angle), sin(angle)))));
    }
}

static polyline swept_rim(gp_vec2 from, gp_vec2 to, double radius)
{
    /* The back half is a little smaller, to lie clear of the edge that the last sweep left. */
    static const double BACK_SHARE = 0.997;
    gp_vec2 heading = vec_unit(vec_sub(to, from), vec(1, 0));
    polyline rim = {0};
    add_half_rim(&rim, to, vec_scale(heading, radius));
    add_half_rim(&rim, from, vec_scale(heading, -radius * BACK_SHARE));
    polyline_tidy(&rim, radius / HALF_RIM_EDGES);
    return rim;
}

static gp_shape_id shape_under_eraser(const editor *e)
{
    terrain_place edge;
    if (terrain_nearest_edge(scene_terrain(e->s), e->now.place, PICK_PIXELS * e->now.pixel, &edge))
        return edge.id;
    return terrain_shape_containing(scene_terrain(e->s), e->now.place);
}

static void rub(editor *e)
{
    gp_vec2 from = e->drawn.count > 0 ? e->drawn.points[0] : e->now.place;
    e->drawn.count = 0;
    polyline_add(&e->drawn, e->now.place);
    if (e->pressed.shift) {
        gp_shape_id id = shape_under_eraser(e);
        editor_check(e, id == 0 || scene_remove_shape(e->s, id));
        return;
    }
    polyline rim = swept_rim(from, e->now.place, ERASER_PIXELS * e->now.pixel);
    editor_check(e, carve_all(e->s, &rim, e->now.pixel, true));
    polyline_free(&rim);
}

static double pixels_since_rub(const editor *e)
{
    return e->drawn.count > 0 ? vec_distance(e->drawn.points[0], e->now.place) / e->now.pixel : 0;
}

static void eraser_drag(editor *e)
{
    if (!e->pressed.shift && pixels_since_rub(e) >= ERASER_PIXELS / 3)
        rub(e);
}

static void eraser_release(editor *e)
{
    if (!e->pressed.shift && pixels_since_rub(e) >= 1)
        rub(e);
    polyline_free(&e->drawn);
}

static void eraser_sketch(editor *e, gp_box visible)
{
    (void)visible;
    e->pad.shown.hint = "Drag to rub out. Shift + click removes a whole shape.";
    if (e->now.pixel == 0)
        return;
    const gp_terrain *terrain = scene_terrain(e->s);
    size_t first = e->pad.points.count;
    if (e->now.shift) {
        point_run doomed = whole_ring(terrain, shape_under_eraser(e), 0);
        shape_info info;
        if (terrain_shape_info(terrain, doomed.id, &info))
            doomed.count += info.kind == GP_SHAPE_SOLID;
        polyline_add_sketch(&e->pad.points, terrain, doomed);
        sketch_outline(&e->pad, OUTLINE_REMOVED, first);
        return;
    }
    add_half_rim(&e->pad.points, e->now.place, vec(ERASER_PIXELS * e->now.pixel, 0));
    add_half_rim(&e->pad.points, e->now.place, vec(-ERASER_PIXELS * e->now.pixel, 0));
    sketch_outline(&e->pad, OUTLINE_BOX, first);
}

const tool_kit ERASER_TOOL = {
    .name = "Eraser",
    .help = "Drag to rub out ground, solids and lines; zoom out for a larger bite. Shift + click "
            "removes a whole shape.",
    .press = rub,
    .drag = eraser_drag,
    .release = eraser_release,
    .sketch = eraser_sketch,
};
