/* The focused creature's last few seconds in each lane, for the overlays. It depends only on the
 * moment, so it is the same after a rewind or on reopening a figure. */
#pragma once

#include "world/world.h"

enum { HISTORY_SECONDS = 4, HISTORY_TICKS = HISTORY_SECONDS * GP_TICKS_PER_SECOND };
/* A sample is measured against the two poses before it, so recording starts this much earlier. */
enum { HISTORY_LEAD_TICKS = HISTORY_TICKS + 2 };
enum { MAX_OBSERVATIONS = 48 };

typedef struct history history;

struct simulation;

/* ---- Recording ---- */

history *history_create(void);
void history_destroy(history *h);

/* Forgets everything, to follow this creature from this tick on. */
void history_restart(history *h, int creature, int64_t tick);
bool history_is_of(const history *h, int creature, int64_t tick);

/* Call these before and after each tick of the simulation. False: out of memory. */
void history_watch(history *h, const struct simulation *sim, int lane);
bool history_record(history *h, const struct simulation *sim, int lane);

/* ---- Reading ---- */

typedef struct leg_sample {
    gp_vec2 hip, knee, ankle, heel, toe; /* the knee is the first joint below the hip */
    bool planted;
    /* Degrees, whichever way it faces: the first bone forward of straight down; the knee's bend
     * from straight, never negative; the toe raised from square to the last bone. */
    double hip_angle, knee_angle, ankle_angle;
    double slide; /* metres that the planted sole has slipped since the sample before */
} leg_sample;

typedef struct sample {
    double time;
    gp_vec2 position;
    double facing;
    gp_state state;
    bool jumped; /* it was teleported here, so a trail breaks before this sample */
    double clipping, abruptness;
    const leg_sample *legs;
} sample;

/* One sample a tick, the oldest first. */
int history_count(const history *h);
const sample *history_at(const history *h, int index);
int history_leg_count(const history *h);

/* The rays and candidates of the leg's latest search for a foothold. */
const observation *history_observations(const history *h, int leg, int *count);

/* The worst of the last two seconds, measured from the pose alone. */
typedef struct meters {
    double slide;      /* how far a planted sole slips in one stance, in leg lengths */
    double clipping;   /* how deep a bone, a sole or the body is in the ground, in leg lengths */
    double abruptness; /* a point's sudden change of speed; 1 is what a hard landing explains */
} meters;

/* Faults smaller than these cannot be seen. */
#define METER_LIMITS ((meters){.slide = 0.002, .clipping = 0.02, .abruptness = 1})

meters history_meters(const history *h);
