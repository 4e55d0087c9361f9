#include "walk/natural/swing.h"

#include "walk/natural/free_foot.h"
#include "walk/natural/gait.h"
#include "walk/natural/swing_path.h"

/* The least slack to land with: a knee that is bent is ready to take the load. */
static double bracing_slack(const walker *w, const limb *leg)
{
    const double AFTER_FALL = 0.92, IN_STRIDE = 0.85; /* of the slack that the foot aims for */
    const double FALLING_PACE = 0.3; /* from which a landing calls for all of that */
    const double ROUGH = 1.3;        /* fully rough ground calls for this many times a run's */
    const creature *c = w->creature;
    if (c->driven) /* the game bears it */
        return 0;
    double sinking = -vec_dot(c->velocity, leg->up) * w->anatomy->per_speed;
    return leg->foot->why == STEP_LANDING
               ? AFTER_FALL * LANDING_SLACK * ramp(sinking, 0, FALLING_PACE)
               : IN_STRIDE * RUNNING_SLACK * greater(gait_running(&c->gait), ROUGH * c->here.rough);
}

bool swing_can_plant(const walker *w, const limb *leg, const foot_pose *landed)
{
    const double TURN_SNAP = 0.08, SIDE_SNAP = 0.06, SLACK_SNAP = 0.02; /* radians, side, slack */
    const double FOLD_SNAP = 0.06;
    /* A moving body hides more: these shares of its travel in a substep. */
    const double ANKLE_SHARE = 0.3, KNEE_SHARE = 0.9;
    /* A foot can stop dead from this pace, and this many times the body's speed more. */
    const double STOPPING_PACE = 0.7, BODY_SPEEDS = 1.3;
    const anatomy *a = w->anatomy;
    const creature *c = w->creature;
    const foot *f = leg->foot;
    double speed = vec_length(c->velocity), travel = speed * a->dt,
           leverage = leg_leverage(f->slack);
    bool turned = vec_distance(f->now.turn, landed->turn) <= TURN_SNAP &&
                  fabsf(f->now.side - landed->side) <= SIDE_SNAP;
    if (f->now.fold > FOLD_SNAP ||
        vec_distance(f->now.ankle, landed->ankle) >
            (ARRIVED * a->leg_length + ANKLE_SHARE * travel) * leverage ||
        vec_distance(leg->hip, landed->ankle) > leg_limit(leg->build) ||
        vec_length(f->velocity) >
            (STOPPING_PACE * a->unit_speed + BODY_SPEEDS * speed) * leverage ||
        (!turned && leg->build->toe + leg->build->ankle > 0))
        return false;
    double slack = leg_slack(leg->build, leg->hip, landed->ankle);
    if (f->slack - slack > SLACK_SNAP + KNEE_SHARE * travel * a->per_leg_length ||
        slack < bracing_slack(w, leg))
        return false;
    if (!w->near_obstacles)
        return true;
    nearby_ground ground;
    walker_gather_for_leg(w, &ground, leg, landed->ankle);
    return leg_is_clear(&ground, leg->build, leg->hip, knee_facing(c), landed, 0);
}

/* A path that climbs over something may be too long for the time allowed. The foot then takes
 * longer, and keeps to this speed, so that it neither whips along nor stamps at the end. */
static double comfortable_speed(const anatomy *a, const foot *f, gp_vec2 from, double body_speed)
{
    /* At a standstill: its top pace, the pace at which it may touch down, and its braking in g. */
    const double TOP_PACE = 0.78, TOUCHDOWN_PACE = 0.05, BRAKING = 2.2;
    const double BRAKING_GROWTH = 1.5; /* for each unit of the body's pace */
    double braking = sqrt(2 * BRAKING * vec_distance(from, f->path.to) * a->per_leg_length) *
                     (a->unit_speed + BRAKING_GROWTH * body_speed);
    double top = (TOP_PACE * a->unit_speed + 2 * body_speed) * leg_leverage(f->slack);
    return lesser(TOUCHDOWN_PACE * a->unit_speed + braking, top + body_speed);
}

bool swing_advance(walker *w, const limb *leg)
{
    const double SLOWEST = 0.3;   /* of the planned rate of progress */
    const double CATCH_UP = 1.15; /* of the comfortable speed, for a foot that is off its path */
    const double SIDE_RATE = 1.2; /* so that a foot has swung round before it lands */
    /* A foot reaches for a landing at up to this pace, plus this share of the body's speed. */
    const double LANDING_PACE = 1.1, LANDING_SHARE = 0.3;
    const anatomy *a = w->anatomy;
    const creature *c = w->creature;
    foot *f = leg->foot;
    double before = lesser(f->progress, 1), advance = a->dt / f->duration;
    double speed = fabs(c->speed), top_speed = INFINITY;
    gp_vec2 start = swing_ankle_at(w, &f->path, before);
    gp_vec2 goal = swing_ankle_at(w, &f->path, lesser(before + advance, 1));
    if (f->why == STEP_LANDING) {
        top_speed =
            lesser(comfortable_speed(a, f, f->now.ankle, speed),
                   LANDING_PACE * a->unit_speed * leg_leverage(f->slack) + LANDING_SHARE * speed) +
            vec_length(c->velocity);
    } else if (w->near_obstacles && !creature_needs_a_foot(c)) {
        top_speed = CATCH_UP * comfortable_speed(a, f, f->now.ankle, speed);
        double allowed = comfortable_speed(a, f, start, speed) * a->dt;
        if (before < 1)
            advance *= clamp(allowed / greater(vec_distance(start, goal), PICO), SLOWEST, 1);
        goal = swing_ankle_at(w, &f->path, lesser(before + advance, 1));
    }
    f->progress += advance;
    double t = lesser(f->progress, 1), running = gait_running(&c->gait);
    double side = mix(f->path.from_side, f->lerp_position.side, ease(lesser(SIDE_RATE * t, 1)));
    free_foot_move(w, leg,
                   &(foot_goal){goal, vec_scale(vec_sub(goal, start), a->per_dt), top_speed,
                                swing_pitch_at(f, running, t), side,
                                swing_fold_at(leg->build, f, running, t)});
    if (f->progress < 1 - 0.5 * a->dt / f->duration)
        return false;
    foot_pose landed = foothold_pose(&f->lerp_position, leg->build, f->landing_roll);
    return swing_can_plant(w, leg, &landed);
}
