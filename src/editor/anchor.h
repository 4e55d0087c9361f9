/* Where the end of a stroke joins the terrain. */
#pragma once

#include "editor/polyline.h"

typedef struct anchor {
    terrain_place at; /* its id is 0 if there is nothing to join */
    gp_shape_kind kind;
    bool touching; /* the end is within reach of it; otherwise, straight above or below it */
} anchor;

/* The nearest edge of a ground or a solid within reach. Failing that, the surface straight below
 * the point, or straight above it if the point is inside a shape. */
anchor anchor_on_anything(const gp_terrain *terrain, gp_vec2 point, double reach);
/* The same, with only the outlines of grounds to choose from. */
anchor anchor_on_ground(const gp_terrain *terrain, gp_vec2 point, double reach);

/* The edge's index, plus the fraction of the edge that comes before the place. */
double position_along_ring(const gp_terrain *terrain, const terrain_place *place);
