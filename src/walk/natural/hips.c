#include "walk/natural/hips.h"

#include "walk/crouch.h"
#include "walk/layers/back.h"
#include "walk/method.h"
#include "walk/natural/extension.h"
#include "walk/natural/fitted.h"
#include "walk/natural/gait.h"

/* ---- A walk ---- */

/* The acceleration of a critically damped spring that follows the route, less `down`. */
static double follow_route(const anatomy *a, const node *n, route_sample there, double vx,
                           motion down)
{
    const double FREQUENCY = 5.5; /* radians a beat */
    double frequency = FREQUENCY * a->per_beat;
    motion goal = {-down.y, there.slope * vx - down.v, there.curve * vx * vx - down.a};
    return goal.a + square(frequency) * (goal.y - n->lift) + 2 * frequency * (goal.v - n->rise);
}

/* ---- A run ---- */

/* The cosine of the greatest tilt of a frame in which a stride can fly. */
static const double STEEPEST_RUN = 0.6;

/* The next time that all feet are off the ground, in seconds from now. */
typedef struct stride_flight {
    double take_off, duration;
} stride_flight;

/* Chains stances that overlap, from now until the first gap between them. */
static stride_flight next_flight(const walker *w)
{
    const double LANDING_LATE = 0.3; /* of its stance, for which a late foot counts as down */
    const double TOO_FAR = 0.8, TOO_SHORT = 0.01; /* cycles, for a flight to be planned for */
    const gait *g = &w->creature->gait;
    double down_until = 0, next_landing = 1; /* in cycles */
    if (!w->when->keeps_gait_phases || g->duty >= 0.5)
        return (stride_flight){0, 0};
    for (bool extended = true; extended && down_until < 1;) {
        extended = false;
        next_landing = 2;
        for (int i = 0; i < w->anatomy->leg_count; i++) {
            if (w->feet[i].mode == FOOT_HANGING)
                continue;
            const leg_build *leg = &w->build->legs[i];
            double phase = gait_phase(g, &w->feet[i]), duty = gait_duty(g, leg);
            bool planted = w->feet[i].mode == FOOT_PLANTED;
            bool down = phase < (planted ? gait_latest_lift(duty) : LANDING_LATE * duty);
            double lands = down ? -phase : 1 - phase;
            if (lands > down_until + NANO && (down || !planted)) {
                next_landing = lesser(next_landing, lands);
            } else if (lands + duty > down_until) {
                down_until = lands + duty;
                extended = true;
            } else {
                next_landing = lesser(next_landing, lands + 1);
            }
        }
    }
    if (down_until >= TOO_FAR || next_landing - down_until < TOO_SHORT)
        return (stride_flight){0, 0};
    return (stride_flight){down_until / g->frequency, (next_landing - down_until) / g->frequency};
}

/* The acceleration that starts a cubic from here to a height and velocity at a time. */
static double steer_to(const node *n, double y, double v, double time)
{
    return 6 * (y - n->lift) / square(time) - (4 * n->rise + 2 * v) / time;
}

/* The node's lift, were it level with the route a distance on. */
static double route_ahead(const walker *w, const node *n, double distance)
{
    return vec_dot(vec_sub(walker_route(w, n->s + distance).at, n->base), n->base_up);
}

/* Takes off at the velocity that will bring it down at the right height for the next foot. */
static double prepare_flight(const walker *w, const node *n, stride_flight next, double lower,
                             double dip)
{
    /* In beats: shorter times are not divided by, or the push would be violent. */
    const double LEAST_PUSH = 0.1, LEAST_FLIGHT = 0.25;
    const double DIP_SHARE = 0.8; /* of the landing foot's dip that the flight takes care of */
    const anatomy *a = w->anatomy;
    double vx = w->creature->speed, time = greater(next.take_off, LEAST_PUSH * a->beat);
    route_sample leaving = walker_route(w, n->s + vx * time);
    double start = route_ahead(w, n, vx * time) - lower +
                   SKEW.run * a->leg_length * gait_running(&w->creature->gait);
    double end = route_ahead(w, n, vx * (time + next.duration)) - lower - DIP_SHARE * dip;
    double duration = greater(next.duration, LEAST_FLIGHT * a->beat);
    double climb =
        (end - start - leaving.slope * vx * next.duration) / duration + leaving.slope * vx;
    return steer_to(n, start,
                    climb + GRAVITY / greater(n->base_up.y, STEEPEST_RUN) * next.duration / 2,
                    time + 0.5 * a->dt);
}

/* In the flight of a stride a node falls at g in the world, however its frame turns meanwhile. */
static void fall(const walker *w, node *n)
{
    double speed = w->creature->speed, dt = w->anatomy->dt;
    gp_vec2 up = w->creature->route.upright ? UPRIGHT : walker_route(w, n->s + speed * dt).up;
    double vy = from_frame(n->base_up, vec(speed, n->rise)).y - GRAVITY * dt;
    n->rise = up.y > STEEPEST_RUN ? (vy + speed * up.x) / up.y : n->rise - GRAVITY * dt;
}

