/* The terrain as creatures see it: the edges in a box, an inside test, and where its shapes are. */
#include "terrain/find.h"
#include "terrain/store.h"
#include "terrain/terrain.h"

/* How far beside an edge to look for its solid side: well under the micrometre between points. */
static const double SIDE_PROBE_METRES = 1e-7;
/* The probe keeps this far from the ends of the edge, where the neighbouring edges are. */
static const double END_MARGIN_METRES = 0.01;

/* The edges that a query's probes may cross in one shape: so many, and so many more for each edge.
 * In a tangle each probe crosses much of the shape, which would make a query quadratic. Chunks read
 * would be a truer cost, but depend on the order of edits, which a replay must not. */
enum { PROBE_ALLOWANCE = 2048, PROBE_ALLOWANCE_PER_EDGE = 2 };

typedef struct edge_query {
    gp_box box; /* in the frame of the shape */
    gp_edge_visitor *visit;
    void *context;
    const stored_shape *shape;
    /* In a simple outline the winding tells which side is solid, and `backwards` is set if that is
     * the left. With holes or crossings each edge is probed, while the allowance lasts. */
    bool must_probe, backwards;
    ptrdiff_t allowance;
} edge_query;

static bool solid_is_on_left(edge_query *q, edge e)
{
    /* The side can change where edges cross, so probe near the middle of the query's box. */
    gp_vec2 along = vec_sub(e.b, e.a);
    gp_vec2 wanted = vec_mix(q->box.min, q->box.max, 0.5);
    double length = vec_length(along), margin = lesser(0.5, END_MARGIN_METRES / length);
    double share = vec_finite(wanted) ? vec_dot(vec_sub(wanted, e.a), along) / square(length) : 0.5;
    gp_vec2 on_edge = vec_along(e.a, along, clamp(share, margin, 1 - margin));
    size_t crossed = stored_shape_edges_above(
        q->shape, vec_along(on_edge, vec_left(along), SIDE_PROBE_METRES / length));
    q->allowance -= (ptrdiff_t)crossed;
    return crossed % 2 == 1;
}

static inline bool is_wanted(edge e, const gp_box *box)
{
    gp_box own = box_of(e.a, e.b);
    /* & and not &&: one branch is quicker than five that are hard to predict. */
    return (own.min.x <= box->max.x) & (box->min.x <= own.max.x) & (own.min.y <= box->max.y) &
           (box->min.y <= own.max.y);
}

static inline void report_edge(edge_query *q, edge e)
{
    if (!edge_has_length(e))
        return;
    q->allowance += PROBE_ALLOWANCE_PER_EDGE;
    bool backwards = q->must_probe && q->allowance > 0 ? solid_is_on_left(q, e) : q->backwards;
    const stored_shape *s = q->shape;
    gp_edge found = {backwards ? e.b : e.a,
                     backwards ? e.a : e.b,
                     s->surface,
                     s->mover || s->one_way ? s->spatial.tie_break : 0,
                     s->outline.kind == GP_SHAPE_LINE,
                     s->one_way};
    if (s->mover) {
        found.a = transform_point(&s->mover->now, found.a);
        found.b = transform_point(&s->mover->now, found.b);
    }
    q->visit(q->context, &found);
}

static void report_chain(edge_query *q, const chain *c)
{
    if (is_wanted(chain_opening_edge(c), &q->box))
        report_edge(q, chain_opening_edge(c));
    tree_search search;
    for (const chunk *piece = tree_search_first(&search, c->chunks, q->box); piece;
         piece = tree_search_next(&search))
        for (size_t i = 0; i < piece->item.weight; i++)
            if (is_wanted(chunk_edge(piece, i), &q->box))
                report_edge(q, chunk_edge(piece, i));
    if (is_wanted(chain_closing_edge(c), &q->box))
        report_edge(q, chain_closing_edge(c));
}

static inline void report_shape(edge_query *q, const stored_shape *s)
{
    tree_search holes;
    const stored_hole *hole = tree_search_first(&holes, s->hole_tree, q->box);
    q->shape = s;
    q->allowance = PROBE_ALLOWANCE;
    q->must_probe = s->may_cross_itself || s->hole_count > 0;
    q->backwards = s->outline.kind != GP_SHAPE_LINE && !chain_runs_clockwise(&s->outline);
    report_chain(q, &s->outline);
    for (; hole; hole = tree_search_next(&holes)) {
        q->backwards = chain_runs_clockwise(&hole->chain);
        report_chain(q, &hole->chain);
    }
}

static void visit_edges(void *context, const gp_box *box, gp_edge_visitor *visit,
                        void *visit_context)
{
    const gp_terrain *terrain = context;
    edge_query q = {.box = *box, .visit = visit, .context = visit_context};
    tree_search shapes;
    for (const stored_shape *s = tree_search_first(&shapes, terrain->spatial, *box); s;
         s = tree_search_next(&shapes))
        if (!s->mover)
            report_shape(&q, s);
    if (!terrain->moving)
        return;
    for (const mover *m = tree_search_first(&shapes, terrain->moving, *box); m;
         m = tree_search_next(&shapes)) {
        q.box = mover_box(m, *box);
        report_shape(&q, m->shape);
    }
}

static bool is_inside(void *context, const gp_vec2 *point)
{
    return terrain_shape_containing(context, *point) != 0;
}

static uint64_t revision(void *context) { return terrain_revision(context); }

static bool find_placement(void *context, uint32_t id, gp_placement *placement)
{
    const stored_shape *s = stored_shape_find(context, id);
    if (s && s->mover)
        *placement = s->mover->placement;
    return s && s->mover;
}

gp_ground_source terrain_source(gp_terrain *terrain)
{
    return (gp_ground_source){
        sizeof(gp_ground_source), terrain, visit_edges, is_inside, revision, find_placement};
}

/* ---- The same as a gp_ground ---- */

typedef struct segment_reader {
    gp_segment_visitor *visit;
    void *context;
} segment_reader;

static void read_as_segment(void *context, const gp_edge *e)
{
    const segment_reader *reader = context;
    reader->visit(reader->context, &(gp_segment){e->a, e->b, e->surface, e->thin});
}

static void visit_segments(void *context, gp_box box, gp_segment_visitor *visit,
                           void *visit_context)
{
    visit_edges(context, &box, read_as_segment, &(segment_reader){visit, visit_context});
}

static bool contains(void *context, gp_vec2 point) { return is_inside(context, &point); }

gp_ground gp_default_ground(void) { return (gp_ground){.size = sizeof(gp_ground)}; }

gp_ground gp_terrain_ground(gp_terrain *terrain)
{
    if (!terrain)
        return gp_default_ground();
    return (gp_ground){sizeof(gp_ground), terrain, visit_segments, contains, revision};
}

gp_terrain *terrain_of_ground(const gp_ground *ground)
{
    bool own = ground->segments == visit_segments && ground->inside == contains &&
               ground->revision == revision;
    return own ? ground->context : NULL;
}
