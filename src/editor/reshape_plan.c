#include "editor/reshape_plan.h"

/* In pixels: the shortest stroke that counts, the narrowest that is ground and not a wall, the
 * least thickness of a slab or a roof, and the distance within which two points are one. */
static const double LEAST_LENGTH = 4, LEAST_WIDTH = 6, SLAB_THICKNESS = 20, SAME_POINT = 0.05;
/* An end that is pulled on to an edge slopes to it over this many times the distance. */
static const double EASING = 4;

bool ground_runs_right(const gp_terrain *terrain, gp_shape_id id)
{
    size_t last = terrain_ring_size(terrain, id, 0) - 1;
    return ring_point(terrain, id, 0, 0).x <= ring_point(terrain, id, 0, last).x;
}

/* Most steps are written for the start of the path, and repeated with the plan reversed. */
static void reverse_plan(reshape *plan)
{
    anchor first = plan->ends[0];
    plan->ends[0] = plan->ends[1];
    plan->ends[1] = first;
    polyline_reverse(&plan->path);
}

static void run_left_to_right(reshape *plan)
{
    if (plan->path.points[0].x > polyline_last(&plan->path).x)
        reverse_plan(plan);
}

/* ---- Joining the ends ---- */

static bool on_one_ring(const anchor ends[2])
{
    return ends[0].at.id && ends[0].at.id == ends[1].at.id &&
           ends[0].at.ring_index == ends[1].at.ring_index;
}

static void find_anchors(reshape *plan, const gp_terrain *terrain, double reach)
{
    gp_vec2 points[2] = {plan->path.points[0], polyline_last(&plan->path)};
    anchor grounds[2];
    for (int i = 0; i < 2; i++) {
        plan->ends[i] = anchor_on_anything(terrain, points[i], reach);
        grounds[i] = anchor_on_ground(terrain, points[i], reach);
    }
    plan->kind = RESHAPE_RING;
    if (on_one_ring(plan->ends))
        return;
    if (!grounds[0].at.id && !grounds[1].at.id && (plan->ends[0].at.id || plan->ends[1].at.id)) {
        plan->kind = RESHAPE_SLAB;
        return;
    }
    plan->ends[0] = grounds[0];
    plan->ends[1] = grounds[1];
    if (!on_one_ring(plan->ends))
        plan->kind = RESHAPE_GROUND;
}

/* An end in the air drops straight to the ground, unless the stroke curls back under that end and
 * is in the way. For such an overhang this returns the index of its outermost point; otherwise 0.
 */
static size_t find_overhang(const reshape *plan, double outwards)
{
    const polyline *path = &plan->path;
    const anchor *end = &plan->ends[0];
    gp_vec2 start = path->points[0];
    gp_vec2 below = end->at.id ? end->at.point : vec(start.x, polyline_bounds(path).min.y - 1);
    bool in_the_way = false;
    size_t outermost = 0;
    for (size_t i = 1; i < path->count; i++) {
        double along;
        in_the_way |=
            i > 1 && segments_cross(start, below, path->points[i - 1], path->points[i], &along);
        if (path->points[i].x * outwards > path->points[outermost].x * outwards)
            outermost = i;
    }
    return in_the_way && !end->touching && outermost + 1 < path->count ? outermost : 0;
}

/* The overhang is taken as the underside of a roof, so the path goes back over it to make the top.
 */
static void add_roof(reshape *plan, size_t outermost, double outwards)
{
    const gp_vec2 *p = plan->path.points;
    double thickness = SLAB_THICKNESS * plan->pixel;
    polyline roofed = {0};
    polyline_add(&roofed, vec(p[outermost].x + outwards * thickness, p[outermost].y));
    for (size_t i = outermost; i-- > 0;) {
        gp_vec2 heading = vec_unit(vec_sub(p[i + 1], p[i > 0 ? i - 1 : 0]), vec(0, 0));
        polyline_add(&roofed, vec_along(p[i], vec_left(heading), outwards * thickness));
    }
    polyline_add_all(&roofed, p, plan->path.count);
    polyline_remove_loops(&roofed);
    polyline_replace(&plan->path, roofed);
}

/* Gives an overhang a roof. It is cut off instead if it is short enough to be a slip of the hand,
 * curls downwards, or is too tight for a roof. */
static void resolve_overhang(reshape *plan, const gp_terrain *terrain, double reach,
                             double outwards)
{
    for (int attempt = 0; attempt < 2; attempt++) {
        size_t outermost = find_overhang(plan, outwards);
        if (outermost == 0)
            return;
        const gp_vec2 *p = plan->path.points;
        bool deliberate = polyline_length(p, outermost + 1) > 2 * SLAB_THICKNESS * plan->pixel;
        if (attempt == 0 && deliberate && p[outermost - 1].y > p[outermost + 1].y)
            add_roof(plan, outermost, outwards);
        else
            polyline_replace_start(&plan->path, p[outermost], outermost + 1);
        find_anchors(plan, terrain, reach);
    }
}

