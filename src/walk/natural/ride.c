/* The natural method's body. It follows the route's height, vaults over the stance leg in a walk,
 * and in a run spends each stance getting ready for the next flight. With no foot down it falls. */
#include "build/fitted.h"
#include "walk/stages.h"

/* The stiffness of the spring that holds the hips to their height, in radians a beat. */
static const double STIFFNESS = 5.5;
/* The hardest that legs push, in g. Nothing pulls the body down faster than it falls. */
static const double STRONGEST_PUSH = 9;
/* It looks this many beats ahead for a planted foot that is running out of reach. */
static const double FORESIGHT = 0.35;

/* A height, with its velocity and acceleration. */
typedef struct motion {
    double y, v, a;
} motion;

/* The next time that all feet are off the ground, in seconds from now. */
typedef struct flight {
    double take_off, duration;
} flight;

static flight next_flight(const walker *w)
{
    const gait *g = &w->c->gait;
    double down_until = 0, next_landing = 1; /* in cycles */
    if (w->a->when != METHOD_NATURAL || g->duty >= 0.5)
        return (flight){0, 0};
    for (bool extended = true; extended && down_until < 1;) {
        extended = false;
        next_landing = 2;
        for (int i = 0; i < w->a->leg_count; i++) {
            const leg_build *leg = &w->build->legs[i];
            if (w->feet[i].mode == FOOT_HANGING)
                continue;
            double phase = gait_phase(g, leg), duty = gait_duty(g, leg);
            bool down =
                w->feet[i].mode == FOOT_PLANTED ? phase < mix(duty, 1, 0.6) : phase < 0.3 * duty;
            double lands = down ? -phase : 1 - phase;
            if (lands > down_until + 1e-9 && (down || w->feet[i].mode != FOOT_PLANTED)) {
                next_landing = lesser(next_landing, lands);
            } else if (lands + duty > down_until) {
                down_until = lands + duty;
                extended = true;
            } else {
                next_landing = lesser(next_landing, lands + 1);
            }
        }
    }
    if (down_until >= 0.8 || next_landing - down_until < 0.01)
        return (flight){0, 0};
    return (flight){down_until / g->frequency, (next_landing - down_until) / g->frequency};
}

/* How far below the route a walking hip is: most at touchdown, and least over the stance foot. */
static motion vault(const walker *w, int n, double cycle)
{
    const anatomy *a = w->a;
    const gait *g = &w->c->gait;
    double bounce = w->build->value.layer.bounce, walking = 1 - gait_running(g);
    double regained = a->vault * greater(g->sag, 0) * walking;
    double depth = (regained + (a->leg_count > 2 ? 0.02 * g->stroke * walking : 0)) * bounce;
    double steady = g->sag - regained * lesser(bounce, 1);
    if (depth == 0)
        return (motion){steady, 0, 0};
    gp_vec2 wave = cycle_turn(2 * (cycle - a->node_phases[n] - SKEW.walk));
    double rate = 4 * PI * g->frequency;
    return (motion){steady + depth * (1 + wave.x) / 2, -depth * wave.y * rate / 2,
                    -depth * wave.x * rate * rate / 2};
}

static void dip_node(const walker *w, int i, double depth, double *dips)
{
    const leg_build *leg = &w->build->legs[i];
    if (leg->share < 0.85)
        dips[leg->node] = greater(dips[leg->node], depth);
    if (leg->share > 0.15)
        dips[leg->node + 1] = greater(dips[leg->node + 1], depth);
}

static double dip_to_stay_down(const walker *w, int i, double lower)
{
    const gait *g = &w->c->gait;
    const leg_build *leg = &w->build->legs[i];
    double left = (gait_duty(g, leg) - gait_phase(g, leg)) / g->frequency, beat = w->a->beat;
    double time = w->feet[i].why == WAIT_SUPPORT ? 0.2 * beat : clamp(left, 0, FORESIGHT * beat);
    double dip = 0;
    for (int look = w->careful ? 0 : 1; look < 2; look++) {
        double x = walker_hip(w, i).x + w->c->velocity.x * time * look;
        double y = walker_route(w, x).ride - lower -
                   vault(w, leg->node, g->cycle + g->frequency * time * look).y;
        dip = greater(dip, y - stance_ceiling(w, i, x));
    }
    return dip;
}

/* How much lower still each node must be, for its feet to stay down and to land. */
static void find_dips(walker *w, double lower, double *dips)
{
    const anatomy *a = w->a;

    for (int i = 0; i < a->leg_count; i++) {
        foot *f = &w->feet[i];
        if (f->mode == FOOT_SWINGING && f->why != STEP_LANDING && f->dip > 0)
            dip_node(w, i, f->dip * ease(ramp(f->progress, 0.15, 0.75)), dips);
        if (f->mode != FOOT_PLANTED || w->c->gait.tempo > 0.6)
            continue;
        if (walker_reviews(w))
            f->dip = (float)dip_to_stay_down(w, i, lower);
        dip_node(w, i, f->dip, dips);
    }
    /* A spine bends in a curve, not a kink. */
    for (int n = 1; n + 1 < a->node_count; n++)
        dips[n] = greater(dips[n], 0.45 * (dips[n - 1] + dips[n + 1]));
}

