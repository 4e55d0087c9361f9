#include "walk/steering.h"

#include "walk/collider.h"
#include "walk/method.h"
#include "walk/natural/flight.h"
#include "walk/natural/leap.h"
#include "walk/spine.h"

/* The highest pace of a dynamic body, and the highest in a turn or a crouch. */
static const double TOP_PACE = 4, TURNING_PACE = 0.45;
/* In g: how hard it brakes for something that it saw late. */
static const double HARD_BRAKING = 2.5;

/* ---- Turning ---- */

static double facing_at(int heading, double turning)
{
    return turning >= 1 ? heading : -heading * clamp(vec_turn(PI * turning).x, -1, 1);
}

double predict_facing(const walker *w, double time)
{
    return facing_at(w->creature->heading, w->creature->turning + time / w->anatomy->turn_time);
}

/* A turn, once begun, is finished, so that dithering between keys cannot leave it edge-on. */
static void turn(creature *c, const anatomy *a, double wanted)
{
    if (c->turning < TURN_OVER) {
        c->turning += (float)(a->dt / a->turn_time);
    } else if (wanted * c->heading < 0 && c->mode != BODY_RISING && !c->leaping &&
               (c->speed * c->heading < TURNING_PACE * a->unit_speed || c->wanted_facing)) {
        c->heading = (int8_t)-c->heading;
        c->turning = 0;
    }
    c->facing = facing_at(c->heading, c->turning);
}

static double told_heading(const creature *c)
{
    return c->wanted_facing ? c->wanted_facing : c->wanted_speed;
}

/* It faces the way that it is told to go, but hands need to face a wall, even going down it. */
static double wanted_heading(const walker *w)
{
    const double WALL = 0.56, EARLY = 0.6; /* the sine of the frame's tilt, and leg lengths */
    const creature *c = w->creature;
    double told = told_heading(c);
    if (walker_grip(w) != GRIP_HANDS || c->mode != BODY_GROUNDED || c->route.upright)
        return w->anatomy->can_stand ? told : 0;
    double tilt = c->here.up.x;
    if (fabs(tilt) < WALL && c->wanted_speed != 0)
        tilt = walker_route(w, c->s + c->route.direction * EARLY * w->anatomy->leg_length).up.x;
    return fabs(tilt) < WALL ? told : -tilt;
}

/* ---- Speed ---- */

double distance_to_end(const walker *w, int which)
{
    const double MARGIN = 0.15, KNEE_MARGIN = 0.03, TOES = 0.1; /* leg lengths */
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    const route_end *end = &c->route.ends[which];
    int way = which == AHEAD ? c->route.direction : -c->route.direction;
    double extent = greater((way == c->heading ? a->ahead : a->behind) + MARGIN * a->leg_length,
                            a->half_length + a->knee_room + KNEE_MARGIN * a->leg_length);
    if (end->kind == END_BRINK)
        extent = a->half_length + TOES * a->leg_length;
    return (end->s - c->s) * way - extent;
}

/* How far it may go. It walks or runs off a brink, unless it climbs and is going slowly. */
static double distance_to_stop(const walker *w)
{
    const creature *c = w->creature;
    bool reckless =
        walker_grip(w) == GRIP_NONE || fabs(c->speed) > LEAPING_PACE * w->anatomy->unit_speed;
    return c->route.ends[AHEAD].kind == END_BRINK && reckless ? INFINITY
                                                              : distance_to_end(w, AHEAD);
}

static double stopping_speed(const anatomy *a, double distance)
{
    const double ARRIVED_WITHIN = 0.01; /* leg lengths */
    const double BRAKING_SHARE = 0.8;   /* planned for, which leaves some in hand */
    return distance > ARRIVED_WITHIN * a->leg_length
               ? sqrt(2 * route_braking(a) * BRAKING_SHARE * distance)
               : 0;
}

/* After a turn or a landing it may be too near to a wall or an edge, and backs away. */
static double backing_speed(const walker *w)
{
    const double TOLERATED = 0.08; /* leg lengths */
    const anatomy *a = w->anatomy;
    double ahead = distance_to_end(w, AHEAD), behind = distance_to_end(w, BEHIND);
    double overlap =
        lesser(-lesser(ahead, behind), fabs(ahead - behind) / 2) - TOLERATED * a->leg_length;
    return lesser(stopping_speed(a, overlap), TURNING_PACE * a->unit_speed) *
           (ahead < behind ? -1 : 1) * w->creature->route.direction;
}

