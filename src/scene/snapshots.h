/* Copies of the simulation at earlier ticks, from which a rewind replays. They are dense near the
 * present and sparse long ago, within a fixed budget of memory. The first, at tick 0, is always
 * kept. */
#pragma once

#include "scene/simulation.h"

enum { MAX_SNAPSHOTS = 128 };

/* Each is taken after its tick and before that tick's commands. Start from {0}. */
typedef struct snapshots {
    simulation *copies[MAX_SNAPSHOTS + 1]; /* in order of time */
    size_t count;
} snapshots;

/* Whether one should be taken at this tick. */
bool snapshot_due(const simulation *sim);
bool snapshots_take(snapshots *kept, const simulation *sim);
/* The last one that is no later than the tick; else the first. */
const simulation *snapshots_before(const snapshots *kept, int64_t tick);
/* -1 drops them all. */
void snapshots_drop_after(snapshots *kept, int64_t tick);
