#include "walk/natural/hips.h"

#include "walk/crouch.h"
#include "walk/method.h"
#include "walk/natural/fitted.h"
#include "walk/natural/gait.h"
#include "walk/stance.h"

/* ---- A walk ---- */

/* A height, with its velocity and acceleration. */
typedef struct motion {
    double y, v, a;
} motion;

/* How far below the route a walking hip is: most at touchdown, and least over the stance foot. */
static motion vault(const walker *w, int node_index, double cycle)
{
    const double MANY_LEGS_BOB = 0.02; /* of the stroke, so that they do not just glide */
    const anatomy *a = w->anatomy;
    const gait *g = &w->creature->gait;
    double bounce = w->settings->layer.bounce, walking = 1 - gait_running(g);
    double regained = a->vault * greater(g->sag, 0) * walking;
    double depth =
        (regained + (a->leg_count > 2 ? MANY_LEGS_BOB * g->stroke * walking : 0)) * bounce;
    double steady = g->sag - regained * lesser(bounce, 1);
    if (depth == 0)
        return (motion){steady, 0, 0};
    gp_vec2 wave = cycle_turn(2 * (cycle - a->node_phases[node_index] - SKEW.walk));
    double rate = 4 * PI * g->frequency;
    return (motion){steady + depth * (1 + wave.x) / 2, -depth * wave.y * rate / 2,
                    -depth * wave.x * rate * rate / 2};
}

/* The acceleration of a critically damped spring that follows the route, less `down`. */
static double follow_route(const anatomy *a, const node *n, route_sample there, double vx,
                           motion down)
{
    const double FREQUENCY = 5.5; /* radians a beat */
    double frequency = FREQUENCY * a->per_beat;
    motion goal = {there.ride - down.y, there.slope * vx - down.v, there.curve * vx * vx - down.a};
    return goal.a + square(frequency) * (goal.y - n->y) + 2 * frequency * (goal.v - n->vy);
}

/* ---- A run ---- */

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
            double phase = gait_phase(g, leg), duty = gait_duty(g, leg);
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
    return 6 * (y - n->y) / square(time) - (4 * n->vy + 2 * v) / time;
}

/* Takes off at the velocity that will bring it down at the right height for the next foot. */
static double prepare_flight(const walker *w, const node *n, stride_flight next, double lower,
                             double dip)
{
    /* In beats: shorter times are not divided by, or the push would be violent. */
    const double LEAST_PUSH = 0.1, LEAST_FLIGHT = 0.25;
    const double DIP_SHARE = 0.8; /* of the landing foot's dip that the flight takes care of */
    const anatomy *a = w->anatomy;
    double vx = w->creature->velocity.x, time = greater(next.take_off, LEAST_PUSH * a->beat);
    route_sample leaving = walker_route(w, n->at.x + vx * time);
    double start =
        leaving.ride - lower + SKEW.run * a->leg_length * gait_running(&w->creature->gait);
    double end =
        walker_route(w, n->at.x + vx * (time + next.duration)).ride - lower - DIP_SHARE * dip;
    double duration = greater(next.duration, LEAST_FLIGHT * a->beat);
    double climb =
        (end - start - leaving.slope * vx * next.duration) / duration + leaving.slope * vx;
    return steer_to(n, start, climb + GRAVITY * next.duration / 2, time + 0.5 * a->dt);
}

static double prepare_jump(const walker *w, const node *n)
{
    const double BENT = 0.06; /* leg lengths below its usual height at which it leaves the ground */
    const creature *c = w->creature;
    double ride = walker_route(w, n->at.x + c->velocity.x * c->jump.time_left).ride;
    return steer_to(n, ride - BENT * w->anatomy->leg_length - c->gait.sag, c->jump.velocity.y,
                    greater(c->jump.time_left, 2 * w->anatomy->dt));
}

/* ---- The legs limit the body ---- */

/* A leg hangs from the nodes on both sides of its hip, unless it is this near to one of them. */
static const double AT_NODE = 0.15, AT_NEXT_NODE = 0.85;

static int first_node(const leg_build *leg) { return leg->node + (leg->share >= AT_NEXT_NODE); }
static int last_node(const leg_build *leg) { return leg->node + (leg->share > AT_NODE); }

/* How much lower the hip must be after a time, for its planted foot to stay in reach. */
static double dip_after(const walker *w, const limb *leg, double lower, double time)
{
    const gait *g = &w->creature->gait;
    double x = leg->hip.x + w->creature->velocity.x * time;
    double vaulting = vault(w, leg->build->node, g->cycle + g->frequency * time).y;
    return walker_route(w, x).ride - lower - vaulting - stance_ceiling(w, leg, x);
}

static double dip_to_stay_down(const walker *w, const limb *leg, double lower)
{
    const double FORESIGHT = 0.35, SUPPORT_WAIT = 0.2; /* beats to look ahead */
    double beat = w->anatomy->beat, left = gait_stance_left(&w->creature->gait, leg->build);
    double time =
        leg->foot->why == WAIT_SUPPORT ? SUPPORT_WAIT * beat : clamp(left, 0, FORESIGHT * beat);
    double now = w->near_obstacles ? greater(0, dip_after(w, leg, lower, 0)) : 0;
    return greater(now, dip_after(w, leg, lower, time));
}

