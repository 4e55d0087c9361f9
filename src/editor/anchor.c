#include "editor/anchor.h"

typedef struct anchor_search {
    const gp_terrain *terrain;
    gp_vec2 point;
    bool ground_only;
    gp_shape_id only; /* if it is not 0, only this shape counts */
    shape_info info;  /* of the shape last visited */

    anchor nearest;
    double reach;
    anchor above, below, highest; /* on the vertical line through the point */
    size_t count_above;
} anchor_search;

static bool is_candidate(anchor_search *search, const terrain_place *start)
{
    if (search->only && start->id != search->only)
        return false;
    if (search->info.id != start->id)
        terrain_shape_info(search->terrain, start->id, &search->info);
    if (search->ground_only)
        return search->info.kind == GP_SHAPE_GROUND && start->ring_index == 0;
    return search->info.kind != GP_SHAPE_LINE;
}

static bool visit_near_edge(void *context, const terrain_place *start, gp_vec2 end)
{
    anchor_search *search = context;
    gp_vec2 point = segment_nearest(start->point, end, search->point);
    if (vec_distance(point, search->point) <= search->reach && is_candidate(search, start)) {
        search->reach = vec_distance(point, search->point);
        search->nearest = (anchor){*start, search->info.kind, true};
        search->nearest.at.point = point;
    }
    return true;
}

static bool visit_column_edge(void *context, const terrain_place *start, gp_vec2 end)
{
    anchor_search *search = context;
    gp_vec2 a = start->point;
    double x = search->point.x;
    if ((a.x <= x) == (end.x <= x) || !is_candidate(search, start))
        return true;
    double y = mix(a.y, end.y, (x - a.x) / (end.x - a.x));
    anchor found = {*start, search->info.kind, false};
    found.at.point = vec(x, y);
    bool is_above = y > search->point.y;
    if (is_above && (!search->above.at.id || y < search->above.at.point.y))
        search->above = found;
    if (!is_above && (!search->below.at.id || y > search->below.at.point.y))
        search->below = found;
    if (!search->highest.at.id || y > search->highest.at.point.y)
        search->highest = found;
    search->count_above += is_above;
    return true;
}

static anchor nearest_in_reach(anchor_search search)
{
    gp_box near = box_around(search.point, search.reach);
    terrain_visit_edges(search.terrain, near, visit_near_edge, &search);
    return search.nearest;
}

static anchor_search search_column(anchor_search search)
{
    gp_box column = {{search.point.x, -COORDINATE_LIMIT}, {search.point.x, COORDINATE_LIMIT}};
    terrain_visit_edges(search.terrain, column, visit_column_edge, &search);
    return search;
}

anchor anchor_on_anything(const gp_terrain *terrain, gp_vec2 point, double reach)
{
    anchor_search search = {.terrain = terrain, .point = point, .reach = reach};
    anchor nearest = nearest_in_reach(search);
    if (nearest.at.id)
        return nearest;
    search.only = terrain_shape_containing(terrain, point);
    return search.only ? search_column(search).above : search_column(search).below;
}

anchor anchor_on_ground(const gp_terrain *terrain, gp_vec2 point, double reach)
{
    anchor_search search = {
        .terrain = terrain, .point = point, .reach = reach, .ground_only = true};
    anchor nearest = nearest_in_reach(search);
    if (nearest.at.id)
        return nearest;
    search.only = search_column(search).highest.at.id;
    anchor_search column = search_column(search);
    /* Under an odd number of edges, the point is inside the ground. */
    return column.count_above % 2 == 1 ? column.above : column.below;
}

double position_along_ring(const gp_terrain *terrain, const terrain_place *place)
{
    static const double ALMOST_ALL = 1 - 1e-9; /* so that the sum stays on its edge */
    gp_vec2 a = ring_point(terrain, place->id, place->ring_index, place->index);
    gp_vec2 b = ring_point(terrain, place->id, place->ring_index, place->index + 1);
    double share = vec_distance(a, place->point) / greater(vec_distance(a, b), 1e-12);
    return (double)place->index + lesser(share, ALMOST_ALL);
}
