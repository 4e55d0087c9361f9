/* Choosing where a creature starts on imported ground, by trying many floors and measuring how far
 * a person could walk from each. */
#pragma once

#include "terrain/shape.h"

/* A point just above the best floor; or above the one under `spawn`, which may be NULL, if that is
 * at least half as good. */
gp_vec2 find_start(const shape_list *shapes, const gp_vec2 *spawn);
