#include "draw/movers.h"

#include "terrain/find.h"
#include "terrain/terrain.h"

typedef struct marker {
    picture *picture;
    const view *view;
    const theme *theme;
    const gp_terrain *terrain;
    const shape_info *shape;
} marker;

/* The ribs are arrowheads that run with the belt, under the edges that face up. */
static bool draw_ribs(void *context, const terrain_place *start, gp_vec2 end)
{
    const double LEAST_SPACING = 22, DEPTH = 9, SIZE = 3.5; /* points */
    const marker *m = context;
    gp_vec2 left = start->point.x < end.x ? start->point : end,
            right = start->point.x < end.x ? end : start->point;
    gp_vec2 along = vec_unit(vec_sub(right, left), vec(0, 1));
    double point = 1 / m->view->scale, spacing = exp2(ceil(log2(LEAST_SPACING * point)));
    if (start->id != m->shape->id || along.x < fabs(along.y) ||
        terrain_shape_containing(m->terrain,
                                 vec_along(vec_mix(left, right, 0.5), vec_left(along), point)))
        return true;
    gp_box seen = view_box(m->view);
    double run = m->shape->motion.belt * terrain_time(m->terrain) * along.x + m->shape->now.shift.x;
    double first = run + spacing * ceil((greater(left.x, seen.min.x) - run) / spacing);
    gp_vec2 ahead = vec_scale(along, copysign(SIZE * point, m->shape->motion.belt));
    for (int k = 0; first + k * spacing < lesser(right.x, seen.max.x); k++) {
        gp_vec2 at = vec_along(vec_along(left, along, (first + k * spacing - left.x) / along.x),
                               vec_left(along), -DEPTH * point);
        const gp_vec2 rib[] = {view_point(m->view, vec_add(at, vec_left(ahead))),
                               view_point(m->view, vec_add(at, ahead)),
                               view_point(m->view, vec_sub(at, vec_left(ahead)))};
        picture_polyline(m->picture, rib, COUNT_OF(rib), false,
                         (pen){m->theme->ground_edge, 1.5, 0});
    }
    return true;
}

static bool draw_marks(void *context, const shape_info *info)
{
    const double PIN = 3.5, RAIL_OPACITY = 0.45; /* points, and a share */
    marker *m = context;
    const gp_motion *motion = &info->motion;
    gp_vec2 pin = shape_pin(info);
    if (motion->move.x != 0 || motion->move.y != 0)
        picture_line(m->picture, view_point(m->view, pin),
                     view_point(m->view, vec_add(pin, motion->move)),
                     (pen){colour_faded(m->theme->ground_edge, RAIL_OPACITY), 1.5, 3});
    if (motion_travels(motion))
        picture_disc(m->picture, view_point(m->view, transform_point(&info->now, pin)), PIN,
                     m->theme->ground_edge);
    m->shape = info;
    if (motion->belt != 0)
        terrain_visit_present_edges(
            m->terrain, box_overlap(view_box(m->view), transform_box(&info->now, info->bounds)),
            draw_ribs, m);
    return true;
}

void draw_mover_marks(picture *p, const view *v, const theme *t, const gp_terrain *terrain)
{
    terrain_visit_movers(terrain, view_box(v), draw_marks, &(marker){p, v, t, terrain, NULL});
}
