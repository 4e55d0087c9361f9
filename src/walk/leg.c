#include "walk/leg.h"

#include "walk/footfall.h"
#include "walk/forecast.h"
#include "walk/hang.h"
#include "walk/natural/flight.h"
#include "walk/natural/gait.h"
#include "walk/natural/landing.h"
#include "walk/natural/natural.h"
#include "walk/stance.h"

/* Swinging and hanging feet reconsider once in this many substeps. */
enum { REVIEW_INTERVAL = 4 };

/* ---- Starting a step ---- */

const travel_stage *leg_travel(const walker *w, const foot *f)
{
    return f->why == STEP_LANDING ? &NATURAL_METHOD.travel : w->travel;
}

step_timing leg_timing(const walker *w, const limb *leg, step_timing scheduled)
{
    double swing = w->travel->takes_move_time ? w->settings->step.move_time : scheduled.swing;
    return (step_timing){given_or(leg->build->move_time, swing), scheduled.stance};
}

/* How far along the foot's path the forecast would have it land. */
static double ideal_from_start(const foot *f, const forecast *expected)
{
    return to_frame(f->path.up, vec_sub(from_frame(expected->up, expected->ideal), f->path.from)).x;
}

/* The target becomes the lerp position, and the foot heads for that. */
static void latch_target(walker *w, const limb *leg, const forecast *expected,
                         const nearby_ground *ground)
{
    foot *f = leg->foot;
    foot_set_lerp_position(f, &f->target);
    f->path.to = foothold_pose(&f->lerp_position, leg->build, 0).ankle;
    leg_travel(w, f)->plan(w, leg, expected, ground);
    f->ideal_x = (float)ideal_from_start(f, expected);
}

/* A step that would change almost nothing is not worth taking. */
static bool is_needless(const anatomy *a, const foot *f, reason why, double velocity, gp_vec2 ideal)
{
    const double LEAST_STEP = 0.01; /* leg lengths */
    /* The gait clock offers every foot a turn. Below this pace, one that is within this many leg
     * lengths and this share of a stroke passes, which lets the creature come to rest. */
    const double STOPPING_PACE = 0.05, CLOSE_ENOUGH = 0.09, CLOSE_ENOUGH_OF_STROKE = 0.2;
    if (f->mode == FOOT_HANGING || why == STEP_CRAMPED || why == STEP_OVERSTRETCHED ||
        f->lerp_position.side != f->target.side)
        return false;
    double distance = vec_distance(f->lerp_position.place, f->target.place);
    if (why != STEP_CLOCK)
        return distance < LEAST_STEP * a->leg_length;
    double gain =
        vec_distance(f->lerp_position.place, ideal) - vec_distance(f->target.place, ideal);
    return gain < lesser(CLOSE_ENOUGH * a->leg_length, CLOSE_ENOUGH_OF_STROKE * a->stroke) &&
           fabs(velocity) < STOPPING_PACE * a->unit_speed;
}

static void start_swing(walker *w, const limb *leg, reason why, const forecast *expected)
{
    foot *f = leg->foot;
    const where_stage *where = why == STEP_LANDING ? &NATURAL_METHOD.where : w->where;
    nearby_ground ground;
    if (!where->find_target(w, leg, expected, &ground)) {
        if (why == STEP_CLOCK && w->creature->speed == 0)
            f->why = WAIT_AT_EASE;
        else if (f->mode != FOOT_HANGING || f->why != WAIT_IN_AIR)
            foot_let_go(w, leg->index, WAIT_NO_FOOTHOLD);
    } else if (!is_needless(w->anatomy, f, why, w->creature->speed,
                            from_frame(expected->up, expected->ideal))) {
        foot_lift(w, leg, why, expected->timing.swing);
        latch_target(w, leg, expected, &ground);
    } else if (f->mode == FOOT_PLANTED) {
        f->why = WAIT_AT_EASE;
    }
}

/* A biped that lands at a run does so on one foot, and the other waits for the next stride. */
static bool other_foot_lands(const walker *w, int index)
{
    return w->anatomy->leg_count == 2 &&
           fabs(w->creature->speed) > LEAPING_PACE * w->anatomy->unit_speed &&
           !w->creature->resting && w->feet[1 - index].mode == FOOT_SWINGING;
}

/* Starts a swing from wherever the foot is, or lets it hang. */
static void take_step(walker *w, const limb *leg, reason why)
{
    forecast expected;
    if (w->creature->mode == BODY_GROUNDED) {
        expected = forecast_step(w, leg, leg_timing(w, leg, w->when->schedule(w, leg).timing));
        start_swing(w, leg, why, &expected);
    } else if (w->creature->mode == BODY_FLYING && !other_foot_lands(w, leg->index) &&
               landing_forecast(w, leg, &expected)) {
        start_swing(w, leg, STEP_LANDING, &expected);
    } else if (leg->foot->mode != FOOT_HANGING) {
        foot_let_go(w, leg->index, WAIT_IN_AIR);
    }
}

/* ---- Changing a step that is under way ---- */

/* A swing is planned again if its ideal place moves by this many leg lengths. */
static const double REPLAN_DRIFT = 0.06;

/* A body that is steered or knocked in the air comes down somewhere else. */
static void review_landing(walker *w, const limb *leg)
{
    const double TOO_LATE = 0.25;            /* beats before it lands */
    const double DRIFT = 2.5 * REPLAN_DRIFT; /* a landing's forecast is the less exact */
    forecast expected;
    if (foot_time_left(leg->foot) < TOO_LATE * w->anatomy->beat)
        return;
    if (!landing_forecast(w, leg, &expected))
        foot_let_go(w, leg->index, WAIT_IN_AIR);
    else if (fabs(ideal_from_start(leg->foot, &expected) - leg->foot->ideal_x) >
             DRIFT * w->anatomy->leg_length)
        start_swing(w, leg, STEP_LANDING, &expected);
}