/* The speed that the ground ahead allows. */
static double safe_speed(const walker *w)
{
    const double MOSTLY_TURNED = 0.7, CROUCHED = 0.3;
    const double CLIMBING_TURN = 0.3; /* of its speed, which it keeps in a turn on a wall */
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    double speed = stopping_speed(a, distance_to_stop(w));
    if (!w->body->dynamic)
        return speed;
    speed = lesser(speed, lesser(c->here.pace, TOP_PACE * a->unit_speed));
    for (int n = 0; n < a->node_count && !a->upright; n++)
        speed = lesser(speed, walker_route(w, w->nodes[n].s).pace);
    if (c->turning < MOSTLY_TURNED || c->crouch > CROUCHED)
        speed = lesser(speed, TURNING_PACE * a->unit_speed);
    return c->turning < MOSTLY_TURNED ? speed * mix(1, CLIMBING_TURN, c->here.steep) : speed;
}

/* Sets the goal speed, and returns the speed that the legs allow of it just now. */
static double choose_speed(walker *w, double heading)
{
    creature *c = w->creature;
    const anatomy *a = w->anatomy;
    double direction = c->route.direction;
    double wanted =
        heading * c->heading > 0 && !c->leaping ? greater(c->wanted_speed * direction, 0) : 0;
    double speed = wanted > 0 ? lesser(wanted, safe_speed(w)) : 0;
    c->blocked = wanted > 0 && speed == 0;
    if (c->jump.wanted && !c->leaping)
        return c->goal_speed = greater(speed, c->jump.velocity.x) * direction;
    c->goal_speed = speed > 0 || c->leaping || !a->can_stand ? speed * direction : backing_speed(w);
    double most = w->body->speed_limit && c->goal_speed != 0 ? w->body->speed_limit(w) : INFINITY;
    return clamp(c->goal_speed, -most, most);
}

static double ground_speed(walker *w, double heading)
{
    const double BRISK = 3; /* times the usual acceleration: a kinematic body, or a take-off */
    /* Above this many times the safe speed plus this pace, it brakes at least this much harder. */
    const double TOO_FAST = 1.3, TOO_FAST_PACE = 0.2, HARDER = 1.5;
    const double LEVEL = 0.98; /* the cosine of the frame's tilt */
    creature *c = w->creature;
    const anatomy *a = w->anatomy;
    double v = c->speed, goal = choose_speed(w, heading);
    bool slowing = (goal - v) * v < 0;
    double most = slowing ? route_braking(a) : a->acceleration;
    if (!w->body->dynamic || c->jump.wanted) {
        most *= BRISK;
    } else if (slowing && fabs(v) > TOO_FAST * safe_speed(w) + TOO_FAST_PACE * a->unit_speed) {
        double needed = v * v / (2 * greater(distance_to_stop(w), NANO));
        most = clamp(needed, HARDER * most, HARD_BRAKING * GRAVITY);
    }
    /* In the flight of a stride on a slope, a change of speed would bend its fall. */
    bool coasting =
        c->frame.up.y < LEVEL && w->body->dynamic && a->can_stand && !creature_is_held_up(c);
    return coasting ? v : approach(v, goal, most * a->dt);
}

/* A leap presses on toward its aim, so that one that scrapes up a wall still gets over the top. */
static double leaping_velocity(creature *c, const anatomy *a)
{
    const double CONTROL = 1.5, TOP = 1.2, LAST_MOMENT = 0.3; /* in g, a pace, and beats */
    const double STOPPED = 0.1;                               /* a pace */
    double time = greater(leap_time_left(c), LAST_MOMENT * a->beat);
    double goal = clamp((c->aim.x - c->root.x) / time, -TOP * a->unit_speed, TOP * a->unit_speed);
    bool lodged = c->resting && vec_length(c->velocity) < STOPPED * a->unit_speed;
    c->leaping = leap_time_left(c) > 0 && !lodged && c->wanted_speed * c->heading >= 0;
    return approach(c->velocity.x, goal - c->shove.x, CONTROL * GRAVITY * a->dt);
}

static double air_velocity(creature *c, const anatomy *a)
{
    const double AIR_CONTROL = 0.15; /* in g */
    double goal = clamp(c->wanted_speed, -TOP_PACE * a->unit_speed, TOP_PACE * a->unit_speed);
    /* It keeps the speed that it took off with, unless told to stop or turn. */
    if (goal * c->velocity.x > 0 &&
        fabs(c->velocity.x) > lesser(fabs(goal), TURNING_PACE * a->unit_speed))
        goal = c->velocity.x;
    c->goal_speed = goal;
    c->blocked = false;
    if (c->leaping)
        return leaping_velocity(c, a);
    double control = c->resting ? 0 : AIR_CONTROL;
    return approach(c->velocity.x, goal, control * GRAVITY * a->dt);
}

