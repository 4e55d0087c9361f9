#include "editor/snap.h"

#include "editor/selection.h"

static const double ANGLE_STEP = 15; /* degrees */

double editor_grid_spacing(double pixel)
{
    static const double LEAST_PIXELS = 16; /* between grid lines */
    double least = LEAST_PIXELS * pixel, power = pow(10, floor(log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

typedef struct point_search {
    const selection *moving; /* a point does not snap to itself */
    gp_vec2 place;
    double reach;
    snap_result best;
} point_search;

static bool visit_point(void *context, const terrain_place *place)
{
    point_search *search = context;
    double distance = vec_distance(place->point, search->place);
    if (!selection_has(search->moving, place) && distance <= search->reach) {
        search->reach = distance;
        search->best = (snap_result){place->point, SNAP_POINT};
    }
    return true;
}

static gp_vec2 snap_to_angle(gp_vec2 place, gp_vec2 from, double grid)
{
    gp_vec2 offset = vec_sub(place, from);
    double angle = radians(round(degrees(atan2(offset.y, offset.x)) / ANGLE_STEP) * ANGLE_STEP);
    gp_vec2 heading = vec(cos(angle), sin(angle));
    double length = vec_dot(offset, heading);
    return vec_along(from, heading, grid > 0 ? round(length / grid) * grid : length);
}

snap_result snap_position(const gp_terrain *terrain, snapping snap, pointer p,
                          const selection *moving, gp_vec2 place, const gp_vec2 *from)
{
    if (p.ctrl)
        return (snap_result){place, SNAP_NONE};
    double grid = snap.grid ? editor_grid_spacing(p.pixel) : 0, reach = PICK_PIXELS * p.pixel;
    point_search search = {moving, place, reach, {place, SNAP_NONE}};
    if (snap.points)
        terrain_visit_points(terrain, box_around(place, reach), visit_point, &search);
    if (search.best.kind != SNAP_NONE && !(from && p.shift))
        return search.best;
    if (from && (snap.angles || p.shift))
        return (snap_result){snap_to_angle(place, *from, grid), SNAP_ANGLE};
    if (grid > 0)
        return (snap_result){vec(round(place.x / grid) * grid, round(place.y / grid) * grid),
                             SNAP_GRID};
    terrain_place edge; /* so that a line can start exactly on the ground */
    if (snap.points && moving->count == 0 && terrain_nearest_edge(terrain, place, reach, &edge))
        return (snap_result){edge.point, SNAP_POINT};
    return (snap_result){place, SNAP_NONE};
}
