/* A body that a game moves. The game says where it is, and so when it jumps and lands. */
#pragma once

#include "walk/walker.h"

/* Takes in a new place from the game, for an advance of this long, whose pose shows the moment
 * `ahead` seconds after its first tick starts. */
void driven_begin(creature *c, double seconds, double ahead);
/* Whether it has left the ground or come back to it. */
void driven_watch(walker *w);
/* Puts the body where the game has it. */
void driven_follow(walker *w);

static inline gp_vec2 driven_velocity(const creature *c)
{
    return vec_sub(c->driven_velocity, carrier_velocity(c));
}

/* The game has it in the air: it is not held up. */
static inline bool driven_is_falling(const creature *c)
{
    const double FREE_FALL = 0.3; /* in g */
    return c->driven && c->driven_gravity > FREE_FALL * GRAVITY;
}
