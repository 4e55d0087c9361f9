/* What the foothold search does on the way to its answer, reported as it happens, for overlays. */
#pragma once

#include <gaitpad/gaitpad.h>

typedef enum observation_kind {
    OBSERVED_SEARCH,   /* a leg starts to look for ground; its earlier rays and candidates lapse */
    OBSERVED_RAY,      /* points: from, to. `good`: it hit, and ends at the hit */
    OBSERVED_CANDIDATE /* points: a foothold. `value`: its cost. `good`: it was chosen */
} observation_kind;

typedef struct observation {
    observation_kind kind;
    int leg;
    gp_vec2 points[2];
    double value;
    bool good;
} observation;

typedef void observer(void *context, gp_creature_id id, const observation *seen);
