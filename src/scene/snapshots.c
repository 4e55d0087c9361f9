#include "scene/snapshots.h"

#include <stdlib.h>
#include <string.h>

enum {
    BUDGET_BYTES = 128 << 20,
    LEAST_SNAPSHOTS = 4,
    /* The interval is a second, and grows by a second for every so many creatures, since copying
       takes longer. */
    CREATURES_A_SECOND = 1000,
};

bool snapshot_due(const simulation *sim)
{
    int64_t seconds = 1 + sim->present_count * sim->lanes.count / CREATURES_A_SECOND;
    return sim->tick % (seconds * GP_TICKS_PER_SECOND) == 0;
}

/* Drops the one whose loss leaves the smallest gap, relative to its distance from the present. */
static void drop_least_useful(snapshots *kept, int64_t now)
{
    size_t dropped = 0;
    double least_loss = 0;
    for (size_t i = 1; i < kept->count; i++) {
        int64_t tick = kept->copies[i]->tick;
        int64_t next = i + 1 < kept->count ? kept->copies[i + 1]->tick : tick;
        double loss = (double)(next - kept->copies[i - 1]->tick) / (double)(llabs(now - tick) + 1);
        if (tick != now && (dropped == 0 || loss < least_loss)) {
            dropped = i;
            least_loss = loss;
        }
    }
    simulation_destroy(kept->copies[dropped]);
    kept->count--;
    memmove(&kept->copies[dropped], &kept->copies[dropped + 1],
            (kept->count - dropped) * sizeof(simulation *));
}

bool snapshots_take(snapshots *kept, const simulation *sim)
{
    size_t at = kept->count;
    while (at > 0 && kept->copies[at - 1]->tick > sim->tick)
        at--;
    if (at > 0 && kept->copies[at - 1]->tick == sim->tick)
        return true;
    simulation *copy = simulation_copy(sim, sim->env);
    if (!copy)
        return false;
    memmove(&kept->copies[at + 1], &kept->copies[at], (kept->count - at) * sizeof(simulation *));
    kept->copies[at] = copy;
    kept->count++;

    size_t affordable = BUDGET_BYTES / simulation_bytes(sim);
    while (kept->count > MAX_SNAPSHOTS ||
           (kept->count > affordable && kept->count > LEAST_SNAPSHOTS))
        drop_least_useful(kept, sim->tick);
    return true;
}

const simulation *snapshots_before(const snapshots *kept, int64_t tick)
{
    size_t at = kept->count - 1;
    while (at > 0 && kept->copies[at]->tick > tick)
        at--;
    return kept->copies[at];
}

void snapshots_drop_after(snapshots *kept, int64_t tick)
{
    while (kept->count > 0 && kept->copies[kept->count - 1]->tick > tick)
        simulation_destroy(kept->copies[--kept->count]);
}
