/* The stages that creature.c runs in each step, in order. Each is in the file that bears its name.
 * `i` and `leg` are the index of a leg.
 */
#ifndef GAITPAD_WALK_STAGES_H
#define GAITPAD_WALK_STAGES_H

#include "base/angle.h"
#include "walk/creature.h"

/* ---- recovery.c: ground that changed, and falls out of the world ---- */

void recovery_check(walker *w);
/* Finds where the creature can stand at x, at or above `lowest`. */
bool recovery_find_room(const walker *w, double x, double lowest, double *ground_y);

/* ---- mover.c: proposes where the root goes ---- */

/* Lays a new route if the old one is spent. */
void mover_look_ahead(walker *w);
void mover_steer(walker *w);
/* Where the root's x and the facing will be after a time, if nothing new is asked. */
double mover_predict(const walker *w, double time);
double mover_predict_facing(const walker *w, double time);

/* ---- gait.c: the clock of the natural method ---- */

void gait_shape(walker *w);
void gait_advance(walker *w);
/* In cycles a second; 0 if no clock drives the steps. */
double gait_clock_rate(const walker *w);
/* Turns the clock forward until this leg is at this phase. */
void gait_set_phase(walker *w, int leg, double phase);
/* The share of a stroke by which a foot lands ahead of the stroke's middle. */
double gait_lead_share(const walker *w, const leg_build *leg);

/* The angle at which a foot lands for such a stroke: heel first above 0. */
double gait_strike(const walker *w, double stroke);
/* Whether the foot can lift and leave enough others down. */
bool gait_can_spare(const walker *w, int leg);

/* 0 in a walk and 1 in a run. */
static inline double gait_running(const gait *g) { return lesser(g->tempo, 1); }

/* A leg's own phase: 0 as it lands, its duty as it lifts. */
static inline double gait_phase(const gait *g, const leg_build *leg)
{
    const double *phases = &leg->phases[g->tempo > 1];
    return wrap_cycle(g->cycle - mix(phases[0], phases[1], g->tempo - (g->tempo > 1)));
}

static inline double gait_duty(const gait *g, const leg_build *leg)
{
    return isnan(leg->stance) ? g->duty : leg->stance * mix(1, g->duty / 0.62, gait_running(g));
}

/* ---- body.c and ride.c: carry the body; flight.c: jumps and falls; spine.c: moves it ---- */

void body_carry(walker *w);
/* How far the hips are let down by crouching and ducking. */
double body_crouch_depth(const walker *w, double rough);
/* The hip height that the four older methods keep. */
double body_classic_height(const walker *w);
/* Sets each node's vertical velocity by the natural method. */
void ride_steer(walker *w);

void flight_check(walker *w);
void flight_begin(walker *w);
void flight_steer(walker *w);
void flight_land(walker *w, int leg);

/* Moves the nodes by their velocities, keeping them out of the ground. */
void spine_move(walker *w);
/* Shifts the whole body, and takes away the velocity that runs against the shift. */
void spine_shift(walker *w, gp_vec2 shift);
/* Works out the nodes' places from the root's x and their heights. */
void spine_lay(walker *w);

/* ---- links.c and dodge.c: torso, neck, head, arms and tail ---- */

void links_rest(walker *w);
void links_follow(walker *w);
void dodge_the_ground(walker *w);

/* ---- The three stages of a foot: trigger.c (when), foothold.c (where), travel.c (how) ---- */

/* A reason to step, or to wait. */
reason trigger_check(walker *w, int leg);
/* Progress toward the next step from 0 to 1, or -1 if no timer decides it. */
double trigger_timer(const walker *w, int leg);

enum { TOUCHDOWN, MID_STANCE, LIFT_OFF, MOMENTS };

/* What is expected of a step that starts now. */
typedef struct forecast {
    double swing, stance; /* seconds until it lands, and then until it lifts */
    gp_vec2 hips[MOMENTS];
    double facing, side; /* of the body and of the foot, as it lands */
    double ideal_x;      /* where the foot would go on ideal ground */
    double give;         /* how much lower the hip could be */
    double rough, slope;
} forecast;

/* How long a swing that starts now takes, and the stance after it. */
void trigger_timing(const walker *w, int leg, double *swing, double *stance);
/* The cycles a second of the predict method's timers. */
double trigger_predict_rate(const walker *w);

/* forecast.c */
forecast forecast_step(const walker *w, int i, double swing, double stance);

/* landing.c. A foot in flight has no forecast until the ground is near. */
bool landing_forecast(const walker *w, int i, forecast *expected);
/* Plants a foot that has missed its mark on any ground that it is about to touch. */
void landing_take_any_ground(walker *w, int i);

/* False if there is nowhere to stand. `ground` is filled with the ground about the step. */
bool foothold_choose(const walker *w, int i, method way, const forecast *expected, patch *ground,
                     footing *chosen);
/* scoring.c: the natural method's choice. */
bool scoring_choose(const walker *w, int i, const forecast *expected, const patch *ground,
                    footing *chosen);
/* The x under the hip where the foot stands at ease. */
double foothold_rest_x(const walker *w, int i);

/* Shapes the foot's arc to its hold. */
void travel_plan(walker *w, int i, const forecast *expected, const patch *ground);
/* Moves a swinging foot. True once it has arrived. */
bool travel_advance(walker *w, int i);
void travel_hang(walker *w, int i);
/* Where the ankle is meant to be at progress t. */
gp_vec2 travel_point(const walker *w, int i, double t);

/* arc.c: the natural method's path. */
void arc_plan(walker *w, int i, const forecast *expected, const patch *ground);
gp_vec2 arc_ankle(const arc *path, double t);
double arc_pitch(const walker *w, const foot *f, double t);

/* The slack (see reach.c) that a leg keeps as it is about to take a blow: from a fall, in a run. */
static const double LANDING_SLACK = 0.17, RUNNING_SLACK = 0.075;

typedef struct foot_goal {
    gp_vec2 ankle, velocity;
    double top_speed, pitch, side;
} foot_goal;

/* reach.c: moves a free foot toward a goal as far as its leg and the ground allow. */
void reach_toward(walker *w, int i, const foot_goal *goal);

/* stance.c: rolls a planted foot. Returns a reason to step if it can no longer stay. */
reason stance_hold(walker *w, int i);
/* The highest that the hip can be at hip_x with this foot down. */
double stance_ceiling(const walker *w, int i, double hip_x);

/* foot.c: takes a foot through the stages. */
void foot_advance(walker *w, int i);
void foot_plant(walker *w, int i, double roll);
void foot_let_go(walker *w, int i, reason why);
/* Starts a new swing from wherever it is, or lets it hang. */
void foot_step(walker *w, int i, reason why);

/* Landings are natural, whatever the method. */
static inline method foot_method(const foot *f, method stage)
{
    return f->why == STEP_LANDING ? METHOD_NATURAL : stage;
}

/* The longest that a leg may be stretched and still stand. */
static inline double leg_limit(const leg_build *leg)
{
    return mix(leg->longest, leg->chain.length, 0.4);
}

#endif
