#include "walk/natural/take_off.h"

#include "walk/crouch.h"
#include "walk/method.h"
#include "walk/natural/flight.h"
#include "walk/natural/gait.h"
#include "walk/natural/leap.h"
#include "walk/spine.h"
#include "walk/steering.h"

/* In beats: the push-off of a standing jump, and the shortest and longest of one in a stride. */
static const double WIND_UP = 0.72, SHORTEST_PUSH = 0.2, LONGEST_PUSH = 0.42;

/* What the push-off fell short by is made up: some at once, and the rest as a shove. */
static void take_off(walker *w)
{
    const double PACE_AT_ONCE = 0.3, MOST_PACE = 1.4;
    creature *c = w->creature;
    double slow = clamp(c->jump.velocity.y - vec_dot(c->velocity, c->frame.up), 0,
                        MOST_PACE * w->anatomy->unit_speed); /* a poor push-off makes a poor jump */
    gp_vec2 lacking =
        c->leaping ? vec_sub(c->jump.velocity, c->velocity) : vec_scale(c->frame.up, slow);
    double at_once =
        lesser(PACE_AT_ONCE * w->anatomy->unit_speed / greater(vec_length(lacking), PICO), 1);
    c->shove = vec_along(c->shove, lacking, 1 - at_once);
    spine_set_velocity(w, vec_along(c->velocity, lacking, at_once));
    flight_jump(w);
}

/* A runner pushes off in its last stride before a brink, high enough for its last hip to pass over.
 * `first` and `last` are how far its nearest and farthest hips are from the brink. */
static void plan_launch(creature *c, const anatomy *a, double speed, double first, double last)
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
            greater(c->route.launch_slope, 0) * speed + greater(needed, LEAST_PACE * a->unit_speed);
        c->jump = (jump){.velocity = {0, climb}, .wanted = true};
    }
}

/* One that climbs stops before the end of its route, and leaps from there if it can. */
static void consider_leap(walker *w)
{
    enum { INTERVAL = 16 };                 /* substeps between tries */
    const double RUN_UP = 0.3, SLOW = 0.55; /* leg lengths before a wall, and a pace */
    const double GATHERING = 1;             /* beats */
    const double RECOVERED = 0.5;           /* the bump that is left of its last landing */
    const double AT_BRINK = 0.1;            /* leg lengths */
    creature *c = w->creature;
    const anatomy *a = w->anatomy;
    double near = (c->route.ends[AHEAD].kind == END_BRINK ? AT_BRINK : RUN_UP) * a->leg_length;
    bool stuck = distance_to_end(w, AHEAD) < near || (c->resting && walker_grip(w) != GRIP_CLING);
    bool ready = c->turning >= 1 && c->bump < RECOVERED && fabs(c->speed) < SLOW * a->unit_speed;
    leap plan;
    if (stuck && ready && c->age % INTERVAL == 0 && leap_plan(w, &plan)) {
        c->jump = (jump){
            .gathering = (float)(GATHERING * a->beat), .velocity = plan.velocity, .wanted = true};
        c->aim = plan.landing;
        c->leaping = true;
    }
}

/* Leaves the ground at a brink: in its stride if it is running, else with a hop as the last hip
 * gets there, so that its back and heels clear the edge. */
static void watch_for_brink(walker *w)
{
    const double AT_BRINK = 0.12; /* leg lengths */
    const gp_vec2 HOP_PACE = {0.62, 0.35};
    creature *c = w->creature;
    const anatomy *a = w->anatomy;
    double direction = c->route.direction, speed = c->speed * direction;
    if (c->wanted_speed * direction <= 0)
        return;
    double rear = (c->route.launch - w->nodes[0].s) * direction;
    double front = (c->route.launch - w->nodes[a->node_count - 1].s) * direction;
    if (speed > LEAPING_PACE * a->unit_speed && w->body->dynamic)
        plan_launch(c, a, speed, lesser(rear, front), greater(rear, front));
    else if (walker_grip(w) != GRIP_NONE)
        consider_leap(w);
    else if (c->route.ends[AHEAD].kind == END_BRINK &&
             greater(rear, front) < AT_BRINK * a->leg_length)
        c->jump = (jump){.velocity = {HOP_PACE.x * a->unit_speed, HOP_PACE.y * a->unit_speed},
                         .wanted = true};
}

