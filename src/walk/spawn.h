/* Puts a creature on its feet. */
#pragma once

#include "walk/walker.h"

/* No ground lies farther from the origin than this, in metres. */
static const double WORLD_LIMIT = 1e9;

/* Stands it at rest on the first surface below the place, or lets it fall from there. */
void creature_spawn(walker *w, gp_vec2 place);

/* The lowest surface at or above the place with space over it for the creature, or -INFINITY. */
double surface_above(const walker *w, gp_vec2 place);
