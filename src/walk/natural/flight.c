#include "walk/natural/flight.h"

#include "walk/crouch.h"
#include "walk/footfall.h"
#include "walk/method.h"
#include "walk/natural/gait.h"
#include "walk/natural/lookahead.h"

/* In beats: the push-off of a standing jump, and the shortest and longest of one in a stride. */
static const double WIND_UP = 0.72, SHORTEST_PUSH = 0.2, LONGEST_PUSH = 0.42;

void flight_begin(walker *w)
{
    creature *c = w->creature;
    c->mode = BODY_FLYING;
    c->jump = (jump){0};
    c->route.direction = 0;
    c->gait.settled = false;
    w->near_obstacles = true;
    for (int i = 0; i < w->anatomy->leg_count; i++)
        foot_let_go(w, i, WAIT_IN_AIR);
}

void flight_land(walker *w, const limb *leg)
{
    const double HARDEST_BUMP = 2, JUST_LANDED = 0.01; /* a pace, and a phase */
    creature *c = w->creature;
    walker_add_event(w, GP_EVENT_LANDING, -1, &leg->foot->lerp_position);
    c->mode = BODY_GROUNDED;
    c->bump = clamp(-c->velocity.y * w->anatomy->per_speed, 0, HARDEST_BUMP);
    gait_set_phase(w, leg->build, JUST_LANDED);
    lookahead_update(w);
    w->near_obstacles = true;
}

/* What the push-off fell short by is made up: some at once, and the rest as a shove. */
static void take_off(walker *w)
{
    const double PACE_AT_ONCE = 0.3;
    creature *c = w->creature;
    const foothold *hold = &w->feet[0].lerp_position;
    for (int i = 0; i < w->anatomy->leg_count; i++)
        if (w->feet[i].mode == FOOT_PLANTED)
            hold = &w->feet[i].lerp_position;
    double lacking = c->jump.velocity.y - c->velocity.y;
    double boost = lesser(lacking, PACE_AT_ONCE * w->anatomy->unit_speed);
    c->shove.y += lacking - boost;
    for (int n = 0; n < w->anatomy->node_count; n++)
        w->nodes[n].vy += boost;
    c->velocity.y += boost;
    walker_add_event(w, GP_EVENT_JUMP, -1, hold);
    flight_begin(w);
}

/* A runner leaps in its last stride before a brink, high enough for its last hip to pass over.
 * `first` and `last` are how far its nearest and farthest hips are from the brink. */
static void plan_leap(creature *c, const anatomy *a, double speed, double first, double last)
{
    const double LEAST_PACE = 0.48, MOST_PACE = 0.85; /* upward, on top of the ground's own climb */
    const double HALF_FLIGHT = 0.55; /* of the time to the brink, in which it rises */
    const double STEP_TIME = 0.5;    /* beats between chances to push off, on many legs */
    const double TOO_LATE = -0.5;    /* leg lengths */
    double step_time = a->leg_count == 2 ? 0.5 / c->gait.frequency : STEP_TIME * a->beat;
    double needed = HALF_FLIGHT * GRAVITY * (last - speed * SHORTEST_PUSH * a->beat) / speed;
    if (first < speed * step_time && last > TOO_LATE * a->leg_length &&
        needed < MOST_PACE * a->unit_speed) {
        double climb =
            greater(c->route.brink_slope, 0) * speed + greater(needed, LEAST_PACE * a->unit_speed);
        c->jump = (jump){.velocity = {0, climb}, .wanted = true};
    }
}

/* Leaves the ground at a brink: with a leap if it is running, else with a hop as the last hip gets
 * there, so that its back and heels clear the edge. */
static void watch_for_brink(walker *w)
{
    /* In leg lengths: how near a brink matters, a foot that is well past it, and a hip that is at
     * it. */
    const double IN_SIGHT = 6, WELL_PAST = 0.6, AT_BRINK = 0.12;
    const gp_vec2 HOP_PACE = {0.62, 0.35};
    creature *c = w->creature;
    const anatomy *a = w->anatomy;
    double direction = c->route.direction, speed = c->velocity.x * direction,
           brink = c->route.brink;
    if ((brink - c->root.x) * direction > IN_SIGHT * a->leg_length + a->length ||
        c->goal_speed * direction <= 0 || c->driven)
        return;
    double first = INFINITY, last = -INFINITY;
    for (int i = 0; i < a->leg_count; i++) {
        limb leg = walker_limb(w, i);
        first = lesser(first, (brink - leg.hip.x) * direction);
        last = greater(last, (brink - leg.hip.x) * direction);
        if (leg.foot->mode == FOOT_PLANTED &&
            (leg.foot->lerp_position.place.x - brink) * direction > WELL_PAST * a->leg_length)
            return; /* a long body that has a foot down beyond it just walks on */
    }
    if (speed > LEAPING_PACE * a->unit_speed && w->body->dynamic)
        plan_leap(c, a, speed, first, last);
    else if (c->route.sheer && last < AT_BRINK * a->leg_length)
        c->jump = (jump){.velocity = vec_scale(HOP_PACE, a->unit_speed), .wanted = true};
}

