/* The inside of a world, for the files that implement its API. */
#ifndef GAITPAD_CORE_WORLD_H
#define GAITPAD_CORE_WORLD_H

#include "core/creature.h"

/* One copy of a build, for all creatures of it in a world and that world's copies. */
typedef struct shared_build {
    size_t users;
    gp_build build;
} shared_build;

typedef struct slot {
    creature *creature; /* NULL if the slot is free */
    shared_build *shared;
    uint32_t generation;
    uint32_t next_free;
} slot;

struct gp_world {
    gp_terrain *terrain;
    gp_ground ground;
    slot *slots;
    uint32_t slot_count, capacity;
    uint32_t first_free; /* one more than its index; 0 for none */
    double blend;        /* the part of a tick that is left over */
    int due_ticks;       /* of the advance under way */
    observer *observe;
    void *observer_context;
};

/* Finite, and near enough to the origin for a double to place a foot. */
static inline bool place_is_sane(gp_vec2 place)
{
    return fabs(place.x) <= 1e8 && fabs(place.y) <= 1e300;
}

/* GP_ERROR_ARGUMENT or GP_ERROR_STALE_ID if there is no such creature. */
gp_result world_find(const gp_world *world, gp_creature_id id, walker *w);

/* The world's copy of the build, with one more user; NULL if memory runs out. */
shared_build *world_share_build(gp_world *world, const gp_build *build);
void shared_build_release(shared_build *shared);

#endif
