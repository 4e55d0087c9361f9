#include "world/slots.h"

#include <stdlib.h>

shared_build *world_share_build(gp_world *world, const gp_build *build)
{
    /* Newest first: a crowd is made one build at a time. */
    for (uint32_t i = world->slot_count; i-- > 0;) {
        shared_build *shared = world->slots[i].shared;
        if (shared && shared->build.fingerprint == build->fingerprint) {
            shared->users++;
            return shared;
        }
    }
    shared_build *shared = malloc(sizeof *shared);
    if (shared) {
        shared->users = 1;
        shared->build = *build;
    }
    return shared;
}

void shared_build_release(shared_build *shared)
{
    if (shared && --shared->users == 0)
        free(shared);
}
