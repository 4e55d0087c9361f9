/* The walker's own account of its stepping rules, for overlays and traces. */
#pragma once

#include "build/rig.h"

enum { SWING_SAMPLES = 17, ROUTE_SAMPLES = 49 };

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

/* What keeps a creature from going on. */
typedef struct obstacle_report {
    const char *what; /* "too steep", "too low" or "too far"; NULL unless it is blocked */
    gp_vec2 place;    /* on the ground */
} obstacle_report;

typedef struct creature_report {
    obstacle_report obstacle;
    struct {
        gp_vec2 at, up;
    } route[ROUTE_SAMPLES]; /* evenly spaced, from behind to ahead */
    int route_count;        /* 0 in the air */
    bool wants_to_climb;
    double wanted_speed, froude;
    const char *gait; /* "walk", "trot", "tripod" and so on */
    double cycle;     /* gait cycles since it was made; whole numbers are one cycle apart */
    double period;    /* seconds in a cycle at this speed; 0 if no clock drives the steps */
    bool supported;
    int leg_count;
    leg_report legs[MAX_LEGS];
} creature_report;

struct walker;

/* Changes nothing in the creature, and shows nothing to its observer. */
void walker_report(const struct walker *bound, creature_report *report);
