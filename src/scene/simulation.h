/* All of a scene that changes as time passes: a world for each lane, and the creatures in them. A
 * snapshot is a copy of it. */
#pragma once

#include "scene/def.h"
#include "scene/logged_terrain.h"
#include "scene/wander.h"
#include "world/world.h"

/* A build and its name. It never changes, so snapshots share it. */
typedef struct named_build {
    int references;
    char name[CREATURE_NAME_SIZE];
    gp_build *build;
} named_build;

/* Creatures that were added together, and share a build. A lone creature is a crowd of one. */
typedef struct crowd {
    int first, count;
    named_build *named;
} crowd;

/* A creature's controls, and its id in each lane's world. */
typedef struct sim_creature {
    size_t crowd;
    bool present, wandering, climbing, carried;
    gp_vec2 start;
    int start_facing, facing;
    gp_vec2 place; /* where it starts, is being carried, or was removed */
    double speed;  /* the speed asked for; never negative while wandering */
    double crouch;
    int64_t placed_at; /* the latest tick at which a command moved it or changed its build */
    gp_creature_id ids[MAX_LANES];
    wanderer wanderers[MAX_LANES];
} sim_creature;

typedef struct pin {
    int creature, leg;
    gp_vec2 place;
} pin;

/* What a simulation shares with its snapshots. */
typedef struct environment {
    logged_terrain ground;
    uint64_t seed;
    const lane_creatures *lane_creatures;
    gp_pose *pose; /* scratch space */
} environment;

typedef struct simulation {
    environment *env;
    int64_t tick;
    lane_set lanes;
    gp_world *worlds[MAX_LANES];
    int solo; /* the only creature that the worlds hold, or EVERYONE */
    sim_creature *creatures;
    int creature_count, present_count;
    crowd *crowds;
    size_t crowd_count;
    pin *pins;
    size_t pin_count;
} simulation;

/* These return NULL or false when memory runs out. */
simulation *simulation_create(environment *env, const lane_set *lanes);
simulation *simulation_copy(const simulation *sim, environment *env);
void simulation_destroy(simulation *sim);
/* Roughly how much memory a copy takes. */
size_t simulation_bytes(const simulation *sim);

/* Removes the others from the worlds. Creatures do not collide, so this one moves as before. */
void simulation_keep_only(simulation *sim, int creature);

void simulation_tick(simulation *sim);

/* False if it is not present. */
bool simulation_pose(const simulation *sim, int lane, int creature, gp_pose *pose);
const named_build *simulation_build(const simulation *sim, int creature);
/* The wanted creature if it is present, or else the first that is; -1 if there is none. */
int simulation_focus(const simulation *sim, int wanted);
/* One that is not there yet would do as the focus does. */
bool simulation_climbs(const simulation *sim, int creature, int focus);
/* The ROOT counts as a leg. */
bool simulation_has_leg(const simulation *sim, int creature, int leg);
/* NULL if it is not pinned. */
pin *simulation_find_pin(const simulation *sim, int creature, int leg);

static inline bool simulation_has(const simulation *sim, int creature)
{
    return creature >= 0 && creature < sim->creature_count && sim->creatures[creature].present;
}

void named_build_release(named_build *named);
