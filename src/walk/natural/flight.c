#include "walk/natural/flight.h"

#include "walk/footfall.h"
#include "walk/natural/lookahead.h"
#include "walk/spine.h"

void flight_begin(walker *w)
{
    creature *c = w->creature;
    c->mode = BODY_FLYING;
    c->leaping = false;
    c->jump = (jump){0};
    c->route.direction = 0;
    c->gait.settled = false;
    c->landing_up = vec_pack(UPRIGHT);
    spine_adopt_route(w);
    lookahead_update(w);
    for (int i = 0; i < w->anatomy->leg_count; i++)
        foot_let_go(w, i, WAIT_IN_AIR);
}

void flight_land(walker *w, const foothold *at, gp_vec2 up)
{
    const double HARDEST_BUMP = 2; /* a pace */
    creature *c = w->creature;
    walker_add_event(w, GP_EVENT_LANDING, -1, at);
    c->mode = BODY_GROUNDED;
    c->leaping = false;
    c->frame.up = up;
    lookahead_lay_route(w);
    c->bump =
        (float)clamp(-vec_dot(c->velocity, c->frame.up) * w->anatomy->per_speed, 0, HARDEST_BUMP);
    w->near_obstacles = true;
}

void flight_jump(walker *w)
{
    const foothold *hold = &w->feet[0].lerp_position;
    for (int i = 0; i < w->anatomy->leg_count; i++)
        if (w->feet[i].mode == FOOT_PLANTED)
            hold = &w->feet[i].lerp_position;
    walker_add_event(w, GP_EVENT_JUMP, -1, hold);
    bool leaping = w->creature->leaping;
    flight_begin(w);
    w->creature->leaping = leaping;
}

/* A long body has no room to turn end over end, and rolls about its own length instead. Seen from
 * the side that is a mirror image, so nothing moves just yet: its limbs then swing through. */
static void roll_over(walker *w)
{
    creature *c = w->creature;
    c->frame = (turning_frame){vec_scale(c->frame.up, -1), 0};
    c->heading = (int8_t)-c->heading;
    c->facing = -c->facing;
    c->facing_was = -c->facing_was;
    c->rolling = c->rolling_was = 1;
    for (node *n = w->nodes; n < w->nodes + w->anatomy->node_count; n++) {
        n->frame = (turning_frame){vec_scale(n->frame.up, -1), 0};
        n->up_was = (packed_vec){-n->up_was.x, -n->up_was.y};
    }
    spine_adopt_route(w);
}

/* It turns over only once it has dropped far enough to clear the ceiling. */
static void right_itself(walker *w)
{
    const double FREQUENCY = 4;      /* of a spring, in radians a beat */
    const double UPSIDE_DOWN = -0.3; /* the cosine of the turn that it needs */
    creature *c = w->creature;
    const anatomy *a = w->anatomy;
    if (a->half_length > a->leg_length &&
        vec_dot(c->frame.up, vec_unpack(c->landing_up)) < UPSIDE_DOWN && c->rolling == 0)
        roll_over(w);
    double dropped = 0.5 * GRAVITY * square(c->airborne);
    double clear = c->frame.up.y < 0 ? ramp(dropped, -NANO, a->half_length) : 1;
    frame_turn_toward(&c->frame, vec_unpack(c->landing_up), FREQUENCY * clear, a->dt_beats);
}

/* The root falls at g, and the body turns to meet the ground. The spine straightens out, nose up as
 * it climbs and down as it falls. */
void flight_carry(walker *w)
{
    const double TERMINAL_PACE = 12;
    const double LEVELLING = 2; /* the frequency of a spring, in radians a beat */
    const double PITCH_PER_PACE = 0.2, NOSE_DOWN = -0.15, NOSE_UP = 0.2; /* radians */
    const double LEAPING_LEVELLING = 2, LEAPING_PITCH = 3;               /* times as much */
    creature *c = w->creature;
    const anatomy *a = w->anatomy;
    double frequency = LEVELLING * a->per_beat * (c->leaping ? LEAPING_LEVELLING : 1);
    double rise = vec_dot(c->velocity, c->frame.up);
    double pitch = clamp(PITCH_PER_PACE * rise * a->per_speed, NOSE_DOWN, NOSE_UP) *
                   (c->leaping ? LEAPING_PITCH : 1) / greater(a->length * a->per_leg_length, 1);
    for (int i = 0; i < a->node_count && !a->upright; i++) {
        node *n = &w->nodes[i];
        double error = node_offset(a, i) * pitch - n->lift;
        n->rise += (square(frequency) * 0.5 * error + 2 * frequency * (rise - n->rise)) * a->dt;
    }
    double fall = lesser(GRAVITY * a->dt, c->velocity.y + TERMINAL_PACE * a->unit_speed);
    right_itself(w);
    spine_set_velocity(w, vec(c->velocity.x, c->velocity.y - fall));
    c->bump = 0;
}

void flight_carry_feet(walker *w, gp_vec2 velocity_before)
{
    const double SHARE = 0.7; /* of the body's change of velocity; the rest shows as lag */
    gp_vec2 change = vec_sub(w->creature->velocity, velocity_before);
    for (int i = 0; i < w->anatomy->leg_count; i++)
        w->feet[i].velocity = vec_along(w->feet[i].velocity, change, SHARE);
}
