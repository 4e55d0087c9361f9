/* What the sandbox needs from a world beyond the public API: exact time, copies for rewinding,
 * poses set by hand, and the core's own account of what it does. */
#ifndef GAITPAD_WORLD_WORLD_H
#define GAITPAD_WORLD_WORLD_H

#include "build/rig.h"

/* ---- Exact time and copies ---- */

void world_tick(gp_world *world);
/* Poses lie this far from the tick before last (0) to the last (1). world_tick sets it to 1. */
void world_set_blend(gp_world *world, double blend);
/* The same creatures under the same ids, on the same gp_ground; the world's own terrain and its
 * observer are not copied. Builds are shared, so keep copies on one thread. NULL: out of memory. */
gp_world *world_copy(const gp_world *world);
/* NULL for a stale id. */
const gp_build *creature_build(const gp_world *world, gp_creature_id id);

/* ---- Poses set by hand. A NULL place lets go. ---- */

/* The ankle reaches for the place, and the root stays where it is while any foot is pinned. */
gp_result creature_pin_foot(gp_world *world, gp_creature_id id, int leg, const gp_vec2 *place);
/* Holds the root there, with the feet left where they are. */
gp_result creature_pin_root(gp_world *world, gp_creature_id id, const gp_vec2 *place);

/* ---- The state of the stepping rules ---- */

enum { SWING_SAMPLES = 17 };

typedef struct leg_report {
    const char *why; /* a few words: why it is stepping, or what it waits for */
    bool stepping, enabled, pinned;
    gp_vec2 target;       /* on the ground, where it would go if it stepped now */
    gp_vec2 lerp;         /* the destination latched when it last stepped */
    gp_vec2 wanted_ankle; /* what the IK was asked to reach */
    double reach;         /* the leg's length */
    bool out_of_reach;
    gp_vec2 rest;                 /* on the ground, where the foot stands at ease */
    double trigger_radius;        /* about the rest point; 0 if the trigger has none */
    double timer;                 /* from 0 to 1, when it steps; negative if the trigger has none */
    gp_vec2 prediction;           /* where the hip is expected in the middle of the next stance */
    gp_vec2 swing[SWING_SAMPLES]; /* the sole's path, while stepping */
} leg_report;

typedef struct creature_report {
    double wanted_speed, froude;
    const char *gait; /* "walk", "trot", "tripod" and so on */
    double cycle;     /* gait cycles since it was made; whole numbers are one cycle apart */
    double period;    /* seconds in a cycle at this speed; 0 if no clock drives the steps */
    bool supported;
    double support_min_x, support_max_x; /* the span of the planted feet */
    int leg_count;
    leg_report legs[MAX_LEGS];
} creature_report;

gp_result creature_inspect(const gp_world *world, gp_creature_id id, creature_report *report);

/* ---- Things seen in passing ---- */

typedef enum observation_kind {
    OBSERVED_SEARCH,    /* a leg starts to look for ground; its earlier rays and candidates lapse */
    OBSERVED_RAY,       /* points: from, to. `good`: it hit, and ends at the hit */
    OBSERVED_CANDIDATE, /* points: a foothold. `value`: its cost. `good`: it was chosen */
    OBSERVED_FABRIK     /* points: the chain, hip first, after iteration `value`; 0 is the pre-pose.
                           Seen while posing, the others while ticking */
} observation_kind;

typedef struct observation {
    observation_kind kind;
    int leg;
    const gp_vec2 *points;
    int point_count;
    double value;
    bool good;
} observation;

typedef void observer(void *context, gp_creature_id id, const observation *seen);

/* Observing changes no motion. NULL stops it. */
void world_observe(gp_world *world, observer *observe, void *context);

#endif
