#include "walk/steering.h"

#include "walk/method.h"
#include "walk/natural/flight.h"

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
    const double PAUSE = 0.12; /* of a turn's time, for which it faces one way between turns */
    if (c->turning < 1 + PAUSE) {
        c->turning += a->dt / a->turn_time;
    } else if (wanted * c->heading < 0 && c->mode != BODY_RISING &&
               c->velocity.x * c->heading < TURNING_PACE * a->unit_speed) {
        c->heading = (int8_t)-c->heading;
        c->turning = 0;
    }
    c->facing = facing_at(c->heading, c->turning);
}

/* ---- Speed ---- */

/* How far the root can go before its nose is at the wall. */
static double distance_to_wall(const creature *c, const anatomy *a)
{
    const double MARGIN = 0.15; /* leg lengths */
    double extent = c->route.direction == c->heading ? a->ahead : a->behind;
    return (c->route.wall - c->root.x) * c->route.direction - extent - MARGIN * a->leg_length;
}

/* A creature that turns to face a wall backs off from it, to have space for its front. */
static void back_off_from_wall(creature *c, const anatomy *a)
{
    const double RATE = 2, TOP = 0.8; /* of the overlap in a beat, up to this pace */
    const double EASE_IN = 0.3;       /* of the turn */
    double speed = clamp(distance_to_wall(c, a) * RATE * a->per_beat, -TOP * a->unit_speed, 0);
    c->root.x += c->heading * speed * a->dt * ramp(c->turning, 0, EASE_IN);
}

/* The speed that the ground ahead allows. */
static double safe_speed(const walker *w)
{
    const double AT_WALL = 0.01;      /* leg lengths */
    const double BRAKING_SHARE = 0.8; /* planned for, which leaves some in hand */
    const double MOSTLY_TURNED = 0.7, CROUCHED = 0.3;
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    double distance = distance_to_wall(c, a), speed = 0;
    if (isinf(distance))
        speed = distance;
    else if (distance > AT_WALL * a->leg_length)
        speed = sqrt(2 * route_braking(a) * BRAKING_SHARE * distance);
    if (!w->body->dynamic)
        return speed;
    speed = lesser(speed, lesser(w->here.pace, TOP_PACE * a->unit_speed));
    for (int n = 0; n < a->node_count && !a->upright; n++)
        speed = lesser(speed, walker_route(w, w->nodes[n].at.x).pace);
    if (c->turning < MOSTLY_TURNED || c->crouch > CROUCHED)
        speed = lesser(speed, TURNING_PACE * a->unit_speed);
    return speed;
}

/* Sets the goal speed, and returns the velocity that the legs allow of it just now. */
static double choose_velocity(walker *w)
{
    creature *c = w->creature;
    const anatomy *a = w->anatomy;
    double wanted = a->can_stand && c->wanted_speed * c->heading > 0 ? c->wanted_speed : 0;
    c->blocked = false;
    if (wanted * c->route.direction <= 0) {
        c->goal_speed = clamp(wanted, -TURNING_PACE * a->unit_speed, TURNING_PACE * a->unit_speed);
        return c->goal_speed;
    }
    double speed = lesser(fabs(wanted), safe_speed(w));
    c->blocked = speed == 0;
    c->goal_speed = speed * c->heading;
    if (c->jump.wanted)
        return greater(speed, c->jump.velocity.x) * c->heading;
    if (w->when->speed_limit)
        speed = lesser(speed, w->when->speed_limit(w));
    if (w->body->speed_limit)
        speed = lesser(speed, w->body->speed_limit(w));
    return speed * c->heading;
}

static double ground_velocity(walker *w)
{
    const double BRISK = 3; /* times the usual acceleration: a kinematic body, or a take-off */
    /* Above this many times the safe speed plus this pace, it brakes at least this much harder. */
    const double TOO_FAST = 1.3, TOO_FAST_PACE = 0.2, HARDER = 1.5;
    creature *c = w->creature;
    const anatomy *a = w->anatomy;
    if (c->turning < 1 && c->route.direction == c->heading)
        back_off_from_wall(c, a);
    double v = c->velocity.x, goal = choose_velocity(w);
    bool slowing = (goal - v) * v < 0;
    double most = slowing ? route_braking(a) : a->acceleration;
    if (!w->body->dynamic || c->jump.wanted) {
        most *= BRISK;
    } else if (slowing && fabs(v) > TOO_FAST * safe_speed(w) + TOO_FAST_PACE * a->unit_speed) {
        double needed = v * v / (2 * greater(distance_to_wall(c, a), NANO));
        most = clamp(needed, HARDER * most, HARD_BRAKING * GRAVITY);
    }
    return approach(v, goal, most * a->dt);
}

