/* A shape as the terrain keeps it: a chain for its outline, and a tree of holes. The arguments of
 * an edit must be valid. One that returns false has run out of memory and changed nothing. */
#pragma once

#include "terrain/chain.h"

typedef struct stored_hole {
    sorted_item spatial; /* its entry in the shape's hole_tree; tie_break is its ring index */
    chain chain;
} stored_hole;

/* What a shape has once it moves. Its points stay as they were given. */
typedef struct mover {
    sorted_item
        spatial; /* its entry in the terrain's tree of movers, with the box where it is now */
    struct mover *previous, *next;
    struct stored_shape *shape;
    gp_motion motion;
    gp_placement placement;
    transform now;
} mover;

typedef struct stored_shape {
    /* Its entry in the terrain's spatial tree. The box includes a ground's walls, and tie_break is
     * the shape's id. */
    sorted_item spatial;
    chain outline;
    int surface;
    bool may_cross_itself; /* if so, the outline's winding does not tell which side is solid */
    bool one_way;
    mover *mover; /* or NULL */
    tree_item *hole_tree;
    stored_hole **holes; /* in ring order */
    size_t hole_count, hole_capacity;
    sorted_item by_id; /* its entry in the terrain's id tree; the box is that of the points */
} stored_shape;

/* NULL: out of memory. */
stored_shape *stored_shape_create(const shape *from, gp_shape_id id, tree_spares *spares);
bool stored_shape_make_mover(stored_shape *s, const gp_motion *motion);
void stored_shape_destroy(void *item);

bool stored_shape_splice(stored_shape *s, size_t ring_index, size_t first, size_t removed,
                         const gp_vec2 *points, size_t count, tree_spares *spares);
bool stored_shape_insert_hole(stored_shape *s, size_t ring_index, const gp_vec2 *points,
                              size_t count, tree_spares *spares);
void stored_shape_remove_hole(stored_shape *s, size_t ring_index);

/* NULL if the shape is NULL or has no such ring. */
chain *stored_shape_ring(stored_shape *s, size_t ring_index);
shape_info stored_shape_info(const stored_shape *s);
/* The count is odd if the point is inside. */
size_t stored_shape_edges_above(const stored_shape *s, gp_vec2 point);

/* A box in the mover's own frame that covers what it has in this box of the world. */
static inline gp_box mover_box(const mover *m, gp_box box)
{
    const double ROUNDING = 1e-6; /* metres */
    transform back = transform_inverse(&m->now);
    return box_grown(transform_box(&back, box_overlap(box, m->spatial.item.box)), ROUNDING);
}
