#include "walk/stance.h"

#include "walk/method.h"
#include "walk/natural/fitted.h"
#include "walk/natural/gait.h"

/* The most that the heel can rise. A foot that already points downhill has less far to go. */
static double highest_heel(const foothold *hold, gp_vec2 up)
{
    const double ON_THE_LEVEL = 1.2; /* radians */
    return ON_THE_LEVEL + lesser(vec_dot(hold->along, up) * hold->side, 0);
}

/* 0 with the hip over the middle of the stroke, and 1 at its end. */
static double trailing(const foot *f, gp_vec2 hip, gp_vec2 up, double facing)
{
    const foothold *hold = &f->lerp_position;
    return (to_frame(up, vec_sub(hip, hold->place)).x + f->stroke_centre * facing) * hold->side /
           f->stroke_trail;
}

/* The angle by which the heel rises in an ordinary stride. */
static double planned_heel_rise(const walker *w, const foothold *hold, gp_vec2 up, double trailed)
{
    /* A stroke of this many leg lengths has the fitted rise; a longer one, at most this much. */
    const double FULL_STROKE = 0.9, STRONGEST = 1.1;
    const gait *g = &w->creature->gait;
    double running = gait_running(g), start = fitted_at(HEEL_RISE_START, running);
    if (trailed <= start || w->creature->speed * hold->side <= 0)
        return 0;
    double strength = lesser(g->stroke / (FULL_STROKE * w->anatomy->leg_length), STRONGEST) *
                      w->settings->layer.roll;
    return lesser(fitted_at(HEEL_RISE, running) * strength *
                      square((trailed - start) / (1 - start)),
                  highest_heel(hold, up));
}

gp_vec2 stance_ankle_for(const walker *w, const limb *leg, gp_vec2 hip, gp_vec2 up)
{
    /* The heel is counted on for this many radians more than planned, over this much trailing. */
    const double SPARE_RISE = 0.3, SPARE_FROM = 0.1, SPARE_TO = 0.7;
    const foothold *hold = &leg->foot->lerp_position;
    double rise = 0;
    if (leg->build->toe > 0 && w->creature->speed != 0) {
        double trailed = trailing(leg->foot, hip, up, w->creature->facing);
        rise = lesser(planned_heel_rise(w, hold, up, trailed) +
                          SPARE_RISE * ramp(trailed, SPARE_FROM, SPARE_TO),
                      highest_heel(hold, up));
    }
    return foothold_pose(hold, leg->build, -rise).ankle;
}

/* A leg that would be overstretched raises its heel. Newton's method finds by how much. */
static double rise_to_reach(const limb *leg, double roll, double least, foot_pose *pose)
{
    enum { ROUNDS = 4 };
    const double CONVERGED = 1.00002; /* of the leg's longest */
    const double LEAST_GAIN = 0.15;   /* toe lengths a radian; with less, rolling is no help */
    const foothold *hold = &leg->foot->lerp_position;
    const leg_build *build = leg->build;
    for (int round = 0; round < ROUNDS; round++) {
        gp_vec2 out = vec_sub(pose->ankle, leg->hip);
        if (vec_dot(out, out) <= square(CONVERGED * build->longest) || roll > 0 || roll <= least)
            break;
        double distance = vec_length(out);
        /* The longest lever that it can have, so that it never overshoots. */
        gp_vec2 lever = vec_sub(pose->ankle, sole_point(pose, build, build->toe));
        double gain = vec_dot(out, vec_left(lever)) * hold->side / distance;
        if (gain < LEAST_GAIN * build->toe)
            break;
        roll = greater(roll - (distance - build->longest) / gain, least);
        *pose = foothold_pose(hold, build, roll);
    }
    return roll;
}

/* Under a nearly straight leg, a heel that rose too quickly would kick the knee out. */
static double limit_knee_speed(const limb *leg, double most_slack, double roll, foot_pose *pose)
{
    double least = leg->build->chain.length * (1 - square(most_slack));
    double rolled = vec_distance(leg->hip, pose->ankle);
    double unrolled = vec_distance(leg->hip, leg->foot->now.ankle);
    if (rolled >= least || unrolled <= rolled)
        return roll;
    roll = mix(foot_roll(leg->foot), roll, clamp((unrolled - least) / (unrolled - rolled), 0, 1));
    *pose = foothold_pose(&leg->foot->lerp_position, leg->build, roll);
    return roll;
}

/* The foot comes down flat after a heel strike, and later rises onto its toe. */
static double next_roll(const walker *w, const limb *leg, foot_pose *pose)
{
    /* The most that it rolls, in radians a beat, and the most slack that this adds in a beat. Each
     * is at a standstill, and grows by a share for each unit of pace. */
    const double ROLL_RATE = 2.5, ROLL_GROWTH = 1.5, KNEE_RATE = 0.55, KNEE_GROWTH = 2;
    const double LOWERING = 0.25; /* of that rate, for a heel that comes back down */
    const double MOVING_PACE = 0.1;
    const anatomy *a = w->anatomy;
    const creature *c = w->creature;
    const foot *f = leg->foot;
    const foothold *hold = &f->lerp_position;
    double was = foot_roll(f), speed = fabs(c->speed);
    double most = ROLL_RATE * (1 + ROLL_GROWTH * speed * a->per_speed) * a->dt_beats;
    double goal = 0, rate = most;
    if (w->travel->rolls_off_toe)
        goal = -planned_heel_rise(w, hold, leg->up, trailing(f, leg->hip, leg->up, c->facing));
    /* A raised heel does not drop again while the hip draws away from a nearly straight leg. */
    bool pulled = f->slack < NEARLY_STRAIGHT && c->speed * hold->side > MOVING_PACE * a->unit_speed;
    if (was > 0)
        rate = fitted_at(SLAP, gait_running(&c->gait)) * c->gait.frequency * a->dt;
    else if (goal >= was)
        rate = pulled ? 0 : LOWERING * most;

    double roll = approach(was, goal, rate);
    if (roll != was)
        *pose = foothold_pose(hold, leg->build, roll);
    if (roll > was && was < 0 &&
        leg_slack(leg->build, leg->hip, pose->ankle) < f->slack - KNEE_RATE * a->dt_beats) {
        roll = was;
        *pose = f->now;
    }
    if (roll < lesser(was, 0) && f->slack < NEARLY_STRAIGHT) {
        double bending = KNEE_RATE * (1 + KNEE_GROWTH * speed * a->per_speed) * a->dt_beats;
        roll = limit_knee_speed(leg, f->slack + bending, roll, pose);
    }
    if (w->travel->rolls_off_toe)
        roll = rise_to_reach(leg, roll, greater(was - most, -highest_heel(hold, leg->up)), pose);
    return roll;
}

reason stance_update(walker *w, const limb *leg)
{
    foot *f = leg->foot;
    const foothold *hold = &f->lerp_position;
    foot_pose pose = f->now;
    double was = foot_roll(f), roll = leg->build->toe > 0 ? next_roll(w, leg, &pose) : was;
    reason why = w->when->check_stance ? w->when->check_stance(w, leg, &pose, &roll) : WAIT_CLOCK;
    if (calls_for_a_step(why))
        return why;
    f->velocity = vec_scale(vec_sub(pose.ankle, f->now.ankle), w->anatomy->per_dt);
    f->pitch = (float)(f->tilt + roll * hold->side);
    f->spin = (float)((roll - was) * hold->side * w->anatomy->per_dt);
    f->now = pose;
    return why;
}
