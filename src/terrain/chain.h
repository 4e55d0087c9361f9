/* A chain is one ring of a shape as the terrain keeps it: short chunks of points in a tree. */
#pragma once

#include "terrain/shape.h"
#include "terrain/tree.h"

/* The bottom of the walls that close a ground's two ends: below every point. */
#define TERRAIN_FLOOR (-2 * COORDINATE_LIMIT)

enum { CHUNK_POINTS = 8 };

/* It holds item.weight points, and then a copy of the next chunk's first point, so that each of its
 * own points starts an edge. The last chunk repeats its last point instead. */
typedef struct chunk {
    tree_item item;
    gp_vec2 points[];
} chunk;

typedef struct chain {
    tree_item *chunks;  /* each from malloc */
    gp_shape_kind kind; /* GP_SHAPE_SOLID for a hole */
    gp_vec2 first, last;
    double twice_area_below; /* between the edges and y = 0; its sign gives the winding */
} chain;

typedef struct edge {
    gp_vec2 a, b;
} edge;

static inline bool edge_has_length(edge e) { return e.a.x != e.b.x || e.a.y != e.b.y; }

static inline edge chunk_edge(const chunk *c, size_t index)
{
    return (edge){c->points[index], c->points[index + 1]};
}

/* Besides the edges in its chunks, a ground has a wall at each end, and a solid has an edge from
 * its last point to its first. Where there is no such edge, these give one of zero length. */
static inline edge chain_opening_edge(const chain *c)
{
    return (edge){{c->first.x, c->kind == GP_SHAPE_GROUND ? TERRAIN_FLOOR : c->first.y}, c->first};
}

static inline edge chain_closing_edge(const chain *c)
{
    if (c->kind == GP_SHAPE_GROUND)
        return (edge){c->last, {c->last.x, TERRAIN_FLOOR}};
    return (edge){c->last, c->kind == GP_SHAPE_SOLID ? c->first : c->last};
}

/* Whether what it encloses lies on the right of its edges. */
static inline bool chain_runs_clockwise(const chain *c)
{
    double closing_height = c->kind == GP_SHAPE_GROUND ? 2 * TERRAIN_FLOOR : c->first.y + c->last.y;
    return c->twice_area_below + (c->first.x - c->last.x) * closing_height >= 0;
}

static inline size_t chain_size(const chain *c) { return tree_weight(c->chunks); }

/* Replaces `removed` points, from `first` on, with `count` others. At least one must remain. False:
 * out of memory, and nothing has changed. Success leaves spares for three insertions. */
bool chain_splice(chain *c, size_t first, size_t removed, const gp_vec2 *points, size_t count,
                  tree_spares *spares);
void chain_read(const chain *c, size_t first, size_t count, gp_vec2 *points);

size_t chain_edges_above(const chain *c, gp_vec2 point);
/* Whether the edges that meet `count` points from `first` on, or the opening and closing edges,
 * cross or touch another part of the chain. When in doubt it says yes. */
bool chain_may_cross_itself(const chain *c, size_t first, size_t count);
