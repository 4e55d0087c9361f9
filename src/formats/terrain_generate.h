/* The "generated" terrain: hills, stairs, ramps, rubble and pillars in a seeded order. */
#pragma once

#include "terrain/shape.h"

#define GENERATED_TERRAIN "generated"

/* Overwrites the list. The ground is level around the origin, has a wall at each end, and can be
 * walked both ways. A seed gives the same points on every system. False if memory runs out. */
bool terrain_generate(uint64_t seed, shape_list *shapes);
