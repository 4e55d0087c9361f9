/* Rays against a terrain.
 *
 * Each vertex is put on one side of the ray's line, or on it, by one sum that both of its edges
 * share. They cannot disagree about it, so no ray slips between them. */
#include "base/vec.h"
#include "terrain/store.h"

typedef struct cast {
    gp_vec2 from, along;
    double fraction; /* of the nearest hit so far; 1 before any */
    bool hit;
    gp_vec2 point, normal;
    int surface;
    const stored_shape *shape; /* the one being tested */
} cast;

static inline double side_of(const cast *c, gp_vec2 point)
{
    return vec_cross(c->along, vec_sub(point, c->from));
}

/* At a vertex, the edge that faces the ray more squarely wins, whichever was tested first. */
static bool wins_tie(const cast *c, gp_vec2 normal)
{
    double lead = vec_dot(c->normal, c->along) - vec_dot(normal, c->along);
    if (lead == 0)
        lead = vec_cross(normal, c->normal);
    return lead != 0 ? lead > 0 : c->shape->surface > c->surface;
}

/* For an edge that has its ends on opposite sides of the ray's line, or on it. */
static inline void meet_edge(cast *c, edge e)
{
    double side_a = side_of(c, e.a), side_b = side_of(c, e.b);
    if (side_a == side_b)
        return;
    gp_vec2 along = vec_sub(e.b, e.a);
    gp_vec2 point = vec_along(e.a, along, side_a / (side_a - side_b));
    double fraction = vec_dot(vec_sub(point, c->from), c->along) / vec_dot(c->along, c->along);
    if (!(fraction >= 0 && fraction <= c->fraction))
        return;
    gp_vec2 normal = vec_scale(vec_left(along), copysign(1, side_b - side_a) / vec_length(along));
    if (fraction == c->fraction && c->hit && !wins_tie(c, normal))
        return;
    c->hit = true;
    c->fraction = fraction;
    c->point = point;
    c->normal = normal;
    c->surface = c->shape->surface;
}

static void test_edge(cast *c, edge e)
{
    if (side_of(c, e.a) * side_of(c, e.b) <= 0)
        meet_edge(c, e);
}

static void test_ends(cast *c, const chain *ring)
{
    /* A wall is very long, so measure both from the top. */
    test_edge(c, (edge){ring->first, chain_opening_edge(ring).a});
    test_edge(c, chain_closing_edge(ring));
}

static inline void test_chunk(cast *c, const chunk *piece)
{
    /* Finding the crossings as bits spares the processor a guess for each edge. */
    unsigned crossed = 0;
    double side = side_of(c, piece->points[piece->item.weight]);
    for (unsigned i = piece->item.weight; i-- > 0;) {
        double next_side = side;
        side = side_of(c, piece->points[i]);
        crossed = 2 * crossed + (side * next_side <= 0);
    }
    for (; crossed; crossed &= crossed - 1)
        meet_edge(c, chunk_edge(piece, (size_t)__builtin_ctz(crossed)));
}

/* ---- A short ray: test all that touches its box ---- */

/* Past this many shapes and chunks, it pays to go nearest first. */
enum { SHORT_RAY_BUDGET = 12 };

static inline bool test_chain_in_box(cast *c, const chain *ring, gp_box box, int *budget)
{
    /* Far from both ends of a ground, as most rays are, there is no wall to test. */
    if (ring->kind != GP_SHAPE_GROUND || box.min.x <= ring->first.x || ring->last.x <= box.max.x)
        test_ends(c, ring);
    tree_search search;
    for (const chunk *piece = tree_search_first(&search, ring->chunks, box); piece;
         piece = tree_search_next(&search)) {
        if (--*budget < 0)
            return false;
        test_chunk(c, piece);
    }
    return --*budget >= 0;
}

/* False if it gave up. */
static inline bool cast_short(cast *c, const gp_terrain *terrain, gp_box box)
{
    int budget = SHORT_RAY_BUDGET;
    tree_search shapes, holes;
    for (c->shape = tree_search_first(&shapes, terrain->by_place, box); c->shape;
         c->shape = tree_search_next(&shapes)) {
        const stored_hole *hole = tree_search_first(&holes, c->shape->holes_by_place, box);
        for (const chain *ring = &c->shape->outline;; hole = tree_search_next(&holes)) {
            if (!test_chain_in_box(c, ring, box, &budget))
                return false;
            if (!hole)
                break;
            ring = &hole->chain;
        }
    }
    return true;
}

/* ---- A long ray: take boxes in the order in which it enters them ---- */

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

static double entry_fraction(void *context, gp_box box)
{
    const cast *c = context;
    box = box_grown(box, 1e-6); /* so that rounding never hides a vertex on the box's side */
    double enter = 0, leave = 1;
    clip_to_slab(c->from.x, c->along.x, box.min.x, box.max.x, &enter, &leave);
    clip_to_slab(c->from.y, c->along.y, box.min.y, box.max.y, &enter, &leave);
    return enter <= leave ? enter : INFINITY;
}

static void examine_chunk(void *context, const tree_item *item, size_t start)
{
    (void)start;
    test_chunk(context, (const chunk *)item);
}

static void seek_in_chain(cast *c, const chain *ring)
{
    test_ends(c, ring);
    tree_seek(ring->chunks, &(tree_seeker){c, entry_fraction, examine_chunk, &c->fraction});
}

static void examine_hole(void *context, const tree_item *item, size_t start)
{
    (void)start;
    seek_in_chain(context, &((const stored_hole *)item)->chain);
}

static void examine_shape(void *context, const tree_item *item, size_t start)
{
    (void)start;
    cast *c = context;
    c->shape = (const stored_shape *)item;
    seek_in_chain(c, &c->shape->outline);
    tree_seek(c->shape->holes_by_place,
              &(tree_seeker){c, entry_fraction, examine_hole, &c->fraction});
}

gp_ray_hit gp_terrain_cast_ray(const gp_terrain *terrain, gp_vec2 from, gp_vec2 to)
{
    cast c = {.from = from, .along = vec_sub(to, from), .fraction = 1};
    if (terrain && vec_finite(c.along) && !cast_short(&c, terrain, box_of(from, to)))
        tree_seek(terrain->by_place,
                  &(tree_seeker){&c, entry_fraction, examine_shape, &c.fraction});
    if (!c.hit)
        return (gp_ray_hit){.point = to, .fraction = 1};
    return (gp_ray_hit){c.point, c.normal, c.fraction, c.surface, true};
}