static double push_off_time(const walker *w)
{
    const double STANDING_PACE = 0.25;
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    if (!w->body->dynamic || c->mode != BODY_GROUNDED)
        return a->dt;
    if (c->jump.by_command && fabs(c->velocity.x) < STANDING_PACE * a->unit_speed)
        return WIND_UP * a->beat;
    double left = 0;
    for (int i = 0; i < a->leg_count; i++)
        if (w->feet[i].mode == FOOT_PLANTED)
            left = greater(left, gait_stance_left(&c->gait, &w->build->legs[i]));
    return clamp(left, SHORTEST_PUSH * a->beat, LONGEST_PUSH * a->beat);
}

/* With no foot down, tells a fall from the flight of a running stride. */
static bool is_falling(const walker *w)
{
    /* In beats: a foot this late has missed, one this near is about to land, how far ahead the body
     * is judged, and the longest flight of a stride. */
    const double MISSED = 0.15, SOON = 0.2, FORESIGHT = 0.15, LONGEST_FLIGHT = 1.1;
    /* In leg lengths off the route: a driven root above it, and a stumble below, or with a foot
     * near. */
    const double LIFTED = 0.25, SUNK = 0.2, SUNK_NEAR_LANDING = 0.32;
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    if (!a->can_stand)
        return c->root.y < w->here.ride - route_height(a, w->here.rough) - a->radius;
    bool coming_down = false, about_to_land = false;
    for (int i = 0; i < a->leg_count; i++) {
        const foot *f = &w->feet[i];
        coming_down |= f->mode == FOOT_SWINGING && -foot_time_left(f) < MISSED * a->beat;
        about_to_land |= f->mode == FOOT_SWINGING && foot_time_left(f) < SOON * a->beat;
    }
    if (c->driven)
        return !coming_down || c->root.y > w->here.ride + LIFTED * a->leg_length;
    double rising = c->velocity.y - w->here.slope * c->velocity.x;
    double sunk = w->here.ride - (c->root.y + rising * FORESIGHT * a->beat);
    double allowed = (about_to_land ? SUNK_NEAR_LANDING : SUNK) * a->leg_length +
                     crouch_depth(w, w->here.rough) + c->gait.sag;
    bool stumbling = c->airborne > LONGEST_FLIGHT * a->beat || sunk > allowed;
    return !coming_down || (w->body->dynamic && stumbling);
}

void flight_update(walker *w)
{
    creature *c = w->creature;
    bool grounded = c->mode == BODY_GROUNDED;
    bool can_push = c->planted > 0 || c->resting || (grounded && !w->body->dynamic);
    if (grounded && can_push && !c->jump.wanted)
        watch_for_brink(w);
    if (c->jump.time_left > 0) {
        c->jump.time_left -= w->anatomy->dt;
        if (c->jump.time_left <= 0 || c->planted == 0 || c->velocity.y >= c->jump.velocity.y)
            take_off(w);
    } else if (c->jump.wanted && can_push) {
        c->jump.time_left = push_off_time(w);
        if (c->jump.by_command)
            c->jump.velocity.y += greater(0, w->here.slope * c->velocity.x);
    } else if (!grounded) {
        c->jump = (jump){0};
    } else if (c->planted == 0 && is_falling(w)) {
        flight_begin(w);
    }
}

/* The root falls at g. The spine levels out about it, nose up as it climbs and down as it falls. */
void flight_carry(walker *w)
{
    const double TERMINAL_PACE = 12;
    const double FREQUENCY = 1.5; /* of the levelling spring, in radians a beat */
    const double PITCH_PER_PACE = 0.2, NOSE_DOWN = -0.15, NOSE_UP = 0.2; /* radians */
    creature *c = w->creature;
    const anatomy *a = w->anatomy;
    double frequency = FREQUENCY * a->per_beat;
    double fall = lesser(GRAVITY * a->dt, c->velocity.y + TERMINAL_PACE * a->unit_speed);
    double pitch = clamp(PITCH_PER_PACE * c->velocity.y * a->per_speed, NOSE_DOWN, NOSE_UP) /
                   greater(a->length * a->per_leg_length, 1);
    for (int i = 0; i < a->node_count; i++) {
        node *n = &w->nodes[i];
        double ahead = i * a->segment_length - a->root_at * a->length;
        double error = c->root.y + ahead * pitch - n->y;
        if (!a->upright)
            n->vy +=
                (square(frequency) * 0.5 * error + 2 * frequency * (c->velocity.y - n->vy)) * a->dt;
        n->vy -= fall;
    }
    c->bump = 0;
}
