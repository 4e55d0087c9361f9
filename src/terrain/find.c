#include "terrain/find.h"

#include "terrain/store.h"
#include "terrain/terrain.h"

bool terrain_shape_contains(const gp_terrain *terrain, gp_shape_id id, gp_vec2 point)
{
    const stored_shape *s = stored_shape_find(terrain, id);
    return s && stored_shape_edges_above(s, point) % 2 == 1;
}

gp_shape_id terrain_shape_containing(const gp_terrain *terrain, gp_vec2 point)
{
    point.y = greater(point.y, TERRAIN_FLOOR);
    tree_search search;
    for (const stored_shape *s =
             tree_search_first(&search, terrain->spatial, (gp_box){point, point});
         s; s = tree_search_next(&search))
        if (!s->mover && stored_shape_edges_above(s, point) % 2 == 1)
            return s->spatial.tie_break;
    for (const mover *m = tree_search_first(&search, terrain->moving, (gp_box){point, point}); m;
         m = tree_search_next(&search)) {
        transform back = transform_inverse(&m->now);
        if (stored_shape_edges_above(m->shape, transform_point(&back, point)) % 2 == 1)
            return m->spatial.tie_break;
    }
    return 0;
}

bool terrain_top(const gp_terrain *terrain, double x, double *y)
{
    gp_box all = terrain_bounds(terrain);
    gp_ray_hit top = gp_terrain_cast_ray(terrain, vec(x, all.max.y + 1), vec(x, all.min.y - 1));
    if (top.hit)
        *y = top.point.y;
    return top.hit;
}

/* ---- All in a box ---- */

void terrain_visit_shapes(const gp_terrain *terrain, gp_box box, shape_visitor *visit,
                          void *context)
{
    tree_search search;
    for (const stored_shape *s = tree_search_first(&search, terrain->spatial, box); s;
         s = tree_search_next(&search)) {
        shape_info info = stored_shape_info(s);
        if (box_overlaps(s->spatial.item.box, box) && !visit(context, &info))
            return;
    }
}

/* One of the two visitors is set. */
typedef struct box_query {
    gp_box box;
    point_visitor *visit_point;
    edge_visitor *visit_edge;
    void *context;
    terrain_place place;
    bool present;         /* movers are visited where they are now */
    const transform *now; /* of the one being visited */
} box_query;

static bool visit_edge_or_start(box_query *q, size_t index, edge e)
{
    q->place.index = index;
    q->place.point = e.a;
    if (q->visit_point)
        return !box_overlaps(box_of(e.a, e.a), q->box) || q->visit_point(q->context, &q->place);
    if (!edge_has_length(e) || !box_overlaps(box_of(e.a, e.b), q->box))
        return true;
    q->place.point = q->now ? transform_point(q->now, e.a) : e.a;
    return q->visit_edge(q->context, &q->place, q->now ? transform_point(q->now, e.b) : e.b);
}

static walk_choice visit_chunks(void *context, const tree_item *item, size_t start)
{
    box_query *q = context;
    if (!box_overlaps(item->box, q->box))
        return WALK_SKIP;
    for (size_t i = 0; item->height == 0 && i < item->weight; i++)
        if (!visit_edge_or_start(q, start + i, chunk_edge((const chunk *)item, i)))
            return WALK_STOP;
    return WALK_ENTER;
}

static bool visit_chain(box_query *q, const chain *c, size_t ring_index)
{
    q->place.ring_index = ring_index;
    if (!tree_walk(c->chunks, visit_chunks, q))
        return false;
    return !q->visit_edge || c->kind != GP_SHAPE_SOLID ||
           visit_edge_or_start(q, chain_size(c) - 1, chain_closing_edge(c));
}

static bool visit_shape(box_query *q, const stored_shape *s)
{
    tree_search holes;
    q->place.id = s->spatial.tie_break;
    bool going = visit_chain(q, &s->outline, 0);
    for (const stored_hole *hole = tree_search_first(&holes, s->hole_tree, q->box); hole && going;
         hole = tree_search_next(&holes))
        going = visit_chain(q, &hole->chain, hole->spatial.tie_break);
    return going;
}

static void visit_all(box_query *q, const gp_terrain *terrain)
{
    tree_search shapes;
    gp_box box = q->box;
    for (const stored_shape *s = tree_search_first(&shapes, terrain->spatial, box); s;
         s = tree_search_next(&shapes))
        if (!(q->present && s->mover) && !visit_shape(q, s))
            return;
    for (const mover *m = tree_search_first(&shapes, q->present ? terrain->moving : NULL, box); m;
         m = tree_search_next(&shapes)) {
        q->now = &m->now;
        q->box = mover_box(m, box);
        if (!visit_shape(q, m->shape))
            return;
    }
}

void terrain_visit_points(const gp_terrain *terrain, gp_box box, point_visitor *visit,
                          void *context)
{
    visit_all(&(box_query){.box = box, .visit_point = visit, .context = context}, terrain);
}

