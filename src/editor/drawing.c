#include "editor/drawing.h"

#include "editor/carve.h"
#include "editor/reshape.h"

outline_role closed_role(const editor *e, gp_vec2 start)
{
    return terrain_shape_containing(scene_terrain(e->s), start) ? OUTLINE_CARVE : OUTLINE_SOLID;
}

static bool make_ground(editor *e, const drawing *d)
{
    reshape plan = reshape_plan(scene_terrain(e->s), &d->line, d->reach, e->now.pixel);
    bool done = reshape_apply(e->s, &plan);
    polyline_free(&plan.path);
    return done;
}

static bool make(editor *e, const drawing *d)
{
    const polyline *line = &d->line;
    if (d->role == OUTLINE_GROUND)
        return make_ground(e, d);
    if (d->role == OUTLINE_LINE)
        return polyline_length(line->points, line->count) < DRAG_PIXELS * e->now.pixel ||
               scene_add_shape(e->s, GP_SHAPE_LINE, line->points, line->count) != 0;
    if (line->count < 3 || polyline_area(line) < square(e->now.pixel)) {
        e->notice = "A solid needs three corners that are not in a line.";
        return true;
    }
    if (d->role == OUTLINE_SOLID)
        return scene_add_shape(e->s, GP_SHAPE_SOLID, line->points, line->count) != 0;
    return carve_all(e->s, line, e->now.pixel, false);
}

void drawing_make(editor *e, drawing d)
{
    editor_check(e, !d.line.failed && make(e, &d));
    polyline_free(&d.line);
}

static void sketch_lost(editor *e, const reshape *plan, int end)
{
    sketchpad *pad = &e->pad;
    point_run lost = plan->lost[end];
    if (!lost.id)
        return;
    size_t first = pad->points.count;
    bool anchor_first = plan->kind == RESHAPE_RING || lost.first > 0;
    if (anchor_first)
        polyline_add(&pad->points, plan->ends[end].at.point);
    polyline_add_sketch(&pad->points, scene_terrain(e->s), lost);
    if (!anchor_first || plan->kind == RESHAPE_RING)
        polyline_add(&pad->points, plan->ends[anchor_first ? 1 : end].at.point);
    sketch_outline(pad, OUTLINE_REMOVED, first);
}

static void sketch_ground(editor *e, const drawing *d)
{
    reshape plan = reshape_plan(scene_terrain(e->s), &d->line, d->reach, e->now.pixel);
    polyline *path = &plan.path;
    if (plan.kind == RESHAPE_SLAB) {
        gp_vec2 corners[] = {{polyline_last(path).x, plan.floor}, {path->points[0].x, plan.floor}};
        polyline_add_all(path, corners, COUNT_OF(corners));
    }
    sketch_lost(e, &plan, 0);
    sketch_lost(e, &plan, 1);
    outline_role role = plan.kind == RESHAPE_WALL ? OUTLINE_LINE : OUTLINE_GROUND;
    sketch_points(&e->pad, plan.kind == RESHAPE_SLAB ? OUTLINE_SOLID : role, path->points,
                  path->count);
    polyline_free(path);
}

void drawing_sketch(editor *e, drawing d)
{
    if (d.role == OUTLINE_GROUND)
        sketch_ground(e, &d);
    else
        sketch_points(&e->pad, d.role, d.line.points, d.line.count);
    polyline_free(&d.line);
}
