#include "editor/clip.h"

#include "base/array.h"

enum { ON_SHAPE, ON_CUTTER, SIDES };

/* The walls that run down from a ground's ends count as its edges -1 and n - 1. */
enum { FIRST_WALL = -1 };

typedef struct crossing {
    gp_vec2 point;
    size_t ring_index;
    ptrdiff_t edge[SIDES];
    double along[SIDES]; /* the fraction of that edge */
    /* For the part that is kept, on the shape and on the cutter: whether it leads forwards from
     * here, whether it passes point 0, and the crossing at which it ends (NULL at the end of an
     * open ring). */
    bool onwards[SIDES], wraps[SIDES];
    struct crossing *next[SIDES];
    bool traced;
} crossing;

typedef struct clipping {
    const gp_terrain *terrain;
    const shape_info *info;
    const polyline *cutter;
    size_t cutter_edge; /* the one being searched along */
    crossing *crossings;
    size_t count, capacity;
    clip_result *result;
    bool failed;
} clipping;

polyline cutter_of(const polyline *polygon)
{
    /* Metres. The nudge is arbitrary, so that it lies along no edge that anyone would draw. */
    static const double GROWTH = 0.17e-6;
    static const gp_vec2 NUDGE = {0.0314159e-6, 0.0141421e-6};
    size_t count = polygon->count;
    double inwards = ring_area(polygon) > 0 ? 1 : -1;
    polyline cutter = {.failed = polygon->failed};
    for (size_t i = 0; i < count; i++) {
        gp_vec2 here = polygon->points[i], none = {0, 0};
        gp_vec2 in = vec_unit(vec_sub(here, polygon->points[(i + count - 1) % count]), none);
        gp_vec2 out = vec_unit(vec_sub(polygon->points[(i + 1) % count], here), none);
        gp_vec2 grown = vec_along(NUDGE, vec_left(vec_add(in, out)), -inwards * GROWTH);
        polyline_add(&cutter, vec_add(point_rounded(here), grown));
    }
    return cutter;
}

void clip_result_free(clip_result *result)
{
    free(result->parts);
    free(result->rings);
    free(result->replaced);
}

void polyline_add_part(polyline *line, const gp_terrain *terrain, const ring_part *s)
{
    if (s->run.count > 0)
        polyline_add_run(line, terrain, s->run, s->backwards);
    else
        polyline_add(line, s->point);
}

/* ---- Finding the crossings ---- */

static gp_vec2 cutter_point(const clipping *c, size_t index)
{
    return c->cutter->points[index % c->cutter->count];
}

static void test_edge(clipping *c, size_t ring_index, ptrdiff_t edge, gp_vec2 a, gp_vec2 b)
{
    crossing x = {.ring_index = ring_index, .edge = {edge, (ptrdiff_t)c->cutter_edge}};
    gp_vec2 from = cutter_point(c, c->cutter_edge), to = cutter_point(c, c->cutter_edge + 1);
    if (!segments_cross(a, b, from, to, &x.along[ON_SHAPE]) ||
        !segments_cross(from, to, a, b, &x.along[ON_CUTTER]))
        return;
    x.point = vec_mix(a, b, x.along[ON_SHAPE]);
    c->failed |= !ARRAY_APPEND(c->crossings, c->count, c->capacity, x);
}

static bool visit_edge(void *context, const terrain_place *start, gp_vec2 end)
{
    clipping *c = context;
    if (start->id == c->info->id)
        test_edge(c, start->ring_index, (ptrdiff_t)start->index, start->point, end);
    return true;
}