/* Makes the path start at its first anchor. */
static void join_start(reshape *plan)
{
    polyline *path = &plan->path;
    const anchor *end = &plan->ends[0];
    if (!end->at.id || (!end->touching && plan->kind == RESHAPE_SLAB))
        return;
    if (end->touching) {
        double ease_over = lesser(EASING * vec_distance(end->at.point, path->points[0]),
                                  polyline_length(path->points, path->count) / 4);
        size_t next = 1;
        for (; next + 1 < path->count; next++) {
            double length = vec_distance(path->points[next - 1], path->points[next]);
            if (length > ease_over)
                break;
            ease_over -= length;
        }
        gp_vec2 from = path->points[next - 1], heading = vec_sub(path->points[next], from);
        polyline_replace_start(path, vec_along(from, vec_unit(heading, vec(0, 0)), ease_over),
                               next);
    }
    polyline_replace_start(path, end->at.point, 0);
}

/* ---- Where the path crosses the part of the ring that stays ---- */

static double edge_dx(const gp_terrain *terrain, const terrain_place *p)
{
    return ring_point(terrain, p->id, p->ring_index, p->index + 1).x -
           ring_point(terrain, p->id, p->ring_index, p->index).x;
}

static bool is_closed(const anchor *a) { return a->at.ring_index > 0 || a->kind == GP_SHAPE_SOLID; }

typedef struct ring_crossing {
    const reshape *plan;
    size_t edge; /* of the path, being searched along */
    /* `limit` points stay, from position `from` on, in this direction (+1 or -1). */
    double from, direction, limit;
    double size; /* of a closed ring; else 0 */
    double dx;   /* unless it is 0, only edges that run this way in x count */

    double farthest;
    terrain_place place;
    size_t path_edge;
} ring_crossing;

static bool visit_kept_edge(void *context, const terrain_place *start, gp_vec2 end)
{
    ring_crossing *c = context;
    const polyline *path = &c->plan->path;
    const terrain_place *joint = &c->plan->ends[0].at;
    double along = 0;
    if (start->id != joint->id || start->ring_index != joint->ring_index ||
        !segments_cross(start->point, end, path->points[c->edge], path->points[c->edge + 1],
                        &along))
        return true;
    gp_vec2 point = vec_mix(start->point, end, along);
    double beyond = ((double)start->index + along - c->from) * c->direction;
    beyond += beyond < 0 ? c->size : 0;
    bool on_that_side = c->dx == 0 || ((end.x - start->point.x) * c->dx > 0 &&
                                       (point.x - joint->point.x) * c->dx * c->direction > 0);
    double from_ends =
        lesser(vec_distance(point, path->points[0]), vec_distance(point, polyline_last(path)));
    if (on_that_side && from_ends > SAME_POINT * c->plan->pixel && beyond > c->farthest &&
        beyond < c->limit) {
        c->farthest = beyond;
        c->place = *start;
        c->place.point = point;
        c->path_edge = c->edge;
    }
    return true;
}

/* The crossing that is farthest from the first anchor, along the part of its ring that stays. */
static ring_crossing find_crossing(const reshape *plan, const gp_terrain *terrain, double direction,
                                   double dx)
{
    const terrain_place *joint = &plan->ends[0].at;
    ring_crossing c = {.plan = plan, .direction = direction, .limit = INFINITY, .dx = dx};
    c.from = position_along_ring(terrain, joint);
    if (is_closed(&plan->ends[0])) {
        c.size = (double)terrain_ring_size(terrain, joint->id, joint->ring_index);
        c.limit = (position_along_ring(terrain, &plan->ends[1].at) - c.from) * direction;
        c.limit += c.limit <= 0 ? c.size : 0;
    }
    const gp_vec2 *p = plan->path.points;
    for (; c.edge + 1 < plan->path.count; c.edge++)
        terrain_visit_edges(terrain, box_of(p[c.edge], p[c.edge + 1]), visit_kept_edge, &c);
    return c;
}

/* A ring must not cross itself, so the path joins it at the last place where it crosses it. */
static void join_at_crossing(reshape *plan, const gp_terrain *terrain, bool earlier_points_stay)
{
    double dx = is_closed(&plan->ends[0]) ? edge_dx(terrain, &plan->ends[0].at) : 0;
    if (is_closed(&plan->ends[0]) && dx == 0)
        return;
    ring_crossing c = find_crossing(plan, terrain, earlier_points_stay ? -1 : 1, dx);
    if (c.place.id) {
        plan->ends[0].at = c.place;
        polyline_replace_start(&plan->path, c.place.point, c.path_edge + 1);
    }
}

/* ---- The kinds of plan ---- */

static point_run run_between(const gp_terrain *terrain, const terrain_place *from,
                             const terrain_place *to)
{
    size_t size = terrain_ring_size(terrain, from->id, from->ring_index);
    size_t count = (to->index + size - from->index) % (size > 0 ? size : 1);
    return (point_run){from->id, from->ring_index, from->index + 1, count};
}

