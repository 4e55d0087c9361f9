#include "editor/tools.h"

static const double ANGLE_STEP = 15; /* degrees */

double editor_grid_spacing(double pixel)
{
    static const double LEAST_PIXELS = 16;
    double least = LEAST_PIXELS * pixel, power = pow(10, floor(log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

typedef struct point_search {
    const selection *moving; /* a point does not snap to itself */
    gp_vec2 place;
    double reach;
    snapped best;
} point_search;

static void consider(point_search *search, gp_vec2 point)
{
    if (vec_distance(point, search->place) <= search->reach) {
        search->reach = vec_distance(point, search->place);
        search->best = (snapped){point, SNAP_POINT};
    }
}

static bool meet_point(void *context, const terrain_place *place)
{
    point_search *search = context;
    if (!selection_has(search->moving, place))
        consider(search, place->point);
    return true;
}

static snapped snap_to_point(const editor *e, gp_vec2 place)
{
    point_search search = {&e->selected, place, PICK_PIXELS * e->now.pixel, {place, SNAP_NONE}};
    terrain_visit_points(scene_terrain(e->s), box_grown(box_of(place, place), search.reach),
                         meet_point, &search);
    return search.best;
}

static gp_vec2 snap_to_angle(gp_vec2 place, gp_vec2 from, double grid)
{
    gp_vec2 offset = vec_sub(place, from);
    double angle = radians(round(degrees(atan2(offset.y, offset.x)) / ANGLE_STEP) * ANGLE_STEP);
    gp_vec2 heading = vec(cos(angle), sin(angle));
    double length = vec_dot(offset, heading);
    return vec_along(from, heading, grid > 0 ? round(length / grid) * grid : length);
}

snapped snap_place(const editor *e, gp_vec2 place, const gp_vec2 *from)
{
    if (e->now.ctrl)
        return (snapped){place, SNAP_NONE};
    double grid = e->snap.grid ? editor_grid_spacing(e->now.pixel) : 0;
    snapped point = e->snap.points ? snap_to_point(e, place) : (snapped){place, SNAP_NONE};
    if (point.kind != SNAP_NONE && !(from && e->now.shift))
        return point;
    if (from && (e->snap.angles || e->now.shift))
        return (snapped){snap_to_angle(place, *from, grid), SNAP_ANGLE};
    if (grid > 0)
        return (snapped){vec(round(place.x / grid) * grid, round(place.y / grid) * grid),
                         SNAP_GRID};
    terrain_place edge; /* so that a line can start exactly on the ground */
    if (e->snap.points && e->selected.count == 0 &&
        terrain_nearest_edge(scene_terrain(e->s), place, PICK_PIXELS * e->now.pixel, &edge))
        return (snapped){edge.point, SNAP_POINT};
    return (snapped){place, SNAP_NONE};
}
