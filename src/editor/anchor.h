/* Where the end of a stroke joins the terrain. */
#ifndef GAITPAD_EDITOR_ANCHOR_H
#define GAITPAD_EDITOR_ANCHOR_H

#include "editor/polyline.h"

typedef struct anchor {
    terrain_place at; /* its id is 0 if there is nothing to join */
    gp_shape_kind kind;
    bool touching; /* the end is on it, or near enough; else straight above or below it */
} anchor;

/* The nearest edge of a ground or a solid within reach. Failing that, the surface that the point is
 * over or, if it is buried, under. */
anchor anchor_on_anything(const gp_terrain *terrain, gp_vec2 point, double reach);
/* The same, with only the outlines of grounds to choose from. */
anchor anchor_on_ground(const gp_terrain *terrain, gp_vec2 point, double reach);

/* The edge's index, plus the share of the edge that comes before the place. */
double place_along_ring(const gp_terrain *terrain, const terrain_place *place);

#endif
