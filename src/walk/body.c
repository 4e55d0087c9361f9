#include "walk/body.h"

#include "walk/collide.h"
#include "walk/crouch.h"
#include "walk/driven.h"
#include "walk/layers/back.h"
#include "walk/method.h"
#include "walk/natural/flight.h"
#include "walk/spine.h"

/* It was buried, and floats up to stand on top. */
static void rise(walker *w)
{
    const double LEAST_PACE = 0.4, RATE = 3.5; /* it also closes this much of the gap in a beat */
    const double ACCELERATION = 8;             /* in g, so that it does not start with a jump */
    creature *c = w->creature;
    const anatomy *a = w->anatomy;
    double left = c->home.y - c->root.y;
    double speed = LEAST_PACE * a->unit_speed + RATE * left * a->per_beat;
    speed = lesser(speed, c->velocity.y + (ACCELERATION * GRAVITY + speed * a->per_beat) * a->dt);
    spine_set_velocity(w, vec(0, left > 0 ? speed : 0));
    if (left <= 0) {
        c->mode = BODY_FLYING;
        creature_recheck_ground(c);
    }
}

void body_update(walker *w)
{
    creature *c = w->creature;
    crouch_update(w);
    c->airborne = creature_is_held_up(c) ? 0 : c->airborne + (float)w->anatomy->dt;
    if (c->mode == BODY_RISING)
        rise(w);
    else if (c->mode == BODY_FLYING)
        flight_carry(w);
    else
        w->body->carry(w);
    if (!w->anatomy->upright)
        back_update(w);
    c->resting = false;
    if (w->near_obstacles && !c->driven && c->mode != BODY_RISING)
        collide_advance(w);
    else
        spine_advance(w, w->anatomy->dt);
    spine_relax(w);
    if (c->driven)
        driven_follow(w);
}