void terrain_visit_edges(const gp_terrain *terrain, gp_box box, edge_visitor *visit, void *context)
{
    visit_all(&(box_query){.box = box, .visit_edge = visit, .context = context}, terrain);
}

void terrain_visit_present_edges(const gp_terrain *terrain, gp_box box, edge_visitor *visit,
                                 void *context)
{
    visit_all(&(box_query){.box = box, .visit_edge = visit, .context = context, .present = true},
              terrain);
}

void terrain_visit_movers(const gp_terrain *terrain, gp_box box, shape_visitor *visit,
                          void *context)
{
    tree_search search;
    for (const mover *m = tree_search_first(&search, terrain->moving, box); m;
         m = tree_search_next(&search)) {
        shape_info info = stored_shape_info(m->shape);
        if (!visit(context, &info))
            return;
    }
}

/* ---- The nearest ---- */

typedef struct nearest_query {
    gp_vec2 to;
    bool edges; /* else only the points count */
    bool skips_movers;
    double distance; /* of `best`; at first, the radius */
    terrain_place place, best;
} nearest_query;

static double distance_to_box(void *context, gp_box box)
{
    gp_vec2 to = ((const nearest_query *)context)->to;
    return vec_distance(to,
                        vec(clamp(to.x, box.min.x, box.max.x), clamp(to.y, box.min.y, box.max.y)));
}

/* At equal distance the newer shape wins, since it is drawn on top, and then the earlier point. */
static bool wins_tie(const terrain_place *a, const terrain_place *b)
{
    if (a->id != b->id)
        return a->id > b->id;
    return a->ring_index != b->ring_index ? a->ring_index < b->ring_index : a->index < b->index;
}

static void consider_edge(nearest_query *q, size_t index, edge e)
{
    if (q->edges && !edge_has_length(e))
        return;
    q->place.index = index;
    q->place.point = q->edges ? segment_nearest(e.a, e.b, q->to) : e.a;
    double distance = vec_distance(q->place.point, q->to);
    if (distance < q->distance || (distance == q->distance && wins_tie(&q->place, &q->best))) {
        q->distance = distance;
        q->best = q->place;
    }
}

static void consider_chunk(void *context, const tree_item *item, size_t start)
{
    for (size_t i = 0; i < item->weight; i++)
        consider_edge(context, start + i, chunk_edge((const chunk *)item, i));
}

static void consider_chain(nearest_query *q, const chain *c, size_t ring_index)
{
    q->place.ring_index = ring_index;
    tree_search_best_first(c->chunks,
                           &(best_first_search){q, distance_to_box, consider_chunk, &q->distance});
    if (c->kind == GP_SHAPE_SOLID)
        consider_edge(q, chain_size(c) - 1, chain_closing_edge(c));
}

static void consider_hole(void *context, const tree_item *item, size_t start)
{
    (void)start;
    const stored_hole *hole = (const stored_hole *)item;
    consider_chain(context, &hole->chain, hole->spatial.tie_break);
}

static void consider_shape(void *context, const tree_item *item, size_t start)
{
    (void)start;
    nearest_query *q = context;
    const stored_shape *s = (const stored_shape *)item;
    if (s->mover && q->skips_movers)
        return;
    q->place.id = s->spatial.tie_break;
    consider_chain(q, &s->outline, 0);
    tree_search_best_first(s->hole_tree,
                           &(best_first_search){q, distance_to_box, consider_hole, &q->distance});
}

static bool find_nearest(nearest_query *q, const gp_terrain *terrain, terrain_place *found)
{
    if (vec_finite(q->to))
        tree_search_best_first(
            terrain->spatial,
            &(best_first_search){q, distance_to_box, consider_shape, &q->distance});
    if (q->best.id)
        *found = q->best;
    return q->best.id != 0;
}

bool terrain_nearest_point(const gp_terrain *terrain, gp_vec2 to, double radius,
                           terrain_place *found)
{
    return find_nearest(&(nearest_query){.to = to, .distance = radius}, terrain, found);
}

bool terrain_nearest_edge(const gp_terrain *terrain, gp_vec2 to, double radius,
                          terrain_place *found)
{
    return find_nearest(&(nearest_query){.to = to, .edges = true, .distance = radius}, terrain,
                        found);
}

double terrain_clearance(const gp_terrain *terrain, gp_vec2 from, double most)
{
    nearest_query q = {.to = from, .edges = true, .skips_movers = true, .distance = most};
    find_nearest(&q, terrain, &q.best);
    q.skips_movers = false;
    tree_search search;
    for (const mover *m = tree_search_first(&search, terrain->moving, box_around(from, most)); m;
         m = tree_search_next(&search)) {
        transform back = transform_inverse(&m->now);
        q.to = transform_point(&back, from);
        consider_shape(&q, &m->shape->spatial.item, 0);
    }
    return q.distance;
}
