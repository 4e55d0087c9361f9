#include "terrain/patch.h"

static bool same_point(gp_vec2 a, gp_vec2 b) { return a.x == b.x && a.y == b.y; }

static bool is_short(gp_vec2 a, gp_vec2 b, double grain)
{
    return fabs(a.x - b.x) + fabs(a.y - b.y) < grain;
}

static bool join_to_last(patch *p, const gp_segment *segment)
{
    if (p->count == 0 || !is_short(segment->a, segment->b, p->grain))
        return false;
    patch_edge *last = &p->edges[p->count - 1];
    if (!is_short(last->a, last->b, p->grain))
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
    patch *p = context;
    if (!box_overlaps(p->box, box_of(segment->a, segment->b)) || join_to_last(p, segment))
        return;
    if (p->count == PATCH_CAPACITY)
        p->overflowed = true;
    else
        p->edges[p->count++] = (patch_edge){segment->a, segment->b, segment->surface};
}

void patch_gather(patch *p, const gp_ground *ground, gp_box box, double grain)
{
    enum { ATTEMPTS = 6 };
    p->box = box;
    p->grain = grain;
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        p->count = 0;
        p->overflowed = false;
        ground->segments(ground->context, box, take_segment, p);
        if (!p->overflowed)
            return;
        p->grain *= 2.5;
    }
}

static const patch_edge *edge_below(const patch *p, gp_vec2 from, double *height)
{
    const patch_edge *highest = NULL;
    *height = -INFINITY;
    for (int i = 0; i < p->count; i++) {
        gp_vec2 a = p->edges[i].a, b = p->edges[i].b;
        if ((a.x - from.x) * (b.x - from.x) > 0 || a.x == b.x)
            continue;
        double y = a.y + (b.y - a.y) * (from.x - a.x) / (b.x - a.x);
        if (y <= from.y && y > *height) {
            *height = y;
            highest = &p->edges[i];
        }
    }
    return highest;
}

static contact contact_with(const patch_edge *edge, gp_vec2 point)
{
    if (!edge)
        return (contact){.point = point, .along = {1, 0}};
    gp_vec2 along = vec_unit(vec_sub(edge->b, edge->a), vec(1, 0));
    return (contact){point, along.x < 0 ? vec_scale(along, -1) : along, edge->surface, true};
}

double patch_floor_height(const patch *p, gp_vec2 from)
{
    double height;
    edge_below(p, from, &height);
    return height;
}

contact patch_floor(const patch *p, gp_vec2 from)
{
    double height;
    const patch_edge *edge = edge_below(p, from, &height);
    return contact_with(edge, vec(from.x, edge ? height : p->box.min.y));
}

/* How far along `from` + `step` the edge is met, from 0 to 1, or INFINITY. Two edges that share a
 * vertex work out its side alike, so nothing slips between them. */
static double meeting(const patch_edge *edge, gp_vec2 from, gp_vec2 step)
{
    gp_vec2 a = vec_sub(edge->a, from), b = vec_sub(edge->b, from);
    double side_a = vec_cross(step, a), side_b = vec_cross(step, b);
    if (side_a * side_b > 0 || side_a == side_b)
        return INFINITY;
    double fraction = vec_cross(a, b) / (side_b - side_a);
    return fraction >= 0 && fraction <= 1 ? fraction : INFINITY;
}

contact patch_ray(const patch *p, gp_vec2 from, gp_vec2 to)
{
    gp_vec2 step = vec_sub(to, from);
    const patch_edge *first = NULL;
    double nearest = 1;
    for (int i = 0; i < p->count; i++) {
        double fraction = meeting(&p->edges[i], from, step);
        if (fraction <= nearest) {
            nearest = fraction;
            first = &p->edges[i];
        }
    }
    return contact_with(first, vec_along(from, step, nearest));
}

bool patch_crosses(const patch *p, gp_vec2 a, gp_vec2 b)
{
    gp_vec2 step = vec_sub(b, a);
    for (int i = 0; i < p->count; i++)
        if (meeting(&p->edges[i], a, step) <= 1)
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

clearance patch_clearance(const patch *p, gp_capsule capsule, double enough)
{
    clearance best = {enough, {0, 1}, 0};
    gp_vec2 axis = vec_sub(capsule.b, capsule.a);
    gp_box near = box_grown(box_of(capsule.a, capsule.b), capsule.radius + enough);
    for (int i = 0; i < p->count; i++) {
        const patch_edge *edge = &p->edges[i];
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