/* It dips and then pushes. With little time it dips only gently, or it could not get up to speed.
 */
static double prepare_jump(const walker *w, const node *n)
{
    const double HARD_PUSH = 4, GENTLE_PACE = 0.15; /* in g, and of sinking */
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    double time = greater(c->jump.time_left, 2 * a->dt);
    double height = route_ahead(w, n, c->speed * c->jump.time_left) +
                    a->take_off_lift * (1 - c->here.rough) - greater(c->gait.sag, 0);
    bool late = jump_rise(c) - n->rise > HARD_PUSH * GRAVITY * time &&
                n->rise < -GENTLE_PACE * a->unit_speed;
    return greater(steer_to(n, height, jump_rise(c), time), late ? 0 : -INFINITY);
}

/* However hard it comes down, it stops short of its belly. Returns the least acceleration. */
static double push_to_stop(const anatomy *a, const node *n, double lowest, double sinking,
                           double deepest)
{
    const double OVERSHOOT = 0.05, LEAST_DISTANCE = 0.01; /* leg lengths */
    const double TOLERATED = 0.3; /* in g, so that a stride is not affected */
    double distance = n->lift - (lowest - OVERSHOOT * a->leg_length);
    if (sinking <= 0 || distance >= 0.5 * deepest)
        return -INFINITY;
    return square(sinking) / (2 * greater(distance, LEAST_DISTANCE * a->leg_length)) -
           TOLERATED * GRAVITY;
}

/* ---- Each substep ---- */

/* Meeting a slope at speed is a jolt that the legs soak up. Returns how far they give. */
static double feel_bump(walker *w)
{
    const double UNFELT = 0.15;            /* in g */
    const double ONSET = 6, FADING = 2;    /* rates, a beat */
    const double GONE = 1e-6, GIVE = 0.07; /* a full bump gives this many leg lengths */
    creature *c = w->creature;
    double jolt = clamp(c->here.curve * square(c->speed) / GRAVITY - UNFELT, 0, 1);
    c->bump = (float)mix(c->bump, jolt, (jolt > c->bump ? ONSET : FADING) * w->anatomy->dt_beats);
    if (c->bump < GONE)
        c->bump = 0;
    return GIVE * w->anatomy->leg_length * c->bump * w->settings->layer.bump;
}

static double node_push(const walker *w, int i, stride_flight next, double give, double dip)
{
    /* In leg lengths: a climber can always sink this far toward a smooth wall, and a rough one. */
    const double SMOOTH_SINK = 0.1, ROUGH_SINK = 0.4;
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    const node *n = &w->nodes[i];
    route_sample there = a->upright ? c->here : walker_route(w, n->s);
    double deepest = route_height(a, &there) -
                     (a->can_stand ? route_lowest(a, there.rough * (1 - c->duck)) : a->radius);
    deepest =
        greater(deepest, mix(SMOOTH_SINK, ROUGH_SINK, there.rough) * a->leg_length * there.steep);
    double lower = crouch_depth(w, &there) + give + dip, push;
    if (c->jump.time_left > 0) {
        push = prepare_jump(w, n);
    } else if (next.duration > 0) {
        push = prepare_flight(w, n, next, lesser(lower - dip + c->gait.sag, deepest), dip);
    } else {
        motion down = gait_vault(w, i, c->gait.cycle);
        down.y = lesser(lower + down.y, deepest);
        push = follow_route(a, n, there, c->speed, down);
    }
    double sinking = there.slope * c->speed - n->rise;
    return greater(push, push_to_stop(a, n, -deepest, sinking, deepest));
}

void hips_carry(walker *w)
{
    const double STRONGEST_PUSH = 9; /* in g */
    const double GRIPPING_PULL = 2;  /* in g; on smooth ground legs cannot pull the body down */
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    bool flying = !creature_is_held_up(c) && (!c->driven || gait_is_run(&c->gait));
    if (flying && a->can_stand) {
        for (int n = 0; n < a->node_count; n++)
            fall(w, &w->nodes[n]);
        return;
    }
    double give = feel_bump(w) + back_sink(w), dips[MAX_NODES] = {0};
    double pull = 1 + GRIPPING_PULL * greater(c->here.rough, c->here.steep) *
                          (c->gait.tempo < GROUNDED_TEMPO);
    stride_flight next = next_flight(w);
    extension_find_dips(w, crouch_depth(w, &c->here) + give, dips);
    for (int n = 0; n < a->node_count; n++) {
        double push = node_push(w, n, next, give, dips[n]);
        w->nodes[n].rise += clamp(push, -pull * GRAVITY, STRONGEST_PUSH * GRAVITY) * a->dt;
    }
}
