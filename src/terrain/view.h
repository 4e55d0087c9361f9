/* Traces the outlines that are in view, at no more detail than can be seen. */
#pragma once

#include "terrain/shape.h"

/* A shape's outline is followed by those of its holes that are in view. Fill them together by the
 * even-odd rule, closing a ground's outline straight down from both ends. */
typedef struct traced_ring {
    size_t first, count; /* of the points */
    gp_shape_kind kind;  /* of the shape */
    bool is_hole, moves, one_way;
} traced_ring;

typedef struct traced_view {
    polyline points; /* its `failed` stands for the other arrays too */
    traced_ring *rings;
    gp_box *specks; /* the bounds of shapes that are too small to trace */
    size_t ring_count, ring_capacity, speck_count, speck_capacity;
} traced_view;

/* Traces what the view shows, accurate to `detail` metres (a pixel, say). Rings are whole, from
 * first point to last, but with shortcuts outside the view and across finer detail, so their size
 * depends on the view and not on the terrain. Points may lie far outside the view: clip them. A
 * solid less than `speck_size` across is a speck, as is a cluster of shapes a few times `detail`
 * across. */
traced_view terrain_trace_view(const gp_terrain *terrain, gp_box view, double detail,
                               double speck_size);
void traced_view_free(traced_view *traced);
