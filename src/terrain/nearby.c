#include "terrain/nearby.h"

/* ---- Reading edges ---- */

typedef struct reading {
    const ground_view *view;
    gp_vec2 up;
    gp_box box;
    edge_reader *read;
    void *context;
} reading;

static void read_edge(void *context, const gp_edge *given)
{
    const reading *r = context;
    ground_edge edge = {given->a, given->b, given->surface, given->shape};
    if (given->one_way && r->view->holds && !r->view->holds(r->view->viewer, given))
        return;
    if (r->up.x != 0 || r->up.y < 0) {
        edge.a = to_frame(r->up, edge.a);
        edge.b = to_frame(r->up, edge.b);
    }
    if (box_overlaps(r->box, box_of(edge.a, edge.b)))
        r->read(r->context, &edge);
}

static void read_source(const nearby_ground *ground, gp_box box, edge_reader *read, void *context)
{
    const gp_ground_source *source = ground->view->source;
    reading r = {ground->view, ground->up, box_overlap(box, ground->box), read, context};
    box = r.up.x == 0 && r.up.y > 0 ? r.box : box_from_frame(r.up, r.box);
    source->edges(source->context, &box, read_edge, &r);
}

static void keep_edge(void *context, const ground_edge *edge)
{
    nearby_ground *ground = context;
    if (ground->count < MAX_NEARBY_EDGES)
        ground->edges[ground->count++] = *edge;
    else
        ground->too_many = true;
}

void nearby_gather(nearby_ground *ground, const ground_view *view, gp_vec2 up, gp_box box)
{
    ground->view = view;
    ground->up = up;
    ground->box = box;
    ground->count = 0;
    ground->too_many = false;
    read_source(ground, box, keep_edge, ground);
}

/* Inline, so that each query below compiles to a plain loop. */
static inline void read_edges(const nearby_ground *ground, gp_box box, edge_reader *read,
                              void *context)
{
    if (ground->too_many)
        read_source(ground, box, read, context);
    else
        for (int i = 0; i < ground->count; i++)
            read(context, &ground->edges[i]);
}

void nearby_read(const nearby_ground *ground, gp_box box, edge_reader *read, void *context)
{
    read_edges(ground, box, read, context);
}

/* ---- Points of ground ---- */

/* A search for the edge with the least of some measure. */
typedef struct search {
    gp_vec2 from, step;
    double least;
    ground_edge edge;
    bool found;
} search;

static inline void consider_edge(search *s, const ground_edge *edge, double measure)
{
    if (measure <= s->least) {
        s->least = measure;
        s->edge = *edge;
        s->found = true;
    }
}

static contact contact_of(const search *s, gp_vec2 point)
{
    gp_vec2 along = vec_unit(vec_sub(s->edge.b, s->edge.a), vec(1, 0));
    return (contact){point, along.x < 0 ? vec_scale(along, -1) : along, s->edge.surface,
                     s->edge.shape, s->found};
}

static inline void measure_depth(void *context, const ground_edge *edge)
{
    search *s = context;
    gp_vec2 a = edge->a, b = edge->b;
    if ((a.x - s->from.x) * (b.x - s->from.x) > 0 || a.x == b.x)
        return;
    double y = a.y + (b.y - a.y) * (s->from.x - a.x) / (b.x - a.x);
    if (y <= s->from.y)
        consider_edge(s, edge, -y);
}

static inline search search_below(const nearby_ground *ground, gp_vec2 from)
{
    search s = {.from = from, .least = INFINITY};
    read_edges(ground, box_of(from, vec(from.x, -INFINITY)), measure_depth, &s);
    return s;
}

double nearby_floor_height(const nearby_ground *ground, gp_vec2 from)
{
    return -search_below(ground, from).least;
}

contact nearby_floor(const nearby_ground *ground, gp_vec2 from)
{
    search s = search_below(ground, from);
    return contact_of(&s, vec(from.x, s.found ? -s.least : ground->box.min.y));
}

static inline void measure_height(void *context, const ground_edge *edge)
{
    search *s = context;
    gp_vec2 ends[2];
    if (greater(edge->a.y, edge->b.y) > s->from.y &&
        edge_between(edge, s->from.x, s->from.x + s->step.x, ends) &&
        greater(ends[0].y, ends[1].y) > s->from.y)
        consider_edge(s, edge, greater(lesser(ends[0].y, ends[1].y), s->from.y));
}

double nearby_roof_height(const nearby_ground *ground, gp_box box)
{
    search s = {.from = box.min, .step = vec_sub(box.max, box.min), .least = box.max.y};
    read_edges(ground, box, measure_height, &s);
    return s.found ? s.least : INFINITY;
}

