/* Casts rays against a terrain.
 *
 * Each vertex is put on one side of the ray's line, or on it, by a calculation that both of its
 * edges share. They cannot disagree about it, so no ray slips between them. */
#include "terrain/store.h"

typedef struct ray {
    gp_vec2 from, along;
    double fraction; /* of the nearest hit so far; 1 before any */
    bool hit;
    gp_vec2 point, normal;
    int surface;
    const stored_shape *shape; /* the one being tested */
} ray;

static inline double side_of(const ray *r, gp_vec2 point)
{
    return vec_cross(r->along, vec_sub(point, r->from));
}

/* At a vertex, the edge that faces the ray more squarely wins, whichever was tested first. */
static bool wins_tie(const ray *r, gp_vec2 normal)
{
    double lead = vec_dot(r->normal, r->along) - vec_dot(normal, r->along);
    if (lead == 0)
        lead = vec_cross(normal, r->normal);
    return lead != 0 ? lead > 0 : r->shape->surface > r->surface;
}

/* For an edge that has its ends on opposite sides of the ray's line, or on it. */
static inline void meet_edge(ray *r, edge e)
{
    double side_a = side_of(r, e.a), side_b = side_of(r, e.b);
    if (side_a == side_b)
        return;
    gp_vec2 along = vec_sub(e.b, e.a);
    gp_vec2 point = vec_along(e.a, along, side_a / (side_a - side_b));
    double fraction = vec_dot(vec_sub(point, r->from), r->along) / vec_dot(r->along, r->along);
    if (!(fraction >= 0 && fraction <= r->fraction))
        return;
    gp_vec2 normal = vec_scale(vec_left(along), copysign(1, side_b - side_a) / vec_length(along));
    if (fraction == r->fraction && r->hit && !wins_tie(r, normal))
        return;
    r->hit = true;
    r->fraction = fraction;
    r->point = point;
    r->normal = normal;
    r->surface = r->shape->surface;
}

static void test_edge(ray *r, edge e)
{
    if (side_of(r, e.a) * side_of(r, e.b) <= 0)
        meet_edge(r, e);
}

static void test_ends(ray *r, const chain *ring)
{
    /* A wall is very long, so both are measured from the top, for precision. */
    test_edge(r, (edge){ring->first, chain_opening_edge(ring).a});
    test_edge(r, chain_closing_edge(ring));
}

static inline void test_chunk(ray *r, const chunk *piece)
{
    /* Collecting the crossed edges as bits avoids an unpredictable branch for each. */
    unsigned crossed = 0;
    double side = side_of(r, piece->points[piece->item.weight]);
    for (unsigned i = piece->item.weight; i-- > 0;) {
        double next_side = side;
        side = side_of(r, piece->points[i]);
        crossed = 2 * crossed + (side * next_side <= 0);
    }
    for (; crossed; crossed &= crossed - 1)
        meet_edge(r, chunk_edge(piece, (size_t)__builtin_ctz(crossed)));
}

/* ---- A short ray: test all that touches its box ---- */

/* Past this many shapes and chunks, it pays to go nearest first. */
enum { SHORT_RAY_BUDGET = 12 };

static inline bool test_chain_in_box(ray *r, const chain *ring, gp_box box, int *budget)
{
    /* Far from both ends of a ground, as most rays are, there is no wall to test. */
    if (ring->kind != GP_SHAPE_GROUND || box.min.x <= ring->first.x || ring->last.x <= box.max.x)
        test_ends(r, ring);
    tree_search search;
    for (const chunk *piece = tree_search_first(&search, ring->chunks, box); piece;
         piece = tree_search_next(&search)) {
        if (--*budget < 0)
            return false;
        test_chunk(r, piece);
    }
    return --*budget >= 0;
}

