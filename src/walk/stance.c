/* A planted foot is a place in the world. It may roll there, from heel to toe, but never slides. */
#include "build/fitted.h"
#include "walk/stages.h"

/* In radians: the most that a heel rises, and how much more than planned it is counted on to. */
static const double FULLEST_PEEL = 1.2, SPARE_PEEL = 0.3;
/* The fastest that a foot rolls, in radians a beat at a standstill. */
static const double ROLL_RATE = 2.5;
/* The most slack (see reach.c) that rolling adds in a beat, likewise. */
static const double KNEE_RATE = 0.55;
/* A leg that loses this much slack in a beat is being flung straight. */
static const double SNAPPING_RATE = 3.2;

/* A foot that already points downhill has less far to go. */
static double fullest_peel(const footing *hold)
{
    return FULLEST_PEEL + lesser((double)hold->tilt * hold->side, 0);
}

/* 0 with the hip over the middle of the stroke, and 1 at its end. */
static double trailing(const walker *w, int i, double hip_x)
{
    const foot *f = &w->feet[i];
    return (hip_x + f->centre * w->c->facing - f->hold.place.x) * f->hold.side / f->trail;
}

static double planned_peel(const walker *w, int i, double trailed)
{
    const gait *g = &w->c->gait;
    double running = gait_running(g), start = fitted_at(PEEL_START, running);
    if (trailed <= start || w->c->velocity.x * w->feet[i].hold.side <= 0)
        return 0;
    double strength = lesser(g->stroke / (0.9 * w->a->size), 1.1) * w->build->value.layer.roll;
    return lesser(fitted_at(PEEL, running) * strength * square((trailed - start) / (1 - start)),
                  fullest_peel(&w->feet[i].hold));
}

double stance_ceiling(const walker *w, int i, double hip_x)
{
    const leg_build *leg = &w->build->legs[i];
    const footing *hold = &w->feet[i].hold;
    double peel = 0;
    if (leg->toe > 0 && w->c->velocity.x != 0) {
        double trailed = trailing(w, i, hip_x);
        peel = lesser(planned_peel(w, i, trailed) + SPARE_PEEL * ramp(trailed, 0.1, 0.7),
                      fullest_peel(hold));
    }
    gp_vec2 ankle = footing_pose(hold, leg, -peel).ankle;
    return ankle.y + sqrt(greater(0, square(leg->longest) - square(hip_x - ankle.x)));
}

/* A leg that would be overstretched raises its heel. Newton's method finds by how much. */
static double peel_to_reach(const footing *hold, const leg_build *leg, gp_vec2 hip, double roll,
                            double least, foot_pose *pose)
{
    for (int round = 0; round < 4; round++) {
        gp_vec2 out = vec_sub(pose->ankle, hip);
        if (vec_dot(out, out) <= square(1.00002 * leg->longest) || roll > 0 || roll <= least)
            break;
        double distance = vec_length(out);
        /* The longest lever that it can have, so that it never overshoots. */
        gp_vec2 lever = vec_sub(pose->ankle, sole_point(pose, leg, leg->toe));
        double gain = vec_dot(out, vec_left(lever)) * hold->side / distance;
        if (gain < 0.15 * leg->toe)
            break;
        roll = greater(roll - (distance - leg->longest) / gain, least);
        *pose = footing_pose(hold, leg, roll);
    }
    return roll;
}

/* Under a nearly straight leg, a heel that rose too quickly would kick the knee out. */
static double spare_the_knee(const walker *w, int i, double was, double roll, foot_pose *pose)
{
    const foot *f = &w->feet[i];
    const leg_build *leg = &w->build->legs[i];
    gp_vec2 hip = walker_hip(w, i);
    double haste = 1 + 2 * fabs(w->c->velocity.x) * w->a->per_speed;
    double least = leg->chain.length * (1 - square(f->slack + KNEE_RATE * haste * w->a->step));
    double rolled = vec_distance(hip, pose->ankle), unrolled = vec_distance(hip, f->now.ankle);
    if (rolled >= least || unrolled <= rolled)
        return roll;
    roll = mix(was, roll, clamp((unrolled - least) / (unrolled - rolled), 0, 1));
    *pose = footing_pose(&f->hold, leg, roll);
    return roll;
}

