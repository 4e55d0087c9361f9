/* What can be told of the collider that a game moves a driven body with. */
#pragma once

#include "walk/walker.h"

/* The floor that it could be standing on, if only by a corner. */
contact collider_floor(const walker *w);

static inline gp_vec2 collider_velocity(const creature *c)
{
    return vec_sub(vec_unpack(c->driven_velocity), carrier_velocity(c));
}

/* The game has it in the air: it is not held up. */
static inline bool collider_is_falling(const creature *c)
{
    const double FREE_FALL = 0.3; /* in g */
    return c->driven && c->driven_gravity > FREE_FALL * GRAVITY;
}