/* A change of speed or direction in mid-swing moves the target. */
static void review_target(walker *w, const limb *leg)
{
    const double TOO_LATE = 0.8; /* of the swing */
    /* If bending the path would jerk the foot by this many leg lengths, the swing starts afresh and
     * takes at least this many beats. */
    const double LARGEST_JERK = 0.1, SHORTEST_RESTART = 0.5;
    foot *f = leg->foot;
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    bool steady = w->calm && c->acceleration == 0 && c->turning >= 1;
    if (steady || f->why == STEP_LANDING || !w->where->retargets || f->progress > TOO_LATE)
        return;
    step_timing timing = {foot_time_left(f), w->when->schedule(w, leg).timing.stance};
    forecast expected = forecast_step(w, leg, timing);
    bool unchanged =
        fabs(ideal_from_start(f, &expected) - f->ideal_x) < REPLAN_DRIFT * a->leg_length &&
        expected.side == f->lerp_position.side;
    nearby_ground ground;
    if (unchanged || !w->where->find_target(w, leg, &expected, &ground))
        return;
    double moved = vec_distance(f->target.place, f->lerp_position.place) * a->per_leg_length;
    if (f->target.side == f->lerp_position.side && moved * f->progress <= LARGEST_JERK) {
        latch_target(w, leg, &expected, &ground);
    } else if (!gait_is_run(&c->gait)) { /* a runner has no time to start again */
        timing.swing = greater(timing.swing, SHORTEST_RESTART * a->beat);
        expected = forecast_step(w, leg, timing);
        start_swing(w, leg, (reason)f->why, &expected);
    }
}

static void review_swing(walker *w, const limb *leg)
{
    /* A foot that is this many beats late in landing starts over; sooner at speed. */
    const double PATIENCE = 0.42, WHEN_NEEDED = 0.7;
    double pace = vec_length(w->creature->velocity) * w->anatomy->per_speed;
    if (-foot_time_left(leg->foot) > (creature_needs_a_foot(w->creature) ? WHEN_NEEDED : PATIENCE) *
                                         w->anatomy->beat / (1 + pace)) {
        foot_let_go(w, leg->index, WAIT_NO_FOOTHOLD);
        take_step(w, leg, STEP_FOUND_FOOTHOLD);
    } else if (w->creature->mode == BODY_FLYING) {
        review_landing(w, leg);
    } else {
        review_target(w, leg);
    }
}

/* ---- Each substep ---- */

static void decide(walker *w, const limb *leg)
{
    foot *f = leg->foot;
    const creature *c = w->creature;
    bool review = c->age % REVIEW_INTERVAL == 0;
    if (!leg->build->enabled || !w->anatomy->can_stand) {
        if (f->mode != FOOT_HANGING || f->why != WAIT_SWITCHED_OFF)
            foot_let_go(w, leg->index, WAIT_SWITCHED_OFF);
    } else if (f->mode == FOOT_HANGING) {
        bool taking_off = c->jump.time_left != 0 || vec_dot(c->shove, leg->up) > 0;
        if ((review || f->mode_time == 0) && !taking_off)
            take_step(w, leg, f->why == STEP_GROUND_CHANGED ? f->why : STEP_FOUND_FOOTHOLD);
    } else if (c->mode == BODY_GROUNDED) {
        reason why = w->when->check(w, leg);
        if (calls_for_a_step(why))
            take_step(w, leg, why);
        else if (f->mode == FOOT_PLANTED)
            f->why = (uint8_t)why;
    }
    if (f->mode == FOOT_SWINGING && review && f->mode_time > 0)
        review_swing(w, leg);
}

static void stand(walker *w, const limb *leg)
{
    const double PUSHED_OFF_PACE = 0.5; /* of a jump's rise, by which a straight leg is done */
    const creature *c = w->creature;
    reason why = stance_update(w, leg);
    bool pushed_off = leg->foot->slack < NEARLY_STRAIGHT &&
                      vec_dot(c->velocity, leg->up) > PUSHED_OFF_PACE * w->anatomy->unit_speed;
    if (c->jump.time_left > 0 && (calls_for_a_step(why) || pushed_off))
        foot_let_go(w, leg->index, WAIT_IN_AIR);
    else if (calls_for_a_step(why))
        take_step(w, leg, why);
}

static void swing(walker *w, const limb *leg)
{
    const double JUST_LANDED = 0.01; /* a phase */
    foot *f = leg->foot;
    /* A driven body lands when the game says so, and its feet wait for that. */
    bool waits = w->creature->driven && w->creature->mode == BODY_FLYING;
    if (leg_travel(w, f)->advance(w, leg) && !waits)
        foot_plant(w, leg, f->landing_roll);
    else if (f->why == STEP_LANDING && !waits)
        landing_take_any_ground(w, leg);
    if (f->mode == FOOT_PLANTED && w->creature->mode == BODY_FLYING) {
        gait_set_phase(w, leg->build, JUST_LANDED);
        flight_land(w, &f->lerp_position, f->path.up);
    }
}

void leg_update(walker *w, int index)
{
    limb leg = walker_limb(w, index);
    foot *f = leg.foot;
    decide(w, &leg);
    if (f->mode == FOOT_PLANTED)
        stand(w, &leg);
    if (f->mode == FOOT_SWINGING)
        swing(w, &leg);
    else if (f->mode == FOOT_HANGING)
        hang_update(w, &leg);
    f->mode_time += (float)w->anatomy->dt;
    f->slack = (float)leg_slack(leg.build, leg.hip, f->now.ankle);
}