/* Under a low roof, or about to be, it would only hit its head. */
static bool has_room_to_jump(const walker *w)
{
    const double LEAST_RISE = 0.2, SPACING = 0.3; /* leg lengths */
    const double SOON = 0.6;                      /* beats */
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    gp_vec2 root = to_frame(c->frame.up, c->root);
    double travel = c->speed * SOON * a->beat, extent = greater(a->ahead, a->behind);
    double needed = a->top - a->height + greater(a->take_off_lift, 0) + LEAST_RISE * a->leg_length;
    gp_box over = {{root.x - extent + lesser(travel, 0), root.y},
                   {root.x + extent + greater(travel, 0), root.y + needed}};
    nearby_ground ground;
    walker_gather_in(w, &ground, c->frame.up, over, 0);
    int columns = 1 + (int)((over.max.x - over.min.x) / (SPACING * a->leg_length));
    for (int k = 0; k <= columns; k++) {
        gp_vec2 from = vec(mix(over.min.x, over.max.x, (double)k / columns), root.y);
        if (!nearby_crosses(&ground, root, from) &&
            nearby_crosses(&ground, from, vec(from.x, over.max.y)))
            return false;
    }
    return true;
}

static double push_off_time(const walker *w)
{
    const double STANDING_PACE = 0.25;
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    if (!w->body->dynamic || c->mode != BODY_GROUNDED)
        return a->dt;
    if (route_is_climb(&c->here)) /* there is no room to wind up */
        return SHORTEST_PUSH * a->beat;
    if (c->leaping || (c->jump.by_command && fabs(c->speed) < STANDING_PACE * a->unit_speed))
        return WIND_UP * a->beat;
    double left = 0;
    for (int i = 0; i < a->leg_count; i++)
        if (w->feet[i].mode == FOOT_PLANTED)
            left = greater(left, gait_stance_left(&c->gait, &w->build->legs[i], &w->feet[i]));
    return clamp(left, SHORTEST_PUSH * a->beat, LONGEST_PUSH * a->beat);
}

static double rise_over_route(const creature *c)
{
    return vec_dot(c->velocity, c->frame.up) - c->here.slope * c->speed;
}

/* With no foot down, tells a fall from the flight of a running stride. */
static bool is_falling(const walker *w)
{
    /* In beats: a foot this late has missed, one this near is about to land, how far ahead the body
     * is judged, and the longest flight of a stride. */
    const double MISSED = 0.15, SOON = 0.2, FORESIGHT = 0.15, LONGEST_FLIGHT = 1.1;
    /* In leg lengths off the route: above it, and a stumble below, or with a foot near. */
    const double ADRIFT = 0.45, SUNK = 0.2, SUNK_NEAR_LANDING = 0.32;
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    double lift = vec_dot(vec_sub(c->root, c->here.at), c->here.up);
    if (!a->can_stand)
        return lift < -route_height(a, &c->here) - a->radius;
    bool coming_down = false, about_to_land = false;
    for (int i = 0; i < a->leg_count; i++) {
        const foot *f = &w->feet[i];
        coming_down |= f->mode == FOOT_SWINGING && -foot_time_left(f) < MISSED * a->beat;
        about_to_land |= f->mode == FOOT_SWINGING && foot_time_left(f) < SOON * a->beat;
    }
    double sunk = -(lift + rise_over_route(c) * FORESIGHT * a->beat);
    double allowed = (about_to_land ? SUNK_NEAR_LANDING : SUNK) * a->leg_length +
                     crouch_depth(w, &c->here) + c->gait.sag;
    bool stumbling = c->airborne > LONGEST_FLIGHT * a->beat || lift > ADRIFT * a->leg_length ||
                     sunk > allowed || route_is_climb(&c->here);
    return !coming_down || (w->body->dynamic && stumbling);
}

void take_off_update(walker *w)
{
    const double STILL_LANDING = -0.6; /* a pace; it cannot push off until it sinks slower */
    creature *c = w->creature;
    bool grounded = c->mode == BODY_GROUNDED;
    bool can_push = c->planted > 0 || c->resting || (grounded && !w->body->dynamic);
    if (grounded && can_push && !c->jump.wanted)
        watch_for_brink(w);
    if (c->jump.gathering > 0 && can_push) {
        c->jump.gathering -= (float)w->anatomy->dt;
    } else if (c->jump.time_left > 0) {
        c->jump.time_left -= w->anatomy->dt;
        if (c->jump.time_left <= 0 || c->planted == 0 ||
            vec_dot(c->velocity, c->frame.up) >= jump_rise(c))
            take_off(w);
    } else if (c->jump.wanted && can_push &&
               (!grounded || rise_over_route(c) >= STILL_LANDING * w->anatomy->unit_speed)) {
        if (c->jump.by_command && !has_room_to_jump(w)) {
            c->jump = (jump){0};
            return;
        }
        c->jump.time_left = push_off_time(w);
        if (c->jump.by_command)
            c->jump.velocity.y += greater(0, c->here.slope * c->speed);
    } else if (!grounded) {
        c->jump = (jump){0};
    } else if (!c->route.holds || (!creature_is_held_up(c) && is_falling(w))) {
        flight_begin(w);
    }
}
