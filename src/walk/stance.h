/* A planted foot is a place in the world. It may roll there, from heel to toe, but never slides. */
#pragma once

#include "walk/walker.h"

/* Rolls a planted foot. Returns a reason to step if it can no longer stay. */
reason stance_update(walker *w, const limb *leg);
/* The highest that the hip can be at hip_x with this foot down. */
double stance_ceiling(const walker *w, const limb *leg, double hip_x);
