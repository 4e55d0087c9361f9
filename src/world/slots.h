/* The inside of a world, for the files that implement its API. */
#pragma once

#include "walk/bind.h"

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
    gp_ground_source ground;
    gp_ground plain_ground; /* what that passes on to, after gp_world_set_ground */
    slot *slots;
    uint32_t slot_count, capacity;
    uint32_t first_free; /* one more than its index; 0 for none */
    double blend;        /* the part of a tick that is left over */
    double due_seconds;  /* of the advance under way */
    int due_ticks;       /* likewise */
    observer *observe;
    void *observer_context;
};

/* After a stall, no more than this many seconds are caught up. */
static const double LONGEST_ADVANCE = 0.25;

/* Finite, and near enough to the origin for a double to place a foot. A y may be GP_TOP. */
static inline bool place_is_sane(gp_vec2 place)
{
    const double FARTHEST_X = 1e8, FARTHEST_Y = 1e300; /* metres */
    return fabs(place.x) <= FARTHEST_X && fabs(place.y) <= FARTHEST_Y;
}

static inline void world_bind(const gp_world *world, uint32_t index, walker *w)
{
    const slot *s = &world->slots[index];
    walker_bind(w, s->creature, &s->shared->build, &world->ground);
    w->observe = world->observe;
    w->observer_context = world->observer_context;
    w->id = (gp_creature_id){index, s->generation};
}

static inline gp_result world_find(const gp_world *world, gp_creature_id id, walker *w)
{
    if (!world)
        return GP_ERROR_ARGUMENT;
    if (id.index >= world->slot_count || !world->slots[id.index].creature ||
        world->slots[id.index].generation != id.generation)
        return GP_ERROR_STALE_ID;
    world_bind(world, id.index, w);
    return GP_OK;
}

/* The same, unless the call's other arguments are wrong. */
static inline gp_result world_find_if(bool sane, const gp_world *world, gp_creature_id id,
                                      walker *w)
{
    return sane ? world_find(world, id, w) : GP_ERROR_ARGUMENT;
}

/* A crowd does not fit in the processor's cache, and is stepped and posed in order. Asking for a
 * coming creature now hides the wait for it. */
static inline void world_prefetch(const gp_world *world, uint32_t index)
{
#if defined(__GNUC__)
    enum { CACHE_LINE = 64, BIPED_BYTES = 2432 };
    if (index >= world->slot_count)
        return;
    uintptr_t start = (uintptr_t)world->slots[index].creature;
#pragma GCC unroll 38
    for (uintptr_t offset = 0; offset < BIPED_BYTES; offset += CACHE_LINE)
        __builtin_prefetch((const void *)(start + offset)); // NOLINT(performance-no-int-to-ptr)
#else
    (void)world;
    (void)index;
#endif
}

/* The world's copy of the build, with one more user; NULL if memory runs out. */
shared_build *world_share_build(gp_world *world, const gp_build *build);
void shared_build_release(shared_build *shared);
