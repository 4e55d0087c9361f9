/* Wandering: a simple controller that walks on, and turns round where it is blocked. Unless it
 * climbs, it also turns before a drop. */
#pragma once

#include "build/rig.h"

typedef struct wanderer {
    int direction;
    bool daring;                  /* it had no safe way left, and is taking a drop */
    double pace_factor;           /* its speed, as a multiple of the creature's walking speed */
    int64_t starts_at, turned_at; /* ticks */
} wanderer;

/* One that sets off at once, at a walk, the way that `heading` points. */
wanderer wanderer_alone(double heading);
/* One of a crowd, with a direction, a pace and a delay of its own, so that they are not in step. */
wanderer wanderer_in_crowd(uint64_t seed, int64_t tick);

/* The signed speed to ask for now. A `pace` of 0 is the wanderer's own. */
double wander(wanderer *w, int64_t tick, double pace, bool climbing, const gp_pose *pose,
              const gp_terrain *terrain);
