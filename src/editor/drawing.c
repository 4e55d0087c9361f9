#include "editor/drawing.h"

#include "editor/carve.h"
#include "editor/reshape_apply.h"
#include "editor/stroke.h"
#include "scene/edit_terrain.h"

outline_role closed_role(const editor *e, gp_vec2 start)
{
    return terrain_shape_containing(scene_terrain(e->s), start) ? OUTLINE_CARVE : OUTLINE_SOLID;
}

/* No outline may cross itself, so a drawing's loops are cut off and become shapes of their own. */
typedef struct cut_drawing {
    drawing rest;
    reshape plan; /* of new ground */
    shape loops;
    double solid_sign; /* of the area of a loop in new ground that lies on the side of the air */
} cut_drawing;

/* Whether the air is under the new ground, as on a cave's roof. */
static bool is_ceiling(const gp_terrain *terrain, const reshape *plan)
{
    const terrain_place *joint = &plan->ends[0].at;
    bool closed = joint->ring_index > 0 || plan->ends[0].kind == GP_SHAPE_SOLID;
    return plan->kind == RESHAPE_RING && closed &&
           terrain_shape_contains(terrain, joint->id, vec_add(joint->point, vec(0, plan->pixel)));
}

static cut_drawing cut(const editor *e, drawing d)
{
    cut_drawing c = {.rest = d};
    polyline *line = &c.rest.line;
    double least_area = LEAST_LOOP_AREA * square(e->now.pixel);
    if (d.role == OUTLINE_GROUND && line->count > 0) {
        polyline_cut_loops(line, least_area, &c.loops);
        c.plan = reshape_plan(scene_terrain(e->s), line, d.reach, e->now.pixel);
        bool rightward = line->points[0].x <= polyline_last(line).x;
        c.solid_sign = rightward != is_ceiling(scene_terrain(e->s), &c.plan) ? 1 : -1;
    } else if (d.role != OUTLINE_LINE) {
        polyline_cut_loops_closed(line, least_area, &c.loops);
    }
    return c;
}

static outline_role loop_role(const cut_drawing *c, const polyline *loop)
{
    if (c->rest.role != OUTLINE_GROUND)
        return c->rest.role;
    return ring_area(loop) * c->solid_sign > 0 ? OUTLINE_SOLID : OUTLINE_CARVE;
}

static bool apply_closed(editor *e, outline_role role, const polyline *line)
{
    if (role == OUTLINE_SOLID)
        return scene_add_shape(e->s, GP_SHAPE_SOLID, line->points, line->count) != 0;
    return carve_all(e->s, line, e->now.pixel, false);
}

static bool apply_rest(editor *e, const cut_drawing *c)
{
    const polyline *line = &c->rest.line;
    if (c->rest.role == OUTLINE_GROUND)
        return reshape_apply(e->s, &c->plan);
    if (c->rest.role == OUTLINE_LINE)
        return polyline_length(line->points, line->count) < DRAG_PIXELS * e->now.pixel ||
               scene_add_shape(e->s, GP_SHAPE_LINE, line->points, line->count) != 0;
    if (line->count >= 3 && polyline_area(line) >= square(e->now.pixel))
        return apply_closed(e, c->rest.role, line);
    if (c->loops.hole_count == 0)
        e->notice = "A solid needs three corners that are not in a line.";
    return true;
}

void drawing_apply(editor *e, drawing d)
{
    cut_drawing c = cut(e, d);
    bool done = !c.rest.line.failed && apply_rest(e, &c);
    for (size_t i = 0; done && i < c.loops.hole_count; i++)
        done = apply_closed(e, loop_role(&c, &c.loops.holes[i]), &c.loops.holes[i]);
    tool_check_edit(e, done);
    polyline_free(&c.rest.line);
    polyline_free(&c.plan.path);
    shape_free(&c.loops);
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
    cut_drawing c = cut(e, d);
    d = c.rest;
    if (d.role == OUTLINE_GROUND) {
        preview_replaced(e, &c.plan, 0);
        preview_replaced(e, &c.plan, 1);
        polyline_replace(&d.line, c.plan.path);
        if (c.plan.kind == RESHAPE_WALL)
            d.role = OUTLINE_LINE;
        if (c.plan.kind == RESHAPE_SLAB) {
            d.role = OUTLINE_SOLID;
            polyline_close_along(&d.line, c.plan.floor);
        }
    }
    preview_add_outline(&e->preview, d.role, d.line);
    for (size_t i = 0; i < c.loops.hole_count; i++) {
        const ring *loop = &c.loops.holes[i];
        preview_add_outline(&e->preview, loop_role(&c, loop),
                            polyline_of(loop->points, loop->count));
    }
    shape_free(&c.loops);
}