static void find_crossings(clipping *c)
{
    gp_shape_id id = c->info->id;
    size_t last_index = terrain_ring_size(c->terrain, id, 0) - 1;
    gp_vec2 first = ring_point(c->terrain, id, 0, 0),
            last = ring_point(c->terrain, id, 0, last_index);
    double wall_bottom = lesser(c->info->bounds.min.y, polyline_bounds(c->cutter).min.y) - 1;
    for (c->cutter_edge = 0; c->cutter_edge < c->cutter->count; c->cutter_edge++) {
        gp_box box = box_of(cutter_point(c, c->cutter_edge), cutter_point(c, c->cutter_edge + 1));
        if (box_overlaps(box, c->info->bounds))
            terrain_visit_edges(c->terrain, box, visit_edge, c);
        if (c->info->kind == GP_SHAPE_GROUND) {
            test_edge(c, 0, FIRST_WALL, vec(first.x, wall_bottom), first);
            test_edge(c, 0, (ptrdiff_t)last_index, last, vec(last.x, wall_bottom));
        }
    }
}

/* ---- Linking them ---- */

static int compare_on(int on, const crossing *a, const crossing *b)
{
    if (on == ON_SHAPE && a->ring_index != b->ring_index)
        return a->ring_index < b->ring_index ? -1 : 1;
    if (a->edge[on] != b->edge[on])
        return a->edge[on] < b->edge[on] ? -1 : 1;
    return (a->along[on] > b->along[on]) - (a->along[on] < b->along[on]);
}

static int along_shape(const void *a, const void *b) { return compare_on(ON_SHAPE, a, b); }

static int along_cutter(const void *a, const void *b)
{
    return compare_on(ON_CUTTER, *(crossing *const *)a, *(crossing *const *)b);
}

/* Going round a ring, the parts between crossings are alternately kept and dropped. */
static void link_ring(crossing *const *order, size_t count, int on, bool closed, bool first_kept)
{
    for (size_t i = 0; i < count; i++) {
        crossing *x = order[i];
        x->onwards[on] = first_kept == (i % 2 == 1);
        x->wraps[on] = x->onwards[on] ? i + 1 == count : i == 0;
        if (closed || !x->wraps[on])
            x->next[on] = order[(x->onwards[on] ? i + 1 : i + count - 1) % count];
    }
}

static bool link_shape(clipping *c, crossing *const *order)
{
    for (size_t first = 0, end = 0; first < c->count; first = end) {
        const crossing *x = order[first];
        while (end < c->count && order[end]->ring_index == x->ring_index)
            end++;
        if ((end - first) % 2 != 0 && c->info->kind != GP_SHAPE_LINE)
            return false;
        bool closed = x->ring_index > 0 || c->info->kind == GP_SHAPE_SOLID;
        bool starts_with_wall = !closed && c->info->kind == GP_SHAPE_GROUND;
        gp_vec2 start = ring_point(c->terrain, c->info->id, x->ring_index, 0);
        link_ring(order + first, end - first, ON_SHAPE, closed,
                  starts_with_wall || !polyline_encloses(c->cutter, start));
        c->result->replaced[x->ring_index] = true;
    }
    return true;
}

static bool link_crossings(clipping *c)
{
    crossing **order = calloc(c->count, sizeof(crossing *));
    if (!order)
        return false;
    qsort(c->crossings, c->count, sizeof(crossing), along_shape);
    c->result->first_crossed = c->crossings[0].ring_index;
    for (size_t i = 0; i < c->count; i++)
        order[i] = &c->crossings[i];
    bool linked = link_shape(c, order);
    qsort(order, c->count, sizeof(crossing *), along_cutter);
    link_ring(order, c->count, ON_CUTTER, true,
              terrain_shape_contains(c->terrain, c->info->id, cutter_point(c, 0)));
    free(order);
    return linked;
}

/* ---- Tracing ---- */

static void begin_ring(clipping *c)
{
    clip_result *r = c->result;
    new_ring added = {r->part_count, 0};
    c->failed |= !ARRAY_APPEND(r->rings, r->ring_count, r->ring_capacity, added);
}

static void add_part(clipping *c, ring_part part)
{
    clip_result *r = c->result;
    c->failed |= !ARRAY_APPEND(r->parts, r->part_count, r->part_capacity, part);
    if (!c->failed)
        r->rings[r->ring_count - 1].count++;
}

