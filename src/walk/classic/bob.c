/* `reach` and `timer`, after Benjamin Blodgett's "Procedural Animation in 5 Minutes".
 *
 * A foot has three points. Its target hovers on the ground ahead of the hip. Its lerp position
 * stays where it is until the foot steps, and then jumps to the target (latch_target, in leg.c).
 * The foot itself always closes on the lerp position. The two methods differ only in when a foot
 * steps, and in whether it lifts on the way. */
#include "walk/classic/bob.h"

#include "base/portable.h"
#include "walk/classic/common.h"
#include "walk/crouch.h"

/* ---- When: the reach limit ---- */

/* The foot is farther from the hip than the leg is long, and is not heading forward already. */
static bool is_left_behind(const limb *leg, double velocity)
{
    bool heading_forward = (leg->foot->lerp_position.place.x - leg->hip.x) * velocity > 0;
    return vec_distance(leg->hip, leg->foot->now.ankle) > leg->build->chain.length &&
           !heading_forward;
}

/* Both feet run out of leg together, so they go along in unison. */
static reason reach_limit(walker *w, const limb *leg)
{
    return is_left_behind(leg, w->creature->speed) ? STEP_OUT_OF_REACH : WAIT_IN_REACH;
}

bool past_reach_limit(const walker *w, const limb *leg)
{
    return w->settings->step.reach_limit > 0 && leg->foot->mode == FOOT_PLANTED &&
           is_left_behind(leg, w->creature->speed);
}

/* ---- When: the alternating timer ---- */

static double timer_cadence(const walker *w) { return 1 / (2 * w->settings->step.period); }

/* The legs form two teams, half a cycle apart. A biped has one leg in each. */
static double team_timer(const walker *w, const limb *leg)
{
    return wrap_cycle(w->creature->gait.cycle - 0.5 * leg->build->team);
}

/* One timer picks each foot in turn, however near or far its target is. */
static reason alternating_timer(walker *w, const limb *leg)
{
    bool had_turn = leg->foot->had_turn;
    leg->foot->had_turn = team_timer(w, leg) < 0.5;
    if (leg->foot->had_turn && !had_turn)
        return STEP_TIMER;
    if (past_reach_limit(w, leg))
        return STEP_OUT_OF_REACH;
    return w->creature->gait.settled ? WAIT_AT_EASE : WAIT_TIMER;
}

static step_schedule timer_schedule(const walker *w, const limb *leg)
{
    const double SWING = 0.8, STANCE = 1.2; /* of the two periods in a cycle */
    double period = w->settings->step.period;
    return (step_schedule){.timing = {SWING * period, STANCE * period},
                           .timer = team_timer(w, leg)};
}

/* ---- Where: the hovering target ---- */

/* The target is on the ground a fixed distance ahead, whatever the speed. At a standstill it is
 * the rest point, where the feet of a pair are staggered so that both show. */
static bool hovering_target(const walker *w, const limb *leg, const forecast *expected,
                            nearby_ground *ground)
{
    const creature *c = w->creature;
    double going = clamp(c->speed / (SETTLING_PACE * w->anatomy->unit_speed), -1, 1);
    double under_hip = limb_rest_x(leg, c->facing) - fabs(going) * leg->build->stagger * c->facing;
    double x = under_hip + going * w->settings->step.distance * leg->build->stride;
    begin_search(w, leg, expected, x, ground);
    contact hit = ray_down(w, leg, ground, x);
    leg->foot->target = foothold_at(hit, leg->build, expected->side);
    return hit.found;
}

/* ---- Travel: the lerp, and the lift arc ---- */

/* A straight line to the lerp position, plus a height that is 0 at both ends. */
gp_vec2 lift_arc(const walker *w, const swing_path *path, double t)
{
    (void)w;
    gp_vec2 ankle = vec_mix(path->from, path->to, t);
    ankle.y += path->lift * (4 * t * (1 - t));
    return ankle;
}

/* The foot closes half of what is left in each half-life, whatever the frame rate. So it leaves at
 * full speed and never quite arrives, and counts as planted when it is near enough. */
static bool lerp_foot(walker *w, const limb *leg)
{
    const double NEARLY_DONE = 0.9; /* of the way, so that even a tiny step takes time */
    foot *f = leg->foot;
    double dt = w->anatomy->dt;
    f->progress = 1 - (1 - f->progress) * portable_exp2(-dt / w->settings->step.half_life);
    move_foot(f, lift_arc(w, &f->path, f->progress), dt);
    double left = (1 - f->progress) * vec_distance(f->path.from, f->path.to);
    return left < ARRIVED * w->anatomy->leg_length && f->progress > NEARLY_DONE;
}

/* A short step lifts less, or it would look like a stamp. */
static void set_lift(swing_path *path, double lift, double leg_length)
{
    const double FULL_STEP = 0.25; /* leg lengths */
    double size = vec_distance(path->from, path->to) / (FULL_STEP * leg_length);
    path->lift = (float)(lift * lesser(size, 1));
}

/* `reach` shuffles, unless step.lift is set. */
static void plan_shuffle(const walker *w, const limb *leg, const forecast *expected,
                         const nearby_ground *ground)
{
    (void)expected, (void)ground;
    set_lift(&leg->foot->path, given_or(leg->build->lift, 0), w->anatomy->leg_length);
}

void plan_lift_arc(const walker *w, const limb *leg, const forecast *expected,
                   const nearby_ground *ground)
{
    (void)expected, (void)ground;
    double lift = given_or(leg->build->lift, LIFT_SHARE * leg->build->chain.length);
    set_lift(&leg->foot->path, lift, w->anatomy->leg_length);
}

/* ---- Body: a fixed height over the ground ---- */

/* The feet have no say, so the body copies every bump beneath it. */
static void keep_height(walker *w)
{
    const double RATE = 12; /* a beat: quick enough to look rigid, without a jump at each stair */
    double height = kinematic_hip_height(w);
    for (int i = 0; i < w->anatomy->node_count; i++) {
        node *n = &w->nodes[i];
        n->rise = (ground_below(w, n) + height - n->at.y) * RATE * w->anatomy->per_beat;
    }
}

const method REACH_METHOD = {
    .when = {.check = reach_limit, .schedule = unclocked_schedule},
    .where = {.find_target = hovering_target},
    .travel = {.advance = lerp_foot, .plan = plan_shuffle, .ankle_at = lift_arc},
    .body = {.carry = keep_height},
};

const method TIMER_METHOD = {
    .when = {.check = alternating_timer, .schedule = timer_schedule, .cadence = timer_cadence},
    .where = {.find_target = hovering_target},
    .travel = {.advance = lerp_foot, .plan = plan_lift_arc, .ankle_at = lift_arc},
    .body = {.carry = keep_height},
};
