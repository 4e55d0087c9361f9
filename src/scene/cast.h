/* The cast: all of a scene that moves. A snapshot is a copy of it. */
#ifndef GAITPAD_SCENE_CAST_H
#define GAITPAD_SCENE_CAST_H

#include "scene/land.h"
#include "scene/lanes.h"
#include "scene/wander.h"
#include "world/world.h"

/* A build and its name. It never changes, so snapshots share it. */
typedef struct breed {
    int shares;
    char name[CREATURE_NAME_SIZE];
    gp_build *build;
} breed;

/* Creatures that arrived together, and share their settings. Most crowds are of one. */
typedef struct crowd {
    int first, count;
    breed *breed;
} crowd;

/* What a creature has been told, and who plays it in each lane. */
typedef struct member {
    size_t crowd;
    bool present, wandering, carried;
    int facing;
    gp_vec2 place; /* where it arrives, is carried, or was when it was removed */
    double speed;  /* asked for; while wandering, the pace */
    double crouch;
    int64_t placed_at; /* the latest tick at which it was put somewhere by hand */
    gp_creature_id ids[MAX_LANES];
    wanderer wanderers[MAX_LANES];
} member;

typedef struct pin {
    int creature, leg;
    gp_vec2 place;
} pin;

/* What every copy of a cast has in common. */
typedef struct venue {
    land land;
    uint64_t seed;
    gp_pose *pose; /* scratch */
} venue;

typedef struct cast {
    venue *venue;
    int64_t tick;
    lane_set lanes;
    gp_world *worlds[MAX_LANES];
    int solo; /* the only creature that the worlds hold, or EVERYONE */
    member *members;
    int member_count, present_count;
    crowd *crowds;
    size_t crowd_count;
    pin *pins;
    size_t pin_count;
} cast;

/* These return NULL or false when memory runs out. */
cast *cast_create(venue *v, const lane_set *lanes);
cast *cast_copy(const cast *c, venue *v);
void cast_destroy(cast *c);
/* Roughly what a copy takes. */
size_t cast_bytes(const cast *c);

/* Creatures never meet, so one alone moves just as it does in company, and costs far less. */
void cast_keep_only(cast *c, int creature);

void cast_tick(cast *c);
/* Any command but COMMAND_TERRAIN. One that does not apply, such as a cue for a creature that has
 * gone, does nothing. */
bool cast_obey(cast *c, const command *order);

/* False if it is not present. */
bool cast_pose(const cast *c, int lane, int creature, gp_pose *pose);
const breed *cast_breed(const cast *c, int creature);
/* NULL if it is not pinned. */
pin *cast_find_pin(const cast *c, int creature, int leg);

static inline bool cast_has(const cast *c, int creature)
{
    return creature >= 0 && creature < c->member_count && c->members[creature].present;
}

void breed_release(breed *b);

#endif
