#include "walk/natural/trigger.h"

#include "walk/natural/gait.h"

/* A walker keeps half of its feet down, and at least one. One that has only just landed does not
 * count, or a pose between two substeps would show neither foot down. */
static bool others_can_carry(const walker *w, const foot *lifting)
{
    if (w->creature->gait.tempo > GROUNDED_TEMPO)
        return true;
    int able = 0, others = 0;
    for (const foot *f = w->feet; f < w->feet + w->anatomy->leg_count; f++) {
        able += f->mode != FOOT_HANGING;
        others += f != lifting && f->mode == FOOT_PLANTED && f->mode_time > 1.5 * w->anatomy->dt;
    }
    return others >= 1 && others >= able / 2;
}

reason trigger_check(walker *w, const limb *leg)
{
    const double NEW_TURN = 0.1;         /* cycles before lift-off by which its last turn is over */
    const double SHORTEST_STANCE = 0.12; /* beats */
    foot *f = leg->foot;
    const creature *c = w->creature;
    const gait *g = &c->gait;
    if (f->mode != FOOT_PLANTED)
        return WAIT_CLOCK;
    double phase = gait_phase(g, f), duty = gait_duty(g, leg->build);
    if (phase < duty - NEW_TURN)
        f->had_turn = false;
    bool due = phase >= duty && phase < gait_latest_lift(duty) && !f->had_turn &&
               f->mode_time > SHORTEST_STANCE * w->anatomy->beat;
    bool at_ease = f->why == WAIT_AT_EASE && c->speed == 0 && c->turning >= 1;
    if (g->settled || !due || c->jump.time_left > 0)
        return at_ease || g->settled ? WAIT_AT_EASE : WAIT_CLOCK;
    if (!others_can_carry(w, f))
        return WAIT_SUPPORT;
    gait_take_turn(g, leg);
    return STEP_CLOCK;
}

/* A step lands on time by the clock, unless its turn is far off: then it is a quick extra one. */
step_schedule trigger_schedule(const walker *w, const limb *leg)
{
    /* All in beats. */
    const double FAR_OFF = 0.3, FAR_OFF_IN_RUN = 0.8;
    const double QUICK_SWING = 0.55, SHORTEST_STANCE = 0.3, SHORTEST_SWING = 0.35,
                 LONGEST_SWING = 2.2;
    const gait *g = &w->creature->gait;
    double beat = w->anatomy->beat, phase = gait_phase(g, leg->foot),
           duty = gait_duty(g, leg->build);
    bool on_its_turn =
        leg->foot->had_turn && leg->foot->mode != FOOT_HANGING && phase >= duty - MOST_DIAL_CHANGE;
    double early = on_its_turn ? 0 : (duty - phase) / g->frequency;
    double far_off = gait_is_run(g) && w->creature->planted > 0 ? FAR_OFF_IN_RUN : FAR_OFF;
    step_timing timing = {
        clamp((1 - phase) / g->frequency, SHORTEST_SWING * beat, LONGEST_SWING * beat),
        duty / g->frequency};
    if (g->settled || early > far_off * beat)
        timing = (step_timing){QUICK_SWING * beat,
                               greater(early - QUICK_SWING * beat, SHORTEST_STANCE * beat)};
    return (step_schedule){.timing = timing, .timer = wrap_cycle(phase - duty)};
}

double trigger_cadence(const walker *w) { return w->creature->gait.frequency; }

/* A runner's foot also leaves the ground before its leg is flung straight. */
static bool is_overstretched(const walker *w, const limb *leg, gp_vec2 ankle)
{
    const double SNAPPING_RATE = 3.2, SNAPPING_BELOW = 0.3; /* slack lost in a beat, and slack */
    gp_vec2 out = vec_sub(ankle, leg->hip);
    if (vec_dot(out, out) > square(leg_limit(leg->build)))
        return true;
    double slack = leg->foot->slack, lost = SNAPPING_RATE * w->anatomy->dt_beats;
    if (!(w->creature->gait.tempo > GROUNDED_TEMPO || w->creature->jump.time_left > 0) ||
        slack > SNAPPING_BELOW || slack <= lost)
        return false;
    return vec_length(out) > leg->build->chain.length * (1 - square(slack - lost));
}

/* `ground` is NULL if there are no obstacles near. */
static reason stance_trouble(const walker *w, const limb *leg, const nearby_ground *ground,
                             const foot_pose *pose)
{
    const double CRAMPED = 0.85; /* of the shortest that a leg is when stepping */
    if (is_overstretched(w, leg, pose->ankle))
        return STEP_OVERSTRETCHED;
    if (ground && (vec_distance(leg->hip, pose->ankle) < CRAMPED * leg->build->shortest ||
                   !leg_is_clear(ground, leg->build, leg->hip, knee_facing(w->creature), pose, 0)))
        return STEP_CRAMPED;
    return WAIT_CLOCK;
}

/* If rolling gets the leg into trouble the foot keeps still, and if that does too it steps. */
reason trigger_check_stance(const walker *w, const limb *leg, foot_pose *pose, double *roll)
{
    nearby_ground storage, *ground = w->near_obstacles ? &storage : NULL;
    if (ground)
        walker_gather_for_leg(w, ground, leg, pose->ankle);
    if (!calls_for_a_step(stance_trouble(w, leg, ground, pose)))
        return WAIT_CLOCK;
    *pose = leg->foot->now;
    *roll = foot_roll(leg->foot);
    return stance_trouble(w, leg, ground, pose);
}
