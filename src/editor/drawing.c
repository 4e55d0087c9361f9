#include "editor/drawing.h"

#include "editor/carve.h"
#include "editor/reshape_apply.h"
#include "scene/edit_terrain.h"

outline_role closed_role(const editor *e, gp_vec2 start)
{
    return terrain_shape_containing(scene_terrain(e->s), start) ? OUTLINE_CARVE : OUTLINE_SOLID;
}

static bool apply(editor *e, const drawing *d)
{
    const polyline *line = &d->line;
    if (d->role == OUTLINE_GROUND) {
        reshape plan = reshape_plan(scene_terrain(e->s), line, d->reach, e->now.pixel);
        bool done = reshape_apply(e->s, &plan);
        polyline_free(&plan.path);
        return done;
    }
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

void drawing_apply(editor *e, drawing d)
{
    tool_check_edit(e, !d.line.failed && apply(e, &d));
    polyline_free(&d.line);
}

static void preview_replaced(editor *e, const reshape *plan, int end)
{
    point_run replaced = plan->replaced[end];
    if (!replaced.id)
        return;
    polyline line = {0};
    bool anchor_first = plan->kind == RESHAPE_RING || replaced.first > 0;
    if (anchor_first)
        polyline_add(&line, plan->ends[end].at.point);
    polyline_add_sampled(&line, scene_terrain(e->s), replaced);
    if (!anchor_first || plan->kind == RESHAPE_RING)
        polyline_add(&line, plan->ends[anchor_first ? 1 : end].at.point);
    preview_add_outline(&e->preview, OUTLINE_REMOVED, line);
}

void drawing_preview(editor *e, drawing d)
{
    if (d.role == OUTLINE_GROUND) {
        reshape plan = reshape_plan(scene_terrain(e->s), &d.line, d.reach, e->now.pixel);
        preview_replaced(e, &plan, 0);
        preview_replaced(e, &plan, 1);
        polyline_replace(&d.line, plan.path);
        if (plan.kind == RESHAPE_WALL)
            d.role = OUTLINE_LINE;
        if (plan.kind == RESHAPE_SLAB) {
            d.role = OUTLINE_SOLID;
            polyline_close_along(&d.line, plan.floor);
        }
    }
    preview_add_outline(&e->preview, d.role, d.line);
}
