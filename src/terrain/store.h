/* How a terrain is laid out, for the files that implement it: a tree of shapes, each with a tree of
 * holes, and each ring a tree of chunks. The order in every tree follows from the content alone, so
 * queries answer the same whatever edits led there. */
#ifndef GAITPAD_TERRAIN_STORE_H
#define GAITPAD_TERRAIN_STORE_H

#include "terrain/chain.h"

typedef struct stored_hole {
    sorted_item by_place; /* its tie is its ring index */
    chain chain;
} stored_hole;

typedef struct stored_shape {
    sorted_item by_place; /* its box takes in a ground's walls; its tie is the id */
    chain outline;
    int surface;
    bool tangled; /* the outline may cross itself, so its winding says little */
    tree_item *holes_by_place;
    stored_hole **holes; /* in ring order */
    size_t hole_count, hole_capacity, point_count;
    sorted_item by_id; /* its box is that of the points */
} stored_shape;

struct gp_terrain {
    tree_item *by_place, *by_id;
    size_t point_count;
    uint64_t revision;
    gp_shape_id last_id;
    tree_spares spares;
};

static inline stored_shape *shape_holding(const void *by_id)
{
    return (stored_shape *)((const char *)by_id - offsetof(stored_shape, by_id));
}

/* These give NULL if there is no such thing. */
stored_shape *stored_shape_find(const gp_terrain *terrain, gp_shape_id id);
chain *stored_shape_ring(stored_shape *s, size_t ring_index);

shape_info stored_shape_info(const stored_shape *s);
bool stored_shape_contains(const stored_shape *s, gp_vec2 point);

#endif
