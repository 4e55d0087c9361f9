/* A planted foot is a place in the world. It may roll there, from heel to toe, but never slides. */
#pragma once

#include "walk/walker.h"

/* Rolls a planted foot. Returns a reason to step if it can no longer stay. */
reason stance_update(walker *w, const limb *leg);
/* Where a planted ankle can be, by rolling, when the hip is there. */
gp_vec2 stance_ankle_for(const walker *w, const limb *leg, gp_vec2 hip, gp_vec2 up);