/* The acceleration that starts a cubic from here to a height and velocity at a time. */
static double steer_to(const node *n, double y, double v, double time)
{
    return 6 * (y - n->y) / square(time) - (4 * n->vy + 2 * v) / time;
}

/* Takes off at the velocity that will bring it down at the right height for the next foot. */
static double prepare_flight(const walker *w, const node *n, flight next, double lower, double dip)
{
    const anatomy *a = w->a;
    double vx = w->c->velocity.x, time = greater(next.take_off, 0.1 * a->beat);
    route_sample leaving = walker_route(w, n->at.x + vx * time);
    double start = leaving.ride - lower + SKEW.run * a->size * gait_running(&w->c->gait);
    double end = walker_route(w, n->at.x + vx * (time + next.duration)).ride - lower - 0.8 * dip;
    double duration = greater(next.duration, 0.25 * a->beat);
    double climb =
        (end - start - leaving.slope * vx * next.duration) / duration + leaving.slope * vx;
    return steer_to(n, start, climb + GRAVITY * next.duration / 2, time + 0.5 * a->dt);
}

/* Meeting a slope at speed is a jolt that the legs soak up; so is a landing. */
static void feel_bump(walker *w)
{
    creature *c = w->c;
    double jolt = clamp(w->here.curve * square(c->velocity.x) / GRAVITY - 0.15, 0, 1);
    c->bump += (jolt - c->bump) * (jolt > c->bump ? 6 : 2) * w->a->step;
    if (c->bump < 1e-6)
        c->bump = 0;
}

/* When a foot that cannot be spared is at the end of its leg, it holds the hip down. */
static void tether(walker *w)
{
    for (int i = 0; i < w->a->leg_count && w->careful && w->c->leap.time_left == 0; i++) {
        const leg_build *leg = &w->build->legs[i];
        if (w->feet[i].mode != FOOT_PLANTED || w->c->gait.tempo > 0.35)
            continue;
        double time = 0.12 * w->a->beat;
        gp_vec2 hip = walker_hip(w, i);
        double x = hip.x + w->c->velocity.x * time, ceiling = stance_ceiling(w, i, x);
        if (ceiling <
            walker_route(w, x).ride - route_height(w->a, w->here.rough) + 0.9 * w->a->lowest)
            continue;
        for (int k = leg->share >= 0.85; k <= (leg->share > 0.15); k++) {
            node *n = &w->nodes[leg->node + k];
            n->vy =
                greater(lesser(n->vy, (ceiling - hip.y) / time), n->vy - 4 * GRAVITY * w->a->dt);
        }
    }
}

void ride_steer(walker *w)
{
    creature *c = w->c;
    const anatomy *a = w->a;
    if (w->c->planted == 0 && a->held_up) {
        for (int n = 0; n < a->node_count; n++)
            w->nodes[n].vy -= GRAVITY * a->dt;
        return;
    }
    feel_bump(w);
    double vx = c->velocity.x, frequency = STIFFNESS * a->per_beat, dips[MAX_NODES] = {0};
    double bump = 0.07 * a->size * c->bump * w->build->value.layer.bump;
    flight next = next_flight(w);
    find_dips(w, body_crouch_depth(w, w->here.rough) + bump, dips);

    for (int i = 0; i < a->node_count; i++) {
        node *n = &w->nodes[i];
        route_sample there = a->upright ? w->here : walker_route(w, n->at.x);
        double deepest = route_height(a, there.rough) -
                         (a->held_up ? route_lowest(a, there.rough * (1 - c->duck)) : a->radius);
        double lower = body_crouch_depth(w, there.rough) + bump + dips[i], push;
        if (c->leap.time_left > 0) {
            double y = walker_route(w, n->at.x + vx * c->leap.time_left).ride - 0.06 * a->size -
                       c->gait.sag;
            push = steer_to(n, y, c->leap.velocity.y, greater(c->leap.time_left, 2 * a->dt));
        } else if (next.duration > 0) {
            push =
                prepare_flight(w, n, next, lesser(lower - dips[i] + c->gait.sag, deepest), dips[i]);
        } else {
            motion down = vault(w, i, c->gait.cycle);
            motion goal = {there.ride - lesser(lower + down.y, deepest), there.slope * vx - down.v,
                           there.curve * vx * vx - down.a};
            push = goal.a + square(frequency) * (goal.y - n->y) + 2 * frequency * (goal.v - n->vy);
        }
        /* However hard it comes down, it stops short of its belly. */
        double sinking = there.slope * vx - n->vy,
               room = n->y - (there.ride - deepest - 0.05 * a->size);
        if (sinking > 0 && room < 0.5 * deepest)
            push = greater(push,
                           square(sinking) / (2 * greater(room, 0.01 * a->size)) - 0.3 * GRAVITY);
        n->vy += clamp(push, -GRAVITY, STRONGEST_PUSH * GRAVITY) * a->dt;
    }
    tether(w);
}