static bool in_reach(const leg_build *leg, gp_vec2 hip, const foot_pose *pose)
{
    gp_vec2 out = vec_sub(pose->ankle, hip);
    return vec_dot(out, out) <= square(leg_limit(leg));
}

/* A runner's foot leaves the ground before its leg is flung straight. */
static bool is_snapping(const walker *w, int i, gp_vec2 hip, const foot_pose *pose)
{
    double before = w->feet[i].slack, lost = SNAPPING_RATE * w->a->step;
    if (w->c->gait.tempo < 0.5 || before > 0.3 || before <= lost)
        return false;
    return vec_distance(hip, pose->ankle) >
           w->build->legs[i].chain.length * (1 - square(before - lost));
}

reason stance_hold(walker *w, int i)
{
    foot *f = &w->feet[i];
    const anatomy *a = w->a;
    const leg_build *leg = &w->build->legs[i];
    const gait *g = &w->c->gait;
    gp_vec2 hip = walker_hip(w, i);
    double was = (f->pitch - f->hold.tilt) * f->hold.side, roll = was;
    foot_pose pose = f->now;
    if (leg->toe > 0) {
        double most = ROLL_RATE * (1 + 1.5 * fabs(w->c->velocity.x) * a->per_speed) * a->step;
        double slap = fitted_at(SLAP, gait_running(g)) * g->frequency * a->dt;
        double peel = a->travel == METHOD_NATURAL ? planned_peel(w, i, trailing(w, i, hip.x)) : 0;
        /* A raised heel does not drop again while the hip draws away from a nearly straight leg. */
        bool drawn = f->slack < 0.2 && w->c->velocity.x * f->hold.side > 0.1 * a->unit_speed;
        roll = approach(was, -peel, was > 0 ? slap : -peel < was ? most : drawn ? 0 : 0.25 * most);
        if (roll != was)
            pose = footing_pose(&f->hold, leg, roll);
        if (roll < lesser(was, 0) && f->slack < 0.2)
            roll = spare_the_knee(w, i, was, roll, &pose);
        if (a->travel == METHOD_NATURAL)
            roll = peel_to_reach(&f->hold, leg, hip, roll,
                                 greater(was - most, -fullest_peel(&f->hold)), &pose);
    }

    reason trouble = WAIT_CLOCK;
    if (a->when == METHOD_NATURAL) { /* the older triggers let a foot be dragged, or clip */
        patch ground;
        if (w->careful)
            walker_gather(w, &ground, box_of(hip, pose.ankle), 0.6 * leg->chain.length);
        for (int attempt = 0; attempt < 2; attempt++) {
            bool cramped = w->careful && (vec_distance(hip, pose.ankle) < 0.85 * leg->shortest ||
                                          !leg_is_clear(&ground, leg, hip, w->c->facing, &pose, 0));
            trouble = !in_reach(leg, hip, &pose) || is_snapping(w, i, hip, &pose)
                          ? STEP_OUT_OF_REACH
                      : cramped ? STEP_CRAMPED
                                : WAIT_CLOCK;
            if (trouble == WAIT_CLOCK)
                break;
            roll = was;
            pose = f->now;
        }
    }
    if (trouble == WAIT_CLOCK) {
        f->velocity = vec_scale(vec_sub(pose.ankle, f->now.ankle), a->per_dt);
        f->pitch = f->hold.tilt + roll * f->hold.side;
        f->spin = (float)((roll - was) * f->hold.side * a->per_dt);
        f->now = pose;
    }
    return trouble;
}
