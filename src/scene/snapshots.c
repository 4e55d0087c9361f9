#include "scene/snapshots.h"

#include <stdlib.h>
#include <string.h>

enum {
    BUDGET_BYTES = 128 << 20,
    LEAST_SNAPSHOTS = 4,
    /* One a second, and a second more apart for each so many creatures, to keep copying cheap. */
    CREATURES_A_SECOND = 1000,
};

bool snapshot_due(const cast *c)
{
    int64_t seconds = 1 + c->present_count * c->lanes.count / CREATURES_A_SECOND;
    return c->tick % (seconds * GP_TICKS_PER_SECOND) == 0;
}

/* Drops the one that leaves the smallest gap for its distance from the present. */
static void thin_out(snapshots *kept, int64_t now)
{
    size_t least_missed = 0;
    double least_loss = 0;
    for (size_t i = 1; i < kept->count; i++) {
        int64_t tick = kept->casts[i]->tick;
        int64_t next = i + 1 < kept->count ? kept->casts[i + 1]->tick : tick;
        double loss = (double)(next - kept->casts[i - 1]->tick) / (double)(llabs(now - tick) + 1);
        if (tick != now && (least_missed == 0 || loss < least_loss)) {
            least_missed = i;
            least_loss = loss;
        }
    }
    cast_destroy(kept->casts[least_missed]);
    kept->count--;
    memmove(&kept->casts[least_missed], &kept->casts[least_missed + 1],
            (kept->count - least_missed) * sizeof(cast *));
}

bool snapshots_take(snapshots *kept, const cast *c)
{
    size_t at = kept->count;
    while (at > 0 && kept->casts[at - 1]->tick > c->tick)
        at--;
    if (at > 0 && kept->casts[at - 1]->tick == c->tick)
        return true;
    cast *copy = cast_copy(c, c->venue);
    if (!copy)
        return false;
    memmove(&kept->casts[at + 1], &kept->casts[at], (kept->count - at) * sizeof(cast *));
    kept->casts[at] = copy;
    kept->count++;

    size_t affordable = BUDGET_BYTES / cast_bytes(c);
    while (kept->count > MAX_SNAPSHOTS ||
           (kept->count > affordable && kept->count > LEAST_SNAPSHOTS))
        thin_out(kept, c->tick);
    return true;
}

const cast *snapshots_before(const snapshots *kept, int64_t tick)
{
    size_t at = kept->count - 1;
    while (at > 0 && kept->casts[at]->tick > tick)
        at--;
    return kept->casts[at];
}

void snapshots_drop_after(snapshots *kept, int64_t tick)
{
    while (kept->count > 0 && kept->casts[kept->count - 1]->tick > tick)
        cast_destroy(kept->casts[--kept->count]);
}