/* A push is spread over a few substeps, so that the legs can follow. */
static void take_shove(walker *w)
{
    const double ACCELERATION = 8;   /* in g */
    const double LIFTING_PACE = 0.4; /* an upward push of more throws it off the ground */
    creature *c = w->creature;
    double size = vec_length(c->shove), most = ACCELERATION * GRAVITY * w->anatomy->dt;
    gp_vec2 taken = size > most ? vec_scale(c->shove, most / size) : c->shove;
    if (vec_dot(c->shove, c->frame.up) > LIFTING_PACE * w->anatomy->unit_speed &&
        c->mode == BODY_GROUNDED)
        flight_begin(w);
    spine_set_velocity(w, vec_add(c->velocity, taken));
    c->shove = vec_sub(c->shove, taken);
}

static void feel_acceleration(creature *c, const anatomy *a, double change)
{
    const double SMOOTHING = 5;     /* a beat */
    const double NEGLIGIBLE = 1e-3; /* m/s^2; less is rounded to 0, so that "steady" can be told */
    double acceleration = clamp(change * a->per_dt, -GRAVITY, GRAVITY);
    c->acceleration = (float)mix(c->acceleration, acceleration, SMOOTHING * a->dt_beats);
    if (fabsf(c->acceleration) < NEGLIGIBLE)
        c->acceleration = 0;
}

bool steering_is_steady(const creature *c)
{
    return c->speed == c->goal_speed && c->acceleration == 0 && c->turning >= TURN_OVER &&
           told_heading(c) * c->heading >= 0 && !c->jump.wanted && c->shove.x == 0 &&
           c->shove.y == 0;
}

void steering_update(walker *w)
{
    creature *c = w->creature;
    const anatomy *a = w->anatomy;
    if (a->ticks > 1 && !w->near_obstacles && c->speed == c->wanted_speed &&
        fabs(c->speed) <= c->here.pace)
        return; /* it is cruising */
    double before = c->speed, heading = wanted_heading(w);
    if (c->driven) {
        c->goal_speed = c->speed = to_frame(c->frame.up, collider_velocity(c)).x;
        heading =
            heading == 0 && fabs(c->speed) > CREEPING_PACE * a->unit_speed ? c->speed : heading;
    }
    turn(c, a, heading);
    if (!c->driven && c->mode == BODY_GROUNDED) {
        c->speed = ground_speed(w, heading);
        c->velocity = vec_along(c->velocity, frame_right(c->frame.up), c->speed - before);
    } else if (!c->driven && c->mode == BODY_FLYING) {
        spine_set_velocity(w, vec(air_velocity(c, a), c->velocity.y));
    }
    if ((c->shove.x != 0 || c->shove.y != 0) && !c->driven && c->mode != BODY_RISING)
        take_shove(w);
    feel_acceleration(c, a, c->speed - before);
}

double predict_s(const walker *w, double time)
{
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    double v = c->speed, goal = c->goal_speed;
    if (c->mode != BODY_GROUNDED || c->driven || (w->calm && v == goal))
        return c->s + v * time;
    double direction = c->route.direction;
    if (!w->calm && w->body->dynamic) {
        double pace = walker_route(w, c->s + v * time + direction * 0.5 * a->length).pace;
        goal = clamp(goal, -pace, pace);
    }
    double rate = (goal - v) * v < 0 ? route_braking(a) : a->acceleration;
    double changing = lesser(fabs(goal - v) / rate, time);
    double reached = approach(v, goal, rate * changing);
    double travel = (v + reached) / 2 * changing + reached * (time - changing);
    double farthest = greater(distance_to_stop(w), v * v / (2 * HARD_BRAKING * GRAVITY));
    if (c->goal_speed * c->wanted_speed <= 0 && c->goal_speed != 0) /* it is only backing away */
        return c->s + copysign(lesser(fabs(travel), -lesser(distance_to_end(w, AHEAD),
                                                            distance_to_end(w, BEHIND))),
                               travel);
    return c->s + (travel * direction > 0 ? direction * lesser(fabs(travel), farthest) : travel);
}

double predict_hip_s(const walker *w, const limb *leg, double time)
{
    const creature *c = w->creature;
    double s = limb_s(w, leg) + predict_s(w, time) - c->s;
    if (c->turning < 1) /* it also swings round the root */
        s += leg->build->offset * (predict_facing(w, time) - c->facing) /
             sqrt(1 + square(c->here.slope));
    return s;
}