/* The points after edge `low`, up to the start of edge `high`. */
static void add_old_points(clipping *c, size_t ring_index, ptrdiff_t low, ptrdiff_t high,
                           bool backwards)
{
    point_run run = {c->info->id, ring_index, (size_t)(low + 1), (size_t)(high - low)};
    if (high > low)
        add_part(c, (ring_part){.run = run, .backwards = backwards});
}

static void follow_shape(clipping *c, const crossing *from)
{
    const crossing *to = from->next[ON_SHAPE];
    size_t ring_index = from->ring_index;
    ptrdiff_t last = (ptrdiff_t)terrain_ring_size(c->terrain, c->info->id, ring_index) - 1;
    ptrdiff_t here = from->edge[ON_SHAPE], there = to ? to->edge[ON_SHAPE] : 0;
    bool wraps = from->wraps[ON_SHAPE];
    if (from->onwards[ON_SHAPE]) {
        add_old_points(c, ring_index, here, wraps ? last : there, false);
        if (wraps && to)
            add_old_points(c, ring_index, FIRST_WALL, there, false);
    } else {
        add_old_points(c, ring_index, wraps ? FIRST_WALL : there, here, true);
        if (wraps && to)
            add_old_points(c, ring_index, there, last, true);
    }
}

static void follow_cutter(clipping *c, const crossing *from)
{
    ptrdiff_t size = (ptrdiff_t)c->cutter->count;
    ptrdiff_t here = from->edge[ON_CUTTER], there = from->next[ON_CUTTER]->edge[ON_CUTTER];
    bool onwards = from->onwards[ON_CUTTER];
    ptrdiff_t count = (onwards ? there - here : here - there) + (from->wraps[ON_CUTTER] ? size : 0);
    for (ptrdiff_t k = 0; k < count; k++) {
        ptrdiff_t index = onwards ? here + 1 + k : here - k + size;
        add_part(c, (ring_part){.point = cutter_point(c, (size_t)index)});
    }
}

static void add_crossing(clipping *c, crossing *x)
{
    x->traced = true;
    add_part(c, (ring_part){.point = x->point});
}

/* Follows the cutter and the shape in turn, until the ring closes or the outline ends. */
static void trace_from(clipping *c, crossing *x)
{
    while (x && !x->traced) {
        add_crossing(c, x);
        follow_cutter(c, x);
        x = x->next[ON_CUTTER];
        add_crossing(c, x);
        follow_shape(c, x);
        x = x->next[ON_SHAPE];
    }
}

static void trace_filled(clipping *c)
{
    crossing *first = &c->crossings[0];
    if (c->info->kind == GP_SHAPE_GROUND && first->ring_index == 0) {
        begin_ring(c);
        add_old_points(c, 0, FIRST_WALL, first->edge[ON_SHAPE], false);
        trace_from(c, first);
    }
    for (crossing *x = first; x < first + c->count; x++) {
        if (!x->traced) {
            begin_ring(c);
            trace_from(c, x);
        }
    }
}

static void trace_line(clipping *c)
{
    crossing *first = &c->crossings[0];
    if (!first->onwards[ON_SHAPE]) {
        begin_ring(c);
        add_old_points(c, 0, FIRST_WALL, first->edge[ON_SHAPE], false);
    }
    for (crossing *x = first; x < first + c->count; x++) {
        if (x->onwards[ON_SHAPE])
            begin_ring(c);
        add_crossing(c, x);
        if (x->onwards[ON_SHAPE])
            follow_shape(c, x);
    }
}

bool clip_shape(const gp_terrain *terrain, const shape_info *info, const polyline *cutter,
                clip_result *result)
{
    *result = (clip_result){.replaced = calloc(info->hole_count + 1, sizeof(bool))};
    clipping c = {.terrain = terrain, .info = info, .cutter = cutter, .result = result};
    c.failed = !result->replaced;
    find_crossings(&c);
    if (c.count > 0 && !c.failed) {
        if (!link_crossings(&c))
            c.failed = true;
        else if (info->kind == GP_SHAPE_LINE)
            trace_line(&c);
        else
            trace_filled(&c);
    }
    free(c.crossings);
    return !c.failed;
}
