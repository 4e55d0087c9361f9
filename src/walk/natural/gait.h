/* The gait clock. Stride, cadence and duty come from nothing but speed and leg length, since
 * animals of every size move alike at the same pace. */
#pragma once

#include "walk/walker.h"

/* Up to this tempo, some feet must always be down. */
static const double GROUNDED_TEMPO = 0.35;

/* Takes up the gait for its present speed at once. */
void gait_restart(walker *w);
void gait_update(walker *w);
/* Works out the frequency, duty, stroke and sag for the present speed. */
void gait_shape(walker *w);
/* Notes that the clock has picked a foot to lift, which may move its dial by this many cycles. */
static const double MOST_DIAL_CHANGE = 0.14;
void gait_take_turn(const gait *g, const limb *leg);
/* Takes up the present pattern at once, and turns the clock on until this leg is at this phase. */
void gait_set_phase(walker *w, const leg_build *leg, double phase);
/* The share of a stroke by which a foot lands ahead of the stroke's middle. */
double gait_lead_share(const walker *w, const leg_build *leg);
/* The angle at which a foot lands for such a stroke: heel first above 0. */
double gait_strike(const walker *w, double stroke);

/* A height, with its velocity and acceleration. */
typedef struct motion {
    double y, v, a;
} motion;

/* How far below the route a walking hip is: most at touchdown, and least over the stance foot. */
motion gait_vault(const walker *w, int node_index, double cycle);

/* A vector that turns with the clock, and points right as the hind feet land. Its length says how
 * far they move as a pair, against the fore feet: 0 in a walk or a trot, and nearly 1 in a gallop.
 */
gp_vec2 gait_bound(const walker *w);

/* 0 in a walk and 1 in a run. */
static inline double gait_running(const gait *g) { return lesser(g->tempo, 1); }
static inline bool gait_is_run(const gait *g) { return g->tempo > 0.5; }

/* A leg's own phase: 0 as it lands, its duty as it lifts. */
static inline double gait_phase(const gait *g, const foot *f)
{
    return wrap_cycle(g->cycle - f->dial);
}

/* A duty that the build gives is for a walk, and shrinks in a run as the others do. */
static inline double gait_duty(const gait *g, const leg_build *leg)
{
    const double WALKING_DUTY = 0.62;
    return isnan(leg->stance) ? g->duty
                              : leg->stance * mix(1, g->duty / WALKING_DUTY, gait_running(g));
}

/* Seconds until the leg's turn to lift. */
static inline double gait_stance_left(const gait *g, const leg_build *leg, const foot *f)
{
    return (gait_duty(g, leg) - gait_phase(g, f)) / g->frequency;
}

/* The phase past which a foot that is still down has missed its turn, and waits for the next. */
static inline double gait_latest_lift(double duty)
{
    const double SHARE_OF_SWING = 0.6;
    return mix(duty, 1, SHARE_OF_SWING);
}
