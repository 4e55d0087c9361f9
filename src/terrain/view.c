/* A stretch of outline stays inside its tree node's box, and so does a straight shortcut across it.
 * Where that box is out of view, or narrower than the detail, the shortcut changes nothing that can
 * be seen. */
#include "terrain/view.h"

#include "base/array.h"
#include "terrain/store.h"

/* In units of the detail: shapes that share a box this small are not told apart. */
static const double CLUSTER_SIZE = 4;

typedef struct tracer {
    gp_box view;
    double detail, speck_size;
    traced_view *out;
    const stored_shape *shape; /* being traced */
    /* Points within one column of the detail's width are thinned to four: the first (already
     * drawn), the lowest, the highest and the last. */
    bool in_column, lowest_came_first;
    gp_vec2 drawn, lowest, highest, latest;
    double column;
} tracer;

static void draw_point(tracer *t, gp_vec2 point)
{
    if (edge_has_length((edge){t->drawn, point}))
        polyline_add(&t->out->points, point);
    t->drawn = point;
}

static void finish_column(tracer *t)
{
    if (!t->in_column)
        return;
    draw_point(t, t->lowest_came_first ? t->lowest : t->highest);
    draw_point(t, t->lowest_came_first ? t->highest : t->lowest);
    draw_point(t, t->latest);
    t->in_column = false;
}

static void add_point(tracer *t, gp_vec2 point)
{
    double column = t->detail > 0 ? floor(point.x / t->detail) : point.x;
    if (!t->in_column || column != t->column) {
        finish_column(t);
        draw_point(t, point);
        t->in_column = true;
        t->column = column;
        t->lowest = t->highest = point;
    } else if (point.y < t->lowest.y) {
        t->lowest = point;
        t->lowest_came_first = false;
    } else if (point.y > t->highest.y) {
        t->highest = point;
        t->lowest_came_first = true;
    }
    t->latest = point;
}

static walk_choice trace_stretch(void *context, const tree_item *item, size_t start)
{
    (void)start;
    tracer *t = context;
    gp_box box = item->box;
    const chunk *first = (const chunk *)tree_first(item);
    if (!box_overlaps(box, t->view)) {
        add_point(t, first->points[0]);
        return WALK_SKIP;
    }
    if (item->height == 0) {
        for (size_t i = 0; i < item->weight; i++)
            add_point(t, first->points[i]);
        return WALK_SKIP;
    }
    if (floor(box.min.x / t->detail) != floor(box.max.x / t->detail))
        return WALK_ENTER;
    add_point(t, first->points[0]);
    add_point(t, vec(first->points[0].x, box.min.y));
    add_point(t, vec(first->points[0].x, box.max.y));
    return WALK_SKIP;
}

static void trace_chain(tracer *t, const chain *c, bool is_hole)
{
    traced_view *out = t->out;
    size_t first = out->points.count;
    t->drawn = vec(NAN, NAN);
    tree_walk(c->chunks, trace_stretch, t);
    add_point(t, c->last);
    finish_column(t);
    traced_ring added = {first,   out->points.count - first, t->shape->outline.kind,
                         is_hole, t->shape->mover != NULL,   t->shape->one_way};
    out->points.failed |= !ARRAY_APPEND(out->rings, out->ring_count, out->ring_capacity, added);
}

/* Grounds all reach the floor, so only their width tells them apart. */
static bool is_cluster(const tracer *t, const tree_item *item)
{
    gp_box box = item->box;
    double height = box.min.y == TERRAIN_FLOOR ? 0 : box.max.y - box.min.y;
    return item->height > 0 && greater(box.max.x - box.min.x, height) < CLUSTER_SIZE * t->detail;
}

static walk_choice trace_holes(void *context, const tree_item *item, size_t start)
{
    (void)start;
    tracer *t = context;
    if (!box_overlaps(item->box, t->view) || is_cluster(t, item) ||
        vec_distance(item->box.min, item->box.max) < t->detail)
        return WALK_SKIP;
    if (item->height == 0)
        trace_chain(t, &((const stored_hole *)item)->chain, true);
    return WALK_ENTER;
}

static walk_choice add_speck(traced_view *out, gp_box box)
{
    out->points.failed |= !ARRAY_APPEND(out->specks, out->speck_count, out->speck_capacity, box);
    return WALK_SKIP;
}

static walk_choice trace_shapes(void *context, const tree_item *item, size_t start)
{
    (void)start;
    tracer *t = context;
    if (!box_overlaps(item->box, t->view))
        return WALK_SKIP;
    if (is_cluster(t, item)) {
        gp_box box = item->box;
        box.min.y = greater(box.min.y, t->view.min.y - CLUSTER_SIZE * t->detail);
        return add_speck(t->out, box);
    }
    if (item->height > 0)
        return WALK_ENTER;
    const stored_shape *s = (const stored_shape *)item;
    t->shape = s;
    if (s->mover)
        return WALK_SKIP;
    if (s->outline.kind == GP_SHAPE_SOLID &&
        vec_distance(item->box.min, item->box.max) < t->speck_size)
        return add_speck(t->out, item->box);
    trace_chain(t, &s->outline, false);
    tree_walk(s->hole_tree, trace_holes, t);
    return WALK_SKIP;
}

static void trace_mover(tracer t, const mover *m)
{
    size_t first = t.out->points.count;
    t.shape = m->shape;
    t.view = mover_box(m, t.view);
    trace_chain(&t, &m->shape->outline, false);
    tree_walk(m->shape->hole_tree, trace_holes, &t);
    for (size_t i = first; i < t.out->points.count; i++)
        t.out->points.points[i] = transform_point(&m->now, t.out->points.points[i]);
}

traced_view terrain_trace_view(const gp_terrain *terrain, gp_box view, double detail,
                               double speck_size)
{
    traced_view traced = {0};
    tracer t = {.view = view, .detail = detail, .speck_size = speck_size, .out = &traced};
    tree_walk(terrain->spatial, trace_shapes, &t);
    tree_search search;
    for (const mover *m = tree_search_first(&search, terrain->moving, view); m;
         m = tree_search_next(&search))
        trace_mover(t, m);
    return traced;
}

void traced_view_free(traced_view *traced)
{
    polyline_free(&traced->points);
    free(traced->rings);
    free(traced->specks);
}