static double length_between(const gp_terrain *terrain, const terrain_place *from,
                             const terrain_place *to)
{
    polyline line = polyline_of(&from->point, 1);
    polyline_add_sampled(&line, terrain, run_between(terrain, from, to));
    polyline_add(&line, to->point);
    double length = polyline_length(line.points, line.count);
    polyline_free(&line);
    return length;
}

/* A closed ring has two ways from left to right. With both ends on its top, or both on its
 * underside, that side is replaced; otherwise the shorter way is. */
static bool replaces_forwards(const gp_terrain *terrain, const terrain_place *left,
                              const terrain_place *right)
{
    double left_dx = edge_dx(terrain, left), right_dx = edge_dx(terrain, right);
    if (left_dx * right_dx > 0 && left->point.x < right->point.x)
        return left_dx > 0;
    return length_between(terrain, left, right) <= length_between(terrain, right, left);
}

static void plan_slab(reshape *plan, const gp_terrain *terrain)
{
    plan->kind = RESHAPE_SLAB;
    run_left_to_right(plan);
    double lowest = polyline_bounds(&plan->path).min.y;
    plan->floor = lowest - SLAB_THICKNESS * plan->pixel;
    for (int i = 0; i < 2; i++) {
        shape_info info;
        if (terrain_shape_info(terrain, plan->ends[i].at.id, &info))
            plan->floor = lesser(plan->floor, info.bounds.min.y);
    }
    /* The slab's sides must not cross its top, so loops are removed with the sides in place. */
    polyline *path = &plan->path;
    polyline_add(path, vec(polyline_last(path).x, plan->floor));
    polyline_replace_start(path, vec(path->points[0].x, plan->floor), 0);
    polyline_remove_loops(path);
    if (path->count > 3) {
        path->count--;
        polyline_replace_start(path, path->points[1], 2);
    } else {
        plan->kind = RESHAPE_NOTHING;
    }
}

static void plan_ring(reshape *plan, const gp_terrain *terrain)
{
    const terrain_place *first = &plan->ends[0].at, *second = &plan->ends[1].at;
    bool closed = is_closed(&plan->ends[0]);
    bool onwards =
        closed && first->index != second->index
            ? replaces_forwards(terrain, first, second)
            : position_along_ring(terrain, first) <= position_along_ring(terrain, second);
    if (!onwards)
        reverse_plan(plan);
    for (int i = 0; i < 2; i++) {
        join_at_crossing(plan, terrain, i == 0);
        reverse_plan(plan);
    }
    bool is_solid = closed && first->ring_index == 0;
    if (is_solid && find_crossing(plan, terrain, -1, 0).place.id) { /* it cuts right through */
        plan_slab(plan, terrain);
        return;
    }
    plan->replaced[0] = run_between(terrain, first, second);
}

static void plan_ground(reshape *plan, const gp_terrain *terrain)
{
    for (int i = 0; i < 2; i++) {
        const terrain_place *at = &plan->ends[0].at;
        if (at->id) {
            bool earlier_stay = ground_runs_right(terrain, at->id) == (i == 0);
            join_at_crossing(plan, terrain, earlier_stay);
            size_t split = at->index + 1, size = terrain_ring_size(terrain, at->id, 0);
            plan->replaced[i] = (point_run){at->id, 0, earlier_stay ? split : 0,
                                            earlier_stay ? size - split : split};
        }
        reverse_plan(plan);
    }
}

reshape reshape_plan(const gp_terrain *terrain, const polyline *stroke, double reach, double pixel)
{
    reshape plan = {.path = polyline_of(stroke->points, stroke->count), .pixel = pixel};
    polyline *path = &plan.path;
    if (path->count < 2 || polyline_length(path->points, path->count) < LEAST_LENGTH * pixel)
        return plan;
    gp_box bounds = polyline_bounds(path);
    if (bounds.max.x - bounds.min.x <
        lesser(LEAST_WIDTH * pixel, (bounds.max.y - bounds.min.y) / 2)) {
        plan.kind = RESHAPE_WALL;
        return plan;
    }

    run_left_to_right(&plan);
    find_anchors(&plan, terrain, reach);
    for (int i = 0; i < 2; i++) {
        resolve_overhang(&plan, terrain, reach, i == 0 ? -1 : 1);
        reverse_plan(&plan);
    }
    for (int i = 0; i < 2; i++) {
        join_start(&plan);
        reverse_plan(&plan);
    }
    polyline_remove_loops(path);

    if (plan.kind == RESHAPE_RING)
        plan_ring(&plan, terrain);
    else if (plan.kind == RESHAPE_GROUND)
        plan_ground(&plan, terrain);
    else
        plan_slab(&plan, terrain);
    polyline_tidy(path, SAME_POINT * pixel);
    if (path->count < 2 || path->failed)
        plan.kind = RESHAPE_NOTHING;
    return plan;
}
