#include "walk/step.h"

#include "walk/body.h"
#include "walk/driven.h"
#include "walk/layers/idle.h"
#include "walk/layers/spring_bones.h"
#include "walk/leg.h"
#include "walk/natural/flight.h"
#include "walk/natural/gait.h"
#include "walk/natural/hands.h"
#include "walk/natural/landing.h"
#include "walk/natural/lookahead.h"
#include "walk/natural/take_off.h"
#include "walk/steering.h"

void creature_step(walker *w)
{
    lookahead_update(w); /* what the ground ahead is like */
    steering_update(w);  /* which way it faces, and how fast it goes */
    gait_update(w);      /* the clock that feet take their turns by */
    landing_update(w);   /* which way up it will land */
    if (w->creature->driven)
        driven_watch(w); /* whether the game has it jump, fall or land */
    else
        take_off_update(w); /* whether it jumps or falls */
    gp_vec2 velocity = w->creature->velocity;
    idle_update(w);         /* standing, it shifts its weight */
    body_update(w);         /* the stage `body` */
    spring_bones_update(w); /* torso, head, arms and tail follow */
    if (w->creature->mode == BODY_FLYING)
        flight_carry_feet(w, velocity); /* in the air, so do the feet */
    hands_update(w);                    /* on a wall, the arms climb instead */
    for (int i = 0; i < w->anatomy->leg_count; i++)
        leg_update(w, i); /* the stages `when`, `where` and `travel` */
    w->creature->age += (uint32_t)w->anatomy->ticks;
    w->creature->in_the_open = !w->near_obstacles;
}
