/* Plans how an open stroke replaces the ground between its two ends. Planning changes nothing, so
 * the preview can show exactly what letting go will do. */
#pragma once

#include "editor/anchor.h"

typedef enum reshape_kind {
    RESHAPE_NOTHING,
    RESHAPE_RING,   /* both ends join one ring, of a ground, a solid or a cave */
    RESHAPE_GROUND, /* it joins two grounds, lengthens one, or is a new one */
    RESHAPE_SLAB,   /* there are only solids to join, so it is the top of a new solid */
    RESHAPE_WALL    /* it is upright and has no width, so it is a thin line */
} reshape_kind;

typedef struct reshape {
    reshape_kind kind;
    /* From the first anchor to the second: in the direction of the ring, or else left to right. */
    polyline path;
    anchor ends[2];
    /* The points removed from each anchor's ring. If both are on one ring, only [0] is used. */
    point_run replaced[2];
    double floor; /* the height of a slab's underside */
    double pixel; /* metres */
} reshape;

/* The stroke must not cross itself. An end within `reach` of an edge is pulled on to it. The caller
 * frees the plan's path. */
reshape reshape_plan(const gp_terrain *terrain, const polyline *stroke, double reach, double pixel);

/* Whether a ground's points run from left to right. */
bool ground_runs_right(const gp_terrain *terrain, gp_shape_id id);
