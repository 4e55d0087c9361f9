/* Copies of the cast at earlier ticks, from which a rewind replays. They are dense near the present
 * and sparse long ago, within a fixed budget of memory. The first, at tick 0, is never lost. */
#ifndef GAITPAD_SCENE_SNAPSHOTS_H
#define GAITPAD_SCENE_SNAPSHOTS_H

#include "scene/cast.h"

enum { MAX_SNAPSHOTS = 128 };

/* Each is taken after its tick and before that tick's commands. Start from {0}. */
typedef struct snapshots {
    cast *casts[MAX_SNAPSHOTS + 1]; /* in order of time */
    size_t count;
} snapshots;

/* Whether the cast is at a tick that deserves one. */
bool snapshot_due(const cast *c);
bool snapshots_take(snapshots *kept, const cast *c);
/* The last one that is no later than the tick; else the first. */
const cast *snapshots_before(const snapshots *kept, int64_t tick);
/* -1 drops them all. */
void snapshots_drop_after(snapshots *kept, int64_t tick);

#endif
