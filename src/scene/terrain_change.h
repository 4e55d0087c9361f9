/* The smallest edits of a terrain. Each holds only the points that it touches, before and after, so
 * it can be applied or reverted. */
#pragma once

#include "terrain/terrain.h"

typedef enum change_kind {
    CHANGE_POINTS, /* from point `at` on, a ring's old points are replaced by the new */
    CHANGE_SHAPE,  /* a shape without holes appears, with the new points */
    CHANGE_HOLE    /* a ring appears in a shape, with the new points */
} change_kind;

typedef struct terrain_change {
    int references; /* it is freed when the last is released */
    change_kind kind;
    gp_shape_id shape;
    gp_shape_kind shape_kind;
    int surface;
    bool one_way;
    gp_motion motion;
    size_t ring; /* 0 is the outline, and the holes follow */
    size_t at, old_count, new_count;
    gp_vec2 points[]; /* the old, then the new */
} terrain_change;

/* A copy of `header` with one reference, for the caller to fill in its points; or NULL. */
terrain_change *terrain_change_create(const terrain_change *header);
void terrain_change_release(terrain_change *change);

/* False, with nothing changed, if it does not fit the terrain or memory runs out. */
bool terrain_change_apply(const terrain_change *change, bool forwards, gp_terrain *terrain);