/* How much lower still each node must be, for its feet to stay down and to land. */
static void find_dips(walker *w, double lower, double *dips)
{
    const double DIP_FROM = 0.15, DIP_BY = 0.75; /* of a swing, while the hip goes down */
    const double WALKING_TEMPO = 0.6;            /* faster, a foot out of reach just lifts */
    const double SMOOTHING = 0.45; /* of each neighbour's dip, so that the spine has no kink */
    for (int i = 0; i < w->anatomy->leg_count; i++) {
        limb leg = walker_limb(w, i);
        foot *f = leg.foot;
        double dip = 0;
        if (f->mode == FOOT_SWINGING && f->why != STEP_LANDING) {
            dip = f->dip * ease(ramp(f->progress, DIP_FROM, DIP_BY));
        } else if (f->mode == FOOT_PLANTED && w->creature->gait.tempo <= WALKING_TEMPO) {
            if (walker_updates_goals(w))
                f->dip = (float)dip_to_stay_down(w, &leg, lower);
            dip = f->dip;
        }
        for (int n = first_node(leg.build); n <= last_node(leg.build); n++)
            dips[n] = greater(dips[n], dip);
    }
    for (int n = 1; n + 1 < w->anatomy->node_count; n++)
        dips[n] = greater(dips[n], SMOOTHING * (dips[n - 1] + dips[n + 1]));
}

/* When a walker's foot is at the end of its leg, it holds the hip down. */
static void tether(walker *w, const limb *leg)
{
    const double FORESIGHT = 0.12; /* beats */
    const double HOPELESS = 0.9;   /* of its lowest height; a foot that needs less has to let go */
    const double PULL = 4;         /* at most, in g */
    const anatomy *a = w->anatomy;
    double time = FORESIGHT * a->beat, x = leg->hip.x + w->creature->velocity.x * time;
    double ceiling = stance_ceiling(w, leg, x);
    if (ceiling < walker_route(w, x).ride - route_height(a, w->here.rough) + HOPELESS * a->lowest)
        return;
    for (int i = first_node(leg->build); i <= last_node(leg->build); i++) {
        node *n = &w->nodes[i];
        n->vy =
            greater(lesser(n->vy, (ceiling - leg->hip.y) / time), n->vy - PULL * GRAVITY * a->dt);
    }
}

/* However hard it comes down, it stops short of its belly. Returns the least acceleration. */
static double push_to_stop(const anatomy *a, const node *n, double lowest, double sinking,
                           double deepest)
{
    const double OVERSHOOT = 0.05, LEAST_DISTANCE = 0.01; /* leg lengths */
    const double TOLERATED = 0.3; /* in g, so that a stride is not affected */
    double distance = n->y - (lowest - OVERSHOOT * a->leg_length);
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
    double jolt = clamp(w->here.curve * square(c->velocity.x) / GRAVITY - UNFELT, 0, 1);
    c->bump += (jolt - c->bump) * (jolt > c->bump ? ONSET : FADING) * w->anatomy->dt_beats;
    if (c->bump < GONE)
        c->bump = 0;
    return GIVE * w->anatomy->leg_length * c->bump * w->settings->layer.bump;
}

static double node_push(const walker *w, int i, stride_flight next, double bump, double dip)
{
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    const node *n = &w->nodes[i];
    route_sample there = a->upright ? w->here : walker_route(w, n->at.x);
    double deepest = route_height(a, there.rough) -
                     (a->can_stand ? route_lowest(a, there.rough * (1 - c->duck)) : a->radius);
    double lower = crouch_depth(w, there.rough) + bump + dip, push;
    if (c->jump.time_left > 0) {
        push = prepare_jump(w, n);
    } else if (next.duration > 0) {
        push = prepare_flight(w, n, next, lesser(lower - dip + c->gait.sag, deepest), dip);
    } else {
        motion down = vault(w, i, c->gait.cycle);
        down.y = lesser(lower + down.y, deepest);
        push = follow_route(a, n, there, c->velocity.x, down);
    }
    double sinking = there.slope * c->velocity.x - n->vy;
    return greater(push, push_to_stop(a, n, there.ride - deepest, sinking, deepest));
}

void hips_carry(walker *w)
{
    const double STRONGEST_PUSH = 9; /* in g; and legs cannot pull the body down */
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    if (c->planted == 0 && a->can_stand) {
        for (int n = 0; n < a->node_count; n++)
            w->nodes[n].vy -= GRAVITY * a->dt;
        return;
    }
    double bump = feel_bump(w), dips[MAX_NODES] = {0};
    stride_flight next = next_flight(w);
    find_dips(w, crouch_depth(w, w->here.rough) + bump, dips);
    for (int n = 0; n < a->node_count; n++) {
        double push = node_push(w, n, next, bump, dips[n]);
        w->nodes[n].vy += clamp(push, -GRAVITY, STRONGEST_PUSH * GRAVITY) * a->dt;
    }
    if (!w->near_obstacles || c->jump.time_left != 0 || c->gait.tempo > GROUNDED_TEMPO)
        return;
    for (int i = 0; i < a->leg_count; i++) {
        limb leg = walker_limb(w, i);
        if (leg.foot->mode == FOOT_PLANTED)
            tether(w, &leg);
    }
}
