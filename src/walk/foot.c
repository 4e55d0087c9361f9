/* Takes one foot through the stages: when to step, where to, and how to get there. */
#include "walk/stages.h"

/* A swing is planned again if the place that it should aim for moves by this many leg lengths. */
static const double REPLAN_DRIFT = 0.06;
/* A foot that has not managed to land this many beats after it should have starts over. */
static const double PATIENCE = 0.3;
/* Swinging and hanging feet think again once in this many steps of simulation. */
enum { REVIEW_INTERVAL = 4 };

static void set_mode(walker *w, int i, foot_mode mode, reason why)
{
    foot *f = &w->feet[i];
    if (f->mode == FOOT_PLANTED)
        creature_note(w, GP_EVENT_LIFTOFF, i, f->hold.place, f->hold.surface);
    w->c->planted += (mode == FOOT_PLANTED) - (f->mode == FOOT_PLANTED);
    f->mode = (uint8_t)mode;
    f->why = (uint8_t)why;
    f->clock = f->progress = 0;
}

void foot_plant(walker *w, int i, double roll)
{
    foot *f = &w->feet[i];
    set_mode(w, i, FOOT_PLANTED, WAIT_CLOCK);
    f->now = footing_pose(&f->hold, &w->build->legs[i], roll);
    f->pitch = f->hold.tilt + roll * f->hold.side;
    f->velocity = vec(0, 0);
    creature_note(w, GP_EVENT_FOOTFALL, i, f->hold.place, f->hold.surface);
    if (w->c->mode == BODY_FLYING)
        flight_land(w, i);
}

void foot_let_go(walker *w, int i, reason why) { set_mode(w, i, FOOT_HANGING, why); }

static void aim_swing(walker *w, int i, const forecast *expected, const patch *ground,
                      const footing *hold)
{
    foot *f = &w->feet[i];
    const leg_build *leg = &w->build->legs[i];
    f->hold = *hold;
    f->aimed_at = expected->ideal_x;
    travel_plan(w, i, expected, ground);
    gp_vec2 hip = expected->hips[TOUCHDOWN];
    double highest =
        f->arc.to.y + sqrt(greater(0, square(leg->longest) - square(hip.x - f->arc.to.x)));
    f->dip = (float)clamp(hip.y - highest + 0.02 * w->a->size * expected->rough, 0,
                          expected->give + 0.03 * w->a->size);
}

/* A step that would change almost nothing is not worth taking. */
static bool is_needless(const walker *w, int i, reason why, const footing *hold)
{
    const foot *f = &w->feet[i];
    double least =
        why == STEP_CLOCK ? lesser(0.09 * w->a->size, 0.2 * w->a->stroke) : 0.01 * w->a->size;
    bool forced = why == STEP_CRAMPED || (why == STEP_OUT_OF_REACH && w->a->when == METHOD_NATURAL);
    return f->mode != FOOT_HANGING && !forced && f->hold.side == hold->side &&
           vec_distance(f->hold.place, hold->place) < least &&
           (why != STEP_CLOCK || fabs(w->c->velocity.x) < 0.05 * w->a->unit_speed);
}

static void start_swing(walker *w, int i, reason why, const forecast *expected)
{
    foot *f = &w->feet[i];
    patch ground;
    footing hold;
    if (!foothold_choose(w, i, why == STEP_LANDING ? METHOD_NATURAL : w->a->where, expected,
                         &ground, &hold)) {
        if (why == STEP_CLOCK && w->c->velocity.x == 0)
            f->why = WAIT_AT_EASE;
        else if (f->mode != FOOT_HANGING || f->why != WAIT_IN_AIR)
            foot_let_go(w, i, WAIT_NO_FOOTHOLD);
        return;
    }
    if (is_needless(w, i, why, &hold)) {
        if (f->mode == FOOT_PLANTED)
            f->why = WAIT_AT_EASE;
        return;
    }
    set_mode(w, i, FOOT_SWINGING, why);
    f->duration = expected->swing;
    gp_vec2 push = vec_scale(f->velocity, f->duration);
    f->arc = (arc){.from = f->now.ankle,
                   .push_x = (float)push.x,
                   .push_y = (float)push.y,
                   .from_pitch = (float)f->pitch,
                   .from_side = (float)f->now.side};
    aim_swing(w, i, expected, &ground, &hold);
    w->c->gait.settled = false;
}

/* Landing at a run, only the feet that lead reach for the ground. The others keep their turn. */
static bool keeps_its_turn(const walker *w, int i)
{
    return w->a->leg_count == 2 && fabs(w->c->velocity.x) > 0.8 * w->a->unit_speed &&
           !w->c->resting && w->feet[1 - i].mode == FOOT_SWINGING;
}

void foot_step(walker *w, int i, reason why)
{
    forecast expected;
    if (w->c->mode == BODY_GROUNDED) {
        double swing, stance;
        trigger_timing(w, i, &swing, &stance);
        expected = forecast_step(w, i, swing, stance);
        start_swing(w, i, why, &expected);
    } else if (w->c->mode == BODY_FLYING && !keeps_its_turn(w, i) &&
               landing_forecast(w, i, &expected)) {
        start_swing(w, i, STEP_LANDING, &expected);
    } else if (w->feet[i].mode != FOOT_HANGING) {
        foot_let_go(w, i, WAIT_IN_AIR);
    }
}