static double air_velocity(creature *c, const anatomy *a)
{
    const double AIR_CONTROL = 0.15, SLIDING_CONTROL = 0.5; /* in g */
    double goal = clamp(c->wanted_speed, -TOP_PACE * a->unit_speed, TOP_PACE * a->unit_speed);
    /* It keeps the speed that it took off with, unless told to stop or turn. */
    if (goal * c->velocity.x > 0 &&
        fabs(c->velocity.x) > lesser(fabs(goal), TURNING_PACE * a->unit_speed))
        goal = c->velocity.x;
    c->goal_speed = goal;
    c->blocked = false;
    double control = c->resting ? SLIDING_CONTROL : AIR_CONTROL;
    return approach(c->velocity.x, goal, control * GRAVITY * a->dt);
}

/* A push is spread over a few substeps, so that the legs can follow. Returns its sideways part. */
static double take_shove(walker *w)
{
    const double ACCELERATION = 8;   /* in g */
    const double LIFTING_PACE = 0.4; /* an upward push of more throws it off the ground */
    creature *c = w->creature;
    double size = vec_length(c->shove), most = ACCELERATION * GRAVITY * w->anatomy->dt;
    gp_vec2 taken = size > most ? vec_scale(c->shove, most / size) : c->shove;
    if (c->shove.y > LIFTING_PACE * w->anatomy->unit_speed && c->mode == BODY_GROUNDED)
        flight_begin(w);
    for (int n = 0; n < w->anatomy->node_count; n++)
        w->nodes[n].vy += taken.y;
    c->shove = vec_sub(c->shove, taken);
    return taken.x;
}

static void set_velocity(creature *c, const anatomy *a, double v)
{
    const double SMOOTHING = 5;     /* a beat */
    const double NEGLIGIBLE = 1e-3; /* m/s^2; less is rounded to 0, so that "steady" can be told */
    double acceleration = clamp((v - c->velocity.x) * a->per_dt, -GRAVITY, GRAVITY);
    c->acceleration += (acceleration - c->acceleration) * (SMOOTHING * a->dt_beats);
    if (fabs(c->acceleration) < NEGLIGIBLE)
        c->acceleration = 0;
    c->velocity.x = v;
}

void steering_update(walker *w)
{
    creature *c = w->creature;
    const anatomy *a = w->anatomy;
    double v = 0;
    if (c->driven) {
        c->goal_speed = v = c->driven_velocity.x;
        double going = fabs(v) > CREEPING_PACE * a->unit_speed ? v : 0;
        turn(c, a, c->wanted_speed != 0 ? c->wanted_speed : going);
    } else if (c->mode != BODY_RISING) {
        turn(c, a, a->can_stand ? c->wanted_speed : 0);
        v = c->mode == BODY_GROUNDED ? ground_velocity(w) : air_velocity(c, a);
        if (c->shove.x != 0 || c->shove.y != 0)
            v += take_shove(w);
    }
    set_velocity(c, a, v);
}

double predict_root_x(const walker *w, double time)
{
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    double v = c->velocity.x, goal = c->goal_speed;
    if (c->mode != BODY_GROUNDED || c->driven)
        return c->root.x + v * time;
    double direction = c->route.direction;
    if (!c->route.calm && w->body->dynamic) {
        double pace = walker_route(w, c->root.x + v * time + direction * 0.5 * a->length).pace;
        goal = clamp(goal, -pace, pace);
    }
    double rate = (goal - v) * v < 0 ? route_braking(a) : a->acceleration;
    double changing = lesser(fabs(goal - v) / rate, time);
    double reached = approach(v, goal, rate * changing);
    double travel = (v + reached) / 2 * changing + reached * (time - changing);
    double farthest = greater(distance_to_wall(c, a), v * v / (2 * HARD_BRAKING * GRAVITY));
    return c->root.x +
           (travel * direction > 0 ? direction * lesser(fabs(travel), farthest) : travel);
}
