/* An open stroke replaces the ground between its two ends. The plan is made apart from the edit, so
 * that the preview shows exactly what letting go will do. */
#ifndef GAITPAD_EDITOR_RESHAPE_H
#define GAITPAD_EDITOR_RESHAPE_H

#include "editor/anchor.h"
#include "scene/scene.h"

typedef enum reshape_kind {
    RESHAPE_NOTHING,
    RESHAPE_RING,   /* both ends join one ring, of a ground, a solid or a cave */
    RESHAPE_GROUND, /* it joins two grounds, lengthens one, or is a new one */
    RESHAPE_SLAB,   /* there are only solids to join, so it is the top of a new solid */
    RESHAPE_WALL    /* it is upright and has no width, so it is a thin line */
} reshape_kind;

typedef struct reshape {
    reshape_kind kind;
    /* From the first anchor to the second: the way that the ring runs, or else left to right. */
    polyline path;
    anchor ends[2];
    point_run
        lost[2];  /* the points that go from each anchor's ring; only the first, if it is one */
    double floor; /* of a slab */
    double pixel;
} reshape;

/* An end within `reach` of an edge is drawn on to it. Free the plan's path. */
reshape reshape_plan(const gp_terrain *terrain, const polyline *stroke, double reach, double pixel);

/* Call it within a gesture, with the terrain as it was for the plan. */
bool reshape_apply(scene *s, const reshape *plan);

/* Whether a ground's points run from left to right. */
bool ground_runs_right(const gp_terrain *terrain, gp_shape_id id);

#endif
