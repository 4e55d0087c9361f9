/* The focused creature's last few seconds in each lane, for the overlays. It depends only on the
 * moment, so it is the same after a rewind or on reopening a figure. */
#ifndef GAITPAD_SCENE_HISTORY_H
#define GAITPAD_SCENE_HISTORY_H

#include "scene/scene.h"

enum { HISTORY_SECONDS = 4, HISTORY_TICKS = HISTORY_SECONDS * GP_TICKS_PER_SECOND };
enum { MAX_SIGHTINGS = 48 };

typedef struct history history;

/* Recording costs a pose each tick, so it is off until asked for. Turning it on replays the last
 * few seconds. */
bool scene_keep_history(scene *s, bool keep);
/* NULL if none is kept or no creature is present. It holds until the next command or seek. */
const history *scene_history(const scene *s, int lane);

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
    bool jumped; /* it was put here, not moved: break a trail before this sample */
    double clipping, abruptness;
    const leg_sample *legs;
} sample;

/* One sample a tick, the oldest first. */
int history_count(const history *h);
const sample *history_at(const history *h, int index);
int history_leg_count(const history *h);

/* A ray from a to b, or a candidate foothold at a; `value` and `good` are as in a observation. */
typedef struct kept_sighting {
    observation_kind kind;
    gp_vec2 a, b;
    double value;
    bool good;
} kept_sighting;

/* What the leg saw in its latest search for ground. */
const kept_sighting *history_sightings(const history *h, int leg, int *count);

/* The worst of the last two seconds, measured from the pose alone. */
typedef struct meters {
    double slide;      /* how far a planted sole slips in one stance, in leg lengths */
    double clipping;   /* how deep a bone, a sole or the body is in the ground, in leg lengths */
    double abruptness; /* a point's sudden change of speed; 1 is what a hard landing explains */
} meters;

/* Up to these, the eye sees no fault. */
#define METER_LIMITS ((meters){.slide = 0.002, .clipping = 0.02, .abruptness = 1})

meters history_meters(const history *h);

#endif
