/* What the sandbox needs from a world beyond the public API: exact time, copies for rewinding, and
 * the walker's own account of what it does. */
#pragma once

#include "walk/observe.h"
#include "walk/report.h"

void world_tick(gp_world *world);
/* Poses lie this far from the tick before last (0) to the last (1). world_tick sets it to 1. */
void world_set_blend(gp_world *world, double blend);
/* The same creatures under the same ids, on the same ground, which must be a source that
 * outlasts the copy; the observer is not copied. Builds are shared, so keep copies on one thread.
 * NULL: out of memory. */
gp_world *world_copy(const gp_world *world);

/* Observing changes no motion. NULL stops it. */
void world_observe(gp_world *world, observer *observe, void *context);
gp_result creature_inspect(const gp_world *world, gp_creature_id id, creature_report *report);