/* A body that is steered or knocked in the air comes down somewhere else. */
static void review_landing(walker *w, int i)
{
    const foot *f = &w->feet[i];
    forecast expected;
    if ((1 - f->progress) * f->duration < 0.25 * w->a->beat) /* too late to change */
        return;
    if (!landing_forecast(w, i, &expected))
        foot_let_go(w, i, WAIT_IN_AIR);
    else if (fabs(expected.ideal_x - f->aimed_at) > 2.5 * REPLAN_DRIFT * w->a->size)
        start_swing(w, i, STEP_LANDING, &expected);
}

/* A change of speed or direction in mid-swing moves the foothold. */
static void review_foothold(walker *w, int i)
{
    foot *f = &w->feet[i];
    const creature *c = w->c;
    bool steady = c->route.calm && c->acceleration == 0 && c->turning >= 1;
    if (steady || f->why == STEP_LANDING || w->a->where != METHOD_NATURAL || f->progress > 0.8)
        return;
    double swing, stance;
    trigger_timing(w, i, &swing, &stance);
    forecast expected = forecast_step(w, i, (1 - f->progress) * f->duration, stance);
    if (fabs(expected.ideal_x - f->aimed_at) < REPLAN_DRIFT * w->a->size &&
        expected.side == f->hold.side)
        return;
    patch ground;
    footing hold;
    if (!foothold_choose(w, i, METHOD_NATURAL, &expected, &ground, &hold))
        return;
    double moved = vec_distance(hold.place, f->hold.place) * w->a->per_size;
    bool drastic = hold.side != f->hold.side || moved * f->progress > 0.1;
    if (drastic && c->gait.tempo > 0.5) /* a runner has no time to start again */
        return;
    if (drastic) {
        expected = forecast_step(w, i, greater(expected.swing, 0.5 * w->a->beat), stance);
        start_swing(w, i, (reason)f->why, &expected);
    } else {
        aim_swing(w, i, &expected, &ground, &hold);
    }
}

static void review_swing(walker *w, int i)
{
    const foot *f = &w->feet[i];
    double pace = vec_length(w->c->velocity) * w->a->per_speed;
    if ((f->progress - 1) * f->duration > PATIENCE * w->a->beat / (1 + square(pace))) {
        foot_let_go(w, i, WAIT_NO_FOOTHOLD);
        foot_step(w, i, STEP_TIDY);
    } else if (w->c->mode == BODY_FLYING) {
        review_landing(w, i);
    } else {
        review_foothold(w, i);
    }
}

static void decide(walker *w, int i)
{
    foot *f = &w->feet[i];
    bool review = w->c->step % REVIEW_INTERVAL == 0;
    if (!w->build->legs[i].enabled || !w->a->held_up) {
        if (f->mode != FOOT_HANGING || f->why != WAIT_SWITCHED_OFF)
            foot_let_go(w, i, WAIT_SWITCHED_OFF);
    } else if (f->mode == FOOT_HANGING) {
        if ((review || f->clock == 0) && w->c->leap.time_left == 0 && w->c->shove.y <= 0)
            foot_step(w, i, f->why == STEP_GROUND_CHANGED ? STEP_GROUND_CHANGED : STEP_TIDY);
    } else if (w->c->mode == BODY_GROUNDED) {
        reason why = trigger_check(w, i);
        if (calls_for_a_step(why))
            foot_step(w, i, why);
        else if (f->mode == FOOT_PLANTED)
            f->why = (uint8_t)why;
    }
    if (f->mode == FOOT_SWINGING && review && f->clock > 0)
        review_swing(w, i);
}

void foot_advance(walker *w, int i)
{
    foot *f = &w->feet[i];
    decide(w, i);
    if (f->mode == FOOT_PLANTED) {
        reason trouble = stance_hold(w, i);
        bool sprung = f->slack < 0.2 && w->c->velocity.y > 0.5 * w->a->unit_speed;
        if (w->c->leap.time_left > 0 && (calls_for_a_step(trouble) || sprung))
            foot_let_go(w, i, WAIT_IN_AIR);
        else if (calls_for_a_step(trouble))
            foot_step(w, i, trouble);
    }
    if (f->mode == FOOT_HANGING)
        travel_hang(w, i);
    else if (f->mode == FOOT_SWINGING && travel_advance(w, i))
        foot_plant(w, i, f->arc.roll);
    else if (f->mode == FOOT_SWINGING && f->why == STEP_LANDING && f->progress > 0.9)
        landing_take_any_ground(w, i);
    f->clock += w->a->dt;
    double extension =
        vec_distance(walker_hip(w, i), f->now.ankle) / w->build->legs[i].chain.length;
    f->slack = (float)sqrt(greater(0, 1 - extension));
}
