/* Wandering: a stand-in for the player, who walks on and turns round at walls, ends and drops. */
#ifndef GAITPAD_SCENE_WANDER_H
#define GAITPAD_SCENE_WANDER_H

#include "core/look.h"

typedef struct wanderer {
    int direction;
    int64_t turned_at; /* the tick */
} wanderer;

/* The signed speed to ask for now. A `pace` of 0 is the creature's own walking speed. */
double wander(wanderer *w, int64_t tick, double pace, const gp_pose *pose,
              const gp_terrain *terrain);

#endif
