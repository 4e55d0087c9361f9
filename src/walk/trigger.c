/* Stage one: when does a foot step? */
#include "walk/stages.h"

/* The share of its cycle that a foot spends in the air under the predict method. */
static const double PREDICT_SWING = 0.4;
/* In beats: a step out of turn takes this long, and no swing is shorter or longer than these. */
static const double QUICK_STEP = 0.55, SHORTEST_SWING = 0.35, LONGEST_SWING = 2.2;

static bool out_of_reach(const walker *w, int i)
{
    return vec_distance(walker_hip(w, i), w->feet[i].now.ankle) > w->build->legs[i].chain.length;
}

/* The foot is farther from the hip than the leg is long. */
static reason by_reach(const walker *w, int i)
{
    bool leading = (w->feet[i].hold.place.x - walker_hip(w, i).x) * w->c->velocity.x > 0;
    return out_of_reach(w, i) && !leading ? STEP_OUT_OF_REACH : WAIT_IN_REACH;
}

static bool past_reach_limit(const walker *w, int i)
{
    return w->build->value.step.reach_limit > 0 && w->feet[i].mode == FOOT_PLANTED &&
           by_reach(w, i) == STEP_OUT_OF_REACH;
}

static double team_timer(const walker *w, int i)
{
    return wrap_cycle(w->c->gait.cycle - 0.5 * w->build->legs[i].team);
}

/* One timer picks each foot, or each team of feet, in turn. */
static reason by_timer(walker *w, int i)
{
    foot *f = &w->feet[i];
    bool its_turn = team_timer(w, i) < 0.5, fresh = its_turn && !f->passed;
    f->passed = its_turn;
    if (fresh)
        return STEP_TIMER;
    return past_reach_limit(w, i) ? STEP_OUT_OF_REACH
           : w->c->gait.settled   ? WAIT_AT_EASE
                                  : WAIT_TIMER;
}

/* The foot is too far from its rest point, and its neighbours are down. */
static reason by_rest_point(const walker *w, int i)
{
    const values *v = &w->build->value;
    double radius = w->c->aim == 0 ? v->step.standing_trigger : v->step.trigger;
    double behind = foothold_rest_x(w, i) - w->feet[i].hold.place.x;
    if ((fabs(behind) <= radius && !out_of_reach(w, i)) || behind * w->c->velocity.x < 0)
        return WAIT_NEAR_REST;
    for (int n = 0; n < 3 && v->step.wait > 0; n++) {
        int neighbour = w->build->legs[i].neighbours[n];
        if (neighbour >= 0 && w->feet[neighbour].mode == FOOT_SWINGING)
            return WAIT_NEIGHBOUR;
    }
    return STEP_FAR_FROM_REST;
}

double trigger_predict_rate(const walker *w)
{
    const anatomy *a = w->a;
    double stride = lesser(a->stroke, 0.8 * a->size) / (1 - PREDICT_SWING);
    return 0.12 * a->per_beat + 0.85 * fabs(w->c->velocity.x) / stride;
}

/* Each foot has a timer of its own, which runs faster with speed. */
static reason by_own_timer(walker *w, int i)
{
    foot *f = &w->feet[i];
    f->timer += (float)(w->a->dt * trigger_predict_rate(w));
    if (f->timer >= 1) {
        f->timer -= 1;
        return STEP_TIMER;
    }
    if (!past_reach_limit(w, i))
        return WAIT_TIMER;
    /* Feet that run out of reach together would stay in step for ever, but for this. */
    f->timer = (float)(-w->build->value.step.desync * creature_random(w->c));
    return STEP_OUT_OF_REACH;
}

/* The gait clock has reached the end of its stance, and the other feet can carry the body. */
static reason by_gait_clock(walker *w, int i)
{
    foot *f = &w->feet[i];
    const gait *g = &w->c->gait;
    const leg_build *leg = &w->build->legs[i];
    double phase = gait_phase(g, leg), duty = gait_duty(g, leg);
    bool at_ease = f->why == WAIT_AT_EASE && w->c->velocity.x == 0 && w->c->turning >= 1;
    if (phase < duty - 0.1)
        f->passed = false;
    bool due =
        phase >= duty && phase < mix(duty, 1, 0.6) && !f->passed && f->clock > 0.12 * w->a->beat;
    if (g->settled || !due || w->c->leap.time_left > 0)
        return at_ease || g->settled ? WAIT_AT_EASE : WAIT_CLOCK;
    if (!gait_can_spare(w, i))
        return WAIT_SUPPORT;
    f->passed = true;
    return STEP_CLOCK;
}

reason trigger_check(walker *w, int leg)
{
    bool planted = w->feet[leg].mode == FOOT_PLANTED;
    switch (w->a->when) {
    case METHOD_REACH:
        return by_reach(w, leg);
    case METHOD_TIMER:
        return by_timer(w, leg);
    case METHOD_REST:
        return planted ? by_rest_point(w, leg) : WAIT_NEAR_REST;
    case METHOD_PREDICT:
        return by_own_timer(w, leg);
    default:
        return planted ? by_gait_clock(w, leg) : WAIT_CLOCK;
    }
}

double trigger_timer(const walker *w, int leg)
{
    const leg_build *built = &w->build->legs[leg];
    switch (w->a->when) {
    case METHOD_TIMER:
        return team_timer(w, leg);
    case METHOD_PREDICT:
        return clamp(w->feet[leg].timer, 0, 1);
    case METHOD_NATURAL:
        return wrap_cycle(gait_phase(&w->c->gait, built) - gait_duty(&w->c->gait, built));
    default:
        return -1;
    }
}

/* A step lands on the beat of the clock, unless that is far off: then it is a quick extra one. */
static void clock_timing(const walker *w, const leg_build *leg, double *swing, double *stance)
{
    const gait *g = &w->c->gait;
    double beat = w->a->beat, phase = gait_phase(g, leg), duty = gait_duty(g, leg);
    double early = (duty - phase) / g->frequency;
    if (g->settled || early > (g->tempo > 0.5 && w->c->planted > 0 ? 0.8 : 0.3) * beat) {
        *swing = QUICK_STEP * beat;
        *stance = greater(early - *swing, 0.3 * beat);
    } else {
        *swing = clamp((1 - phase) / g->frequency, SHORTEST_SWING * beat, LONGEST_SWING * beat);
        *stance = duty / g->frequency;
    }
}

void trigger_timing(const walker *w, int leg, double *swing, double *stance)
{
    const values *v = &w->build->value;
    switch (w->a->when) {
    case METHOD_TIMER:
        *swing = 0.8 * v->step.period;
        *stance = 1.2 * v->step.period;
        break;
    case METHOD_PREDICT:
        *swing = PREDICT_SWING / trigger_predict_rate(w);
        *stance = (1 - PREDICT_SWING) / trigger_predict_rate(w);
        break;
    case METHOD_NATURAL:
        clock_timing(w, &w->build->legs[leg], swing, stance);
        break;
    default:
        *swing = v->step.move_time;
        *stance = 2 * v->step.trigger / greater(fabs(w->c->velocity.x), 0.1 * w->a->unit_speed);
    }
    if (w->a->travel == METHOD_REST)
        *swing = v->step.move_time;
    *swing = given_or(w->build->legs[leg].move_time, *swing);
}
