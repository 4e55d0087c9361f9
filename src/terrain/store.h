/* How a terrain is laid out: a tree of shapes, each with a tree of holes, and each ring a tree of
 * chunks. The order in every tree depends only on the content, so queries answer the same whatever
 * edits led there. */
#pragma once

#include "terrain/stored_shape.h"

struct gp_terrain {
    tree_item *spatial, *by_id; /* the same shapes, sorted by position and by id */
    tree_item *moving;          /* the movers, by where they are now */
    mover *movers;              /* the same, as a list */
    double time;                /* as last set */
    uint64_t revision;
    gp_shape_id last_id;
    tree_spares spares;
};

static inline stored_shape *shape_of_id_item(const void *by_id)
{
    return (stored_shape *)((const char *)by_id - offsetof(stored_shape, by_id));
}

/* NULL if there is no terrain or no such shape. */
static inline stored_shape *stored_shape_find(const gp_terrain *terrain, gp_shape_id id)
{
    const sorted_item *found = terrain ? tree_find(terrain->by_id, id) : NULL;
    return found ? shape_of_id_item(found) : NULL;
}

/* These keep a shape's mover, if it has one, in the terrain's tree and list. */
void movers_add(gp_terrain *terrain, const stored_shape *s);
void movers_remove(gp_terrain *terrain, const stored_shape *s);
