/* Seeded shapes that are awkward on purpose, and answers about them by brute force. */
#pragma once

#include "support/check.h"
#include "terrain/terrain.h"

/* Of any kind and either winding, within about 30 m of the centre; some have repeated points,
 * vertical edges, holes and crossings. */
shape random_shape(dice *d, gp_vec2 centre);
gp_vec2 random_point(dice *d, gp_vec2 centre, double reach);
/* Adds the shapes to a new terrain, and gives them its ids. */
gp_terrain *random_terrain(dice *d, gp_vec2 centre, size_t count, shape_list *shapes);

/* Each edge of the shape that has a length, with a ground's two walls if asked. The caller frees
 * the ring, which holds the edges' ends in pairs. */
ring brute_edges(const shape *s, bool walls);
bool brute_inside(const shape *s, gp_vec2 point);