/* False if the budget ran out before all was tested. */
static inline bool cast_short_ray(ray *r, const gp_terrain *terrain, gp_box box)
{
    int budget = SHORT_RAY_BUDGET;
    tree_search shapes, holes;
    for (r->shape = tree_search_first(&shapes, terrain->spatial, box); r->shape;
         r->shape = tree_search_next(&shapes)) {
        if (r->shape->mover)
            continue;
        const stored_hole *hole = tree_search_first(&holes, r->shape->hole_tree, box);
        for (const chain *ring = &r->shape->outline;; hole = tree_search_next(&holes)) {
            if (!test_chain_in_box(r, ring, box, &budget))
                return false;
            if (!hole)
                break;
            ring = &hole->chain;
        }
    }
    return true;
}

/* ---- A long ray: take boxes in the order in which it enters them ---- */

/* Narrows [enter, leave] to the fractions of the ray that lie between min and max on one axis. */
static void clip_to_slab(double from, double along, double min, double max, double *enter,
                         double *leave)
{
    if (along != 0) {
        double at_min = (min - from) / along, at_max = (max - from) / along;
        *enter = greater(*enter, lesser(at_min, at_max));
        *leave = lesser(*leave, greater(at_min, at_max));
    } else if (from < min || from > max) {
        *enter = INFINITY;
    }
}

/* Metres added round a box, so that rounding never hides a vertex on its side. */
static const double ROUNDING_MARGIN = 1e-6;

static double entry_fraction(void *context, gp_box box)
{
    const ray *r = context;
    box = box_grown(box, ROUNDING_MARGIN);
    double enter = 0, leave = 1;
    clip_to_slab(r->from.x, r->along.x, box.min.x, box.max.x, &enter, &leave);
    clip_to_slab(r->from.y, r->along.y, box.min.y, box.max.y, &enter, &leave);
    return enter <= leave ? enter : INFINITY;
}

static void examine_chunk(void *context, const tree_item *item, size_t start)
{
    (void)start;
    test_chunk(context, (const chunk *)item);
}

static void search_chain(ray *r, const chain *ring)
{
    test_ends(r, ring);
    tree_search_best_first(ring->chunks,
                           &(best_first_search){r, entry_fraction, examine_chunk, &r->fraction});
}

static void examine_hole(void *context, const tree_item *item, size_t start)
{
    (void)start;
    search_chain(context, &((const stored_hole *)item)->chain);
}

static void search_shape(ray *r, const stored_shape *s)
{
    r->shape = s;
    search_chain(r, &s->outline);
    tree_search_best_first(s->hole_tree,
                           &(best_first_search){r, entry_fraction, examine_hole, &r->fraction});
}

static void examine_shape(void *context, const tree_item *item, size_t start)
{
    (void)start;
    if (!((const stored_shape *)item)->mover)
        search_shape(context, (const stored_shape *)item);
}

static void examine_mover(void *context, const tree_item *item, size_t start)
{
    (void)start;
    ray *r = context;
    const mover *m = (const mover *)item;
    transform back = transform_inverse(&m->now);
    ray own = {transform_point(&back, r->from), vec_rotate(r->along, back.turn),
               .fraction = r->fraction};
    search_shape(&own, m->shape);
    if (own.hit)
        *r = (ray){r->from,
                   r->along,
                   own.fraction,
                   true,
                   transform_point(&m->now, own.point),
                   vec_rotate(own.normal, m->now.turn),
                   own.surface,
                   m->shape};
}

gp_ray_hit gp_terrain_cast_ray(const gp_terrain *terrain, gp_vec2 from, gp_vec2 to)
{
    ray r = {.from = from, .along = vec_sub(to, from), .fraction = 1};
    if (terrain && vec_finite(r.along) && !cast_short_ray(&r, terrain, box_of(from, to)))
        tree_search_best_first(
            terrain->spatial, &(best_first_search){&r, entry_fraction, examine_shape, &r.fraction});
    if (terrain && terrain->moving && vec_finite(r.along))
        tree_search_best_first(
            terrain->moving, &(best_first_search){&r, entry_fraction, examine_mover, &r.fraction});
    if (!r.hit)
        return (gp_ray_hit){.point = to, .fraction = 1};
    return (gp_ray_hit){r.point, r.normal, r.fraction, r.surface, true};
}