/* How far along `from` + `step` the edge is met, from 0 to 1, or INFINITY. Two edges that share a
 * vertex work out its side alike, so nothing slips between them. */
static inline double meeting(const ground_edge *edge, gp_vec2 from, gp_vec2 step)
{
    gp_vec2 a = vec_sub(edge->a, from), b = vec_sub(edge->b, from);
    double side_a = vec_cross(step, a), side_b = vec_cross(step, b);
    if (side_a * side_b > 0 || side_a == side_b)
        return INFINITY;
    double fraction = vec_cross(a, b) / (side_b - side_a);
    return fraction >= 0 && fraction <= 1 ? fraction : INFINITY;
}

static inline void measure_meeting(void *context, const ground_edge *edge)
{
    search *s = context;
    consider_edge(s, edge, meeting(edge, s->from, s->step));
}

static inline search search_along(const nearby_ground *ground, gp_vec2 from, gp_vec2 to)
{
    search s = {.from = from, .step = vec_sub(to, from), .least = 1};
    read_edges(ground, box_of(from, to), measure_meeting, &s);
    return s;
}

contact nearby_ray(const nearby_ground *ground, gp_vec2 from, gp_vec2 to)
{
    search s = search_along(ground, from, to);
    return contact_of(&s, vec_along(from, s.step, s.least));
}

bool nearby_crosses(const nearby_ground *ground, gp_vec2 a, gp_vec2 b)
{
    return search_along(ground, a, b).found;
}

static inline void measure_distance(void *context, const ground_edge *edge)
{
    search *s = context;
    double aside = greater(lesser(edge->a.x, edge->b.x) - s->from.x,
                           s->from.x - greater(edge->a.x, edge->b.x));
    if (aside > 0 && square(aside) > s->least)
        return;
    gp_vec2 apart = vec_sub(segment_nearest(edge->a, edge->b, s->from), s->from);
    consider_edge(s, edge, vec_dot(apart, apart));
}

contact nearby_nearest(const nearby_ground *ground, gp_vec2 to, double radius)
{
    search s = {.from = to, .least = square(radius)};
    read_edges(ground, box_around(to, radius), measure_distance, &s);
    return contact_of(&s, segment_nearest(s.edge.a, s.edge.b, to));
}

/* ---- Clearance ---- */

typedef struct capsule_query {
    gp_capsule capsule;
    gp_box near;
    clearance best;
} capsule_query;

static inline void consider_pair(capsule_query *q, gp_vec2 on_axis, gp_vec2 on_edge)
{
    gp_vec2 apart = vec_sub(on_axis, on_edge);
    double bound = q->best.gap + q->capsule.radius;
    if (bound <= 0 || vec_dot(apart, apart) >= square(bound))
        return;
    double length = vec_distance(q->capsule.a, q->capsule.b);
    q->best = (clearance){vec_length(apart) - q->capsule.radius, vec_unit(apart, vec(0, 1)),
                          length > 0 ? vec_distance(q->capsule.a, on_axis) / length : 0};
}

static inline void measure_clearance(void *context, const ground_edge *edge)
{
    capsule_query *q = context;
    if (!box_overlaps(q->near, box_of(edge->a, edge->b)))
        return;
    gp_vec2 a = q->capsule.a, b = q->capsule.b, axis = vec_sub(b, a);
    double crossed = meeting(edge, a, axis);
    if (crossed <= 1) {
        gp_vec2 away = vec_left(vec_unit(vec_sub(edge->b, edge->a), vec(1, 0)));
        double through = vec_dot(axis, away);
        double gap = -q->capsule.radius - fabs(through) * (1 - crossed);
        if (gap < q->best.gap)
            q->best = (clearance){gap, vec_scale(away, through > 0 ? -1 : 1), 1};
        return;
    }
    consider_pair(q, a, segment_nearest(edge->a, edge->b, a));
    if (axis.x == 0 && axis.y == 0)
        return;
    consider_pair(q, b, segment_nearest(edge->a, edge->b, b));
    consider_pair(q, segment_nearest(a, b, edge->a), edge->a);
    consider_pair(q, segment_nearest(a, b, edge->b), edge->b);
}

clearance nearby_clearance(const nearby_ground *ground, gp_capsule capsule, double enough)
{
    capsule_query q = {capsule,
                       box_grown(box_of(capsule.a, capsule.b), capsule.radius + enough),
                       {enough, {0, 1}, 0}};
    read_edges(ground, q.near, measure_clearance, &q);
    return q.best;
}
