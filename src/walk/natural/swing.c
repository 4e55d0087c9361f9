#include "walk/natural/swing.h"

#include "walk/natural/free_foot.h"
#include "walk/natural/gait.h"
#include "walk/natural/swing_path.h"

/* Planting snaps the foot to its foothold, so all that it would move must be all but there. */
static bool can_plant(const walker *w, const limb *leg)
{
    const double PITCH_SNAP = 0.08, SIDE_SNAP = 0.06, SLACK_SNAP = 0.02; /* radians, side, slack */
    /* A moving body hides more: these shares of its travel in a substep.
     */
    const double ANKLE_SHARE = 0.3, KNEE_SHARE = 1.2;
    const double BRACED = 0.85; /* of the slack that a runner's leg should land with */
    const anatomy *a = w->anatomy;
    const creature *c = w->creature;
    const foot *f = leg->foot;
    double speed = vec_length(c->velocity), running = gait_running(&c->gait);
    if (vec_distance(f->now.ankle, f->path.to) >
            ARRIVED * a->leg_length + ANKLE_SHARE * speed * a->dt ||
        vec_distance(leg->hip, f->path.to) > leg_limit(leg->build) ||
        fabs(f->pitch - swing_pitch_at(f, running, 1)) > PITCH_SNAP ||
        fabs(f->now.side - f->lerp_position.side) > SIDE_SNAP)
        return false;
    double slack = leg_slack(leg->build, leg->hip, f->path.to);
    if (f->slack - slack > SLACK_SNAP + KNEE_SHARE * speed * a->dt * a->per_leg_length ||
        slack < BRACED * RUNNING_SLACK * running)
        return false;
    if (!w->near_obstacles)
        return true;
    nearby_ground ground;
    foot_pose landed = foothold_pose(&f->lerp_position, leg->build, f->landing_roll);
    walker_gather_for_leg(w, &ground, leg, landed.ankle);
    return leg_is_clear(&ground, leg->build, leg->hip, c->facing, &landed, 0);
}

/* A path that climbs over something may be too long for the time allowed. The foot then takes
 * longer, and keeps to this speed, so that it neither whips along nor stamps at the end. */
static double comfortable_speed(const anatomy *a, const foot *f, gp_vec2 from, double body_speed)
{
    /* At a standstill: its top pace, the pace at which it may touch down, and its braking in g. */
    const double TOP_PACE = 0.78, TOUCHDOWN_PACE = 0.05, BRAKING = 2.2;
    const double BRAKING_GROWTH = 1.5; /* for each unit of the body's pace */
    const double FOLDED_GAIN = 1.7;    /* times the leg's extension: a folded one must go slower */
    double braking = sqrt(2 * BRAKING * vec_distance(from, f->path.to) * a->per_leg_length) *
                     (a->unit_speed + BRAKING_GROWTH * body_speed);
    double top = (TOP_PACE * a->unit_speed + 2 * body_speed) *
                 lesser(FOLDED_GAIN * (1 - square(f->slack)), 1);
    return lesser(TOUCHDOWN_PACE * a->unit_speed + braking, top + body_speed);
}

bool swing_advance(walker *w, const limb *leg)
{
    const double SLOWEST = 0.3;   /* of the planned rate of progress */
    const double CATCH_UP = 1.15; /* of the comfortable speed, for a foot that is off its path */
    const double SIDE_RATE = 1.2; /* so that a foot has swung round before it lands */
    const anatomy *a = w->anatomy;
    const creature *c = w->creature;
    foot *f = leg->foot;
    double before = lesser(f->progress, 1), advance = a->dt / f->duration;
    double speed = fabs(c->velocity.x), top_speed = INFINITY;
    gp_vec2 start = swing_ankle_at(w, &f->path, before);
    gp_vec2 goal = swing_ankle_at(w, &f->path, lesser(before + advance, 1));
    if (f->why == STEP_LANDING) {
        top_speed = comfortable_speed(a, f, f->now.ankle, speed) + vec_length(c->velocity);
    } else if (w->near_obstacles) {
        top_speed = CATCH_UP * comfortable_speed(a, f, f->now.ankle, speed);
        double allowed = comfortable_speed(a, f, start, speed) * a->dt;
        if (before < 1)
            advance *= clamp(allowed / greater(vec_distance(start, goal), PICO), SLOWEST, 1);
        goal = swing_ankle_at(w, &f->path, lesser(before + advance, 1));
    }
    f->progress += advance;
    double t = lesser(f->progress, 1);
    double side = mix(f->path.from_side, f->lerp_position.side, ease(lesser(SIDE_RATE * t, 1)));
    free_foot_move(w, leg,
                   &(foot_goal){goal, vec_scale(vec_sub(goal, start), a->per_dt), top_speed,
                                swing_pitch_at(f, gait_running(&c->gait), t), side});
    return f->progress >= 1 - 0.5 * a->dt / f->duration && can_plant(w, leg);
}
