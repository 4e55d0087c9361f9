/* Snaps a position to the terrain's points, to the grid, or to steps of angle. */
#pragma once

#include "editor/input.h"

typedef struct snapping {
    bool grid, points, angles; /* at first, to points only */
} snapping;

typedef enum snap_kind { SNAP_NONE, SNAP_GRID, SNAP_POINT, SNAP_ANGLE } snap_kind;

typedef struct snap_result {
    gp_vec2 place;
    snap_kind kind;
} snap_result;

struct selection;

/* The pointer gives the zoom and the modifier keys. The `moving` points are not snapped to. Angles
 * are measured from `from`, unless it is NULL. */
snap_result snap_position(const gp_terrain *terrain, snapping snap, pointer p,
                          const struct selection *moving, gp_vec2 place, const gp_vec2 *from);

/* The grid's spacing at this zoom, in metres: 1, 2 or 5 times a power of ten. */
double editor_grid_spacing(double pixel);
