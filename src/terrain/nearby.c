#include "terrain/nearby.h"

static bool same_point(gp_vec2 a, gp_vec2 b) { return a.x == b.x && a.y == b.y; }

static bool is_short(gp_vec2 a, gp_vec2 b, double grain)
{
    return fabs(a.x - b.x) + fabs(a.y - b.y) < grain;
}

static bool join_to_last(nearby_ground *ground, const gp_segment *segment)
{
    if (ground->count == 0 || !is_short(segment->a, segment->b, ground->grain))
        return false;
    ground_edge *last = &ground->edges[ground->count - 1];
    if (!is_short(last->a, last->b, ground->grain))
        return false;
    if (same_point(last->b, segment->a))
        last->b = segment->b;
    else if (same_point(last->a, segment->b))
        last->a = segment->a;
    else
        return false;
    return true;
}

static void take_segment(void *context, const gp_segment *segment)
{
    nearby_ground *ground = context;
    if (!box_overlaps(ground->box, box_of(segment->a, segment->b)) || join_to_last(ground, segment))
        return;
    if (ground->count == MAX_NEARBY_EDGES)
        ground->overflowed = true;
    else
        ground->edges[ground->count++] = (ground_edge){segment->a, segment->b, segment->surface};
}

void nearby_gather(nearby_ground *ground, const gp_ground *source, gp_box box, double grain)
{
    enum { ATTEMPTS = 6 };
    const double COARSENING = 2.5; /* of the grain, at each */
    ground->box = box;
    ground->grain = grain;
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        ground->count = 0;
        ground->overflowed = false;
        source->segments(source->context, box, take_segment, ground);
        if (!ground->overflowed)
            return;
        ground->grain *= COARSENING;
    }
}

static const ground_edge *edge_below(const nearby_ground *ground, gp_vec2 from, double *height)
{
    const ground_edge *highest = NULL;
    *height = -INFINITY;
    for (int i = 0; i < ground->count; i++) {
        gp_vec2 a = ground->edges[i].a, b = ground->edges[i].b;
        if ((a.x - from.x) * (b.x - from.x) > 0 || a.x == b.x)
            continue;
        double y = a.y + (b.y - a.y) * (from.x - a.x) / (b.x - a.x);
        if (y <= from.y && y > *height) {
            *height = y;
            highest = &ground->edges[i];
        }
    }
    return highest;
}

static contact contact_with(const ground_edge *edge, gp_vec2 point)
{
    if (!edge)
        return (contact){.point = point, .along = {1, 0}};
    gp_vec2 along = vec_unit(vec_sub(edge->b, edge->a), vec(1, 0));
    return (contact){point, along.x < 0 ? vec_scale(along, -1) : along, edge->surface, true};
}

double nearby_floor_height(const nearby_ground *ground, gp_vec2 from)
{
    double height;
    edge_below(ground, from, &height);
    return height;
}

contact nearby_floor(const nearby_ground *ground, gp_vec2 from)
{
    double height;
    const ground_edge *edge = edge_below(ground, from, &height);
    return contact_with(edge, vec(from.x, edge ? height : ground->box.min.y));
}

/* How far along `from` + `step` the edge is met, from 0 to 1, or INFINITY. Two edges that share a
 * vertex work out its side alike, so nothing slips between them. */
static double meeting(const ground_edge *edge, gp_vec2 from, gp_vec2 step)
{
    gp_vec2 a = vec_sub(edge->a, from), b = vec_sub(edge->b, from);
    double side_a = vec_cross(step, a), side_b = vec_cross(step, b);
    if (side_a * side_b > 0 || side_a == side_b)
        return INFINITY;
    double fraction = vec_cross(a, b) / (side_b - side_a);
    return fraction >= 0 && fraction <= 1 ? fraction : INFINITY;
}

contact nearby_ray(const nearby_ground *ground, gp_vec2 from, gp_vec2 to)
{
    gp_vec2 step = vec_sub(to, from);
    const ground_edge *first = NULL;
    double nearest = 1;
    for (int i = 0; i < ground->count; i++) {
        double fraction = meeting(&ground->edges[i], from, step);
        if (fraction <= nearest) {
            nearest = fraction;
            first = &ground->edges[i];
        }
    }
    return contact_with(first, vec_along(from, step, nearest));
}

bool nearby_crosses(const nearby_ground *ground, gp_vec2 a, gp_vec2 b)
{
    gp_vec2 step = vec_sub(b, a);
    for (int i = 0; i < ground->count; i++)
        if (meeting(&ground->edges[i], a, step) <= 1)
            return true;
    return false;
}

static void consider(clearance *best, gp_capsule capsule, gp_vec2 on_axis, gp_vec2 on_edge)
{
    gp_vec2 apart = vec_sub(on_axis, on_edge);
    double bound = best->gap + capsule.radius;
    if (bound <= 0 || vec_dot(apart, apart) >= square(bound))
        return;
    double length = vec_distance(capsule.a, capsule.b);
    *best = (clearance){vec_length(apart) - capsule.radius, vec_unit(apart, vec(0, 1)),
                        length > 0 ? vec_distance(capsule.a, on_axis) / length : 0};
}

clearance nearby_clearance(const nearby_ground *ground, gp_capsule capsule, double enough)
{
    clearance best = {enough, {0, 1}, 0};
    gp_vec2 axis = vec_sub(capsule.b, capsule.a);
    gp_box near = box_grown(box_of(capsule.a, capsule.b), capsule.radius + enough);
    for (int i = 0; i < ground->count; i++) {
        const ground_edge *edge = &ground->edges[i];
        if (!box_overlaps(near, box_of(edge->a, edge->b)))
            continue;
        double crossed = meeting(edge, capsule.a, axis);
        if (crossed <= 1) {
            gp_vec2 away = vec_left(vec_unit(vec_sub(edge->b, edge->a), vec(1, 0)));
            double through = vec_dot(axis, away);
            double gap = -capsule.radius - fabs(through) * (1 - crossed);
            if (gap < best.gap)
                best = (clearance){gap, vec_scale(away, through > 0 ? -1 : 1), 1};
            continue;
        }
        consider(&best, capsule, capsule.a, segment_nearest(edge->a, edge->b, capsule.a));
        consider(&best, capsule, capsule.b, segment_nearest(edge->a, edge->b, capsule.b));
        consider(&best, capsule, segment_nearest(capsule.a, capsule.b, edge->a), edge->a);
        consider(&best, capsule, segment_nearest(capsule.a, capsule.b, edge->b), edge->b);
    }
    return best;
}
