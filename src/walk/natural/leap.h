/* Plans a bound past the end of the route: up a ledge, over a gap or down a drop. */
#pragma once

#include "walk/walker.h"

typedef struct leap {
    gp_vec2 velocity; /* at take-off, in the world */
    gp_vec2 landing;  /* of the root */
} leap;

/* False if there is nowhere to land. */
bool leap_plan(const walker *w, leap *plan);

/* Seconds until the root comes down to the height of its aim. */
static inline double leap_time_left(const creature *c)
{
    double rising = c->velocity.y + c->shove.y;
    return (rising + sqrt(greater(square(rising) + 2 * GRAVITY * (c->root.y - c->aim.y), 0))) /
           GRAVITY;
}
