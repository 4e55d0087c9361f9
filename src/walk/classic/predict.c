/* `predict`, after Margison's "Step by Step" Procedural Animation.
 *
 * A good stance starts as far ahead of the hip as it ends behind. So a foot goes under where its
 * hip will be in the middle of that stance, and no distance has to be tuned to the speed. */
#include "walk/classic/predict.h"

#include "base/random.h"
#include "walk/classic/bob.h"
#include "walk/classic/common.h"
#include "walk/crouch.h"

/* The share of its cycle that a foot spends in the air. */
static const double SWING_SHARE = 0.4;

/* ---- When: a timer for each foot ---- */

/* The timers run faster with speed. */
static double timer_cadence(const walker *w)
{
    /* Standing, in cycles a beat; the longest stroke, in leg lengths; cycles added by a stride. */
    const double IDLE_RATE = 0.12, LONGEST_STROKE = 0.8, PER_STRIDE = 0.85;
    const anatomy *a = w->anatomy;
    double stride = lesser(a->stroke, LONGEST_STROKE * a->leg_length) / (1 - SWING_SHARE);
    return IDLE_RATE * a->per_beat + PER_STRIDE * fabs(w->creature->speed) / stride;
}

static reason own_timer(walker *w, const limb *leg)
{
    foot *f = leg->foot;
    f->timer += (float)(w->anatomy->dt * timer_cadence(w));
    if (f->timer >= 1) {
        f->timer -= 1;
        return STEP_TIMER;
    }
    if (!past_reach_limit(w, leg))
        return WAIT_TIMER;
    /* Without a random delay, feet that run out of reach together would stay in unison. */
    f->timer = (float)(-w->settings->step.desync * random_next(&w->creature->random));
    return STEP_OUT_OF_REACH;
}

static step_schedule timer_schedule(const walker *w, const limb *leg)
{
    double cadence = timer_cadence(w);
    return (step_schedule){.timing = {SWING_SHARE / cadence, (1 - SWING_SHARE) / cadence},
                           .timer = clamp(leg->foot->timer, 0, 1)};
}

/* ---- Where: under the predicted hip ---- */

static double predicted_x(const walker *w, const limb *leg, step_timing timing)
{
    const double SMOOTHING = 0.2; /* beats of lag, or each key press would fling the target about */
    const double FARTHEST = 1.3;  /* strokes, which the leg can still reach when it lands */
    const creature *c = w->creature;
    double velocity = c->speed - SMOOTHING * w->anatomy->beat * c->acceleration;
    double time = (timing.swing + 0.5 * timing.stance) * w->settings->step.prediction;
    double most = FARTHEST * w->anatomy->stroke;
    return limb_rest_x(leg, c->facing) + clamp(velocity * time * leg->build->stride, -most, most);
}

static bool predicted_target(const walker *w, const limb *leg, const forecast *expected,
                             nearby_ground *ground)
{
    const double NEAR_ENOUGH = 0.02; /* leg lengths between the slanted ray's hit and x */
    double x = predicted_x(w, leg, expected->timing);
    begin_search(w, leg, expected, x, ground);
    contact hit = ray_slanted(w, leg, ground, x);
    if (!hit.found || fabs(hit.point.x - x) >= NEAR_ENOUGH * w->anatomy->leg_length)
        hit = ray_down(w, leg, ground, x);
    leg->foot->target = foothold_at(hit, leg->build, expected->side);
    return hit.found;
}

/* ---- Travel: a curve that rises fast and falls slowly ---- */

/* The faster it goes, the higher the foot lifts. */
static void plan_curve(const walker *w, const limb *leg, const forecast *expected,
                       const nearby_ground *ground)
{
    (void)expected, (void)ground;
    const double STANDING_SHARE = 0.25, WALKING_PACE = 0.45; /* a walk has the full lift */
    double lift = given_or(leg->build->lift, LIFT_SHARE * leg->build->chain.length);
    double share =
        STANDING_SHARE + fabs(w->creature->speed) / (WALKING_PACE * w->anatomy->unit_speed);
    leg->foot->path.lift = (float)(lift * lesser(share, 1));
}

static gp_vec2 curve(const walker *w, const swing_path *path, double t)
{
    /* Between these paces it comes to set off with the body. From rest it would be left behind. */
    const double SLOW = 0.5, FAST = 1.2;
    const double PEAK_SCALE = 27.0 / 4; /* t (1 - t)^2 peaks at 4/27, a third of the way */
    double with_body = ramp(fabs(w->creature->speed) * w->anatomy->per_speed, SLOW, FAST);
    gp_vec2 ankle = vec_mix(path->from, path->to, mix(ease(t), t, with_body));
    ankle.y += path->lift * (PEAK_SCALE * t * square(1 - t));
    return ankle;
}

static bool follow_curve(walker *w, const limb *leg)
{
    foot *f = leg->foot;
    f->progress = lesser(f->progress + w->anatomy->dt / f->duration, 1);
    move_foot(f, curve(w, &f->path, f->progress), w->anatomy->dt);
    return f->progress == 1;
}

/* ---- Body: a spring to the mean of the feet ---- */

static void spring_over_feet(walker *w)
{
    const double FREQUENCY = 4, DAMPING_RATIO = 0.55; /* radians a beat; under 1, so it bounces */
    double height = kinematic_hip_height(w), frequency = FREQUENCY * w->anatomy->per_beat;
    for (int i = 0; i < w->anatomy->node_count; i++) {
        node *n = &w->nodes[i];
        double error = mean_of_feet(w, i) + height - n->at.y;
        double pull = square(frequency) * error - 2 * DAMPING_RATIO * frequency * n->rise;
        n->rise += pull * w->anatomy->dt;
    }
}

const method PREDICT_METHOD = {
    .when = {.check = own_timer, .schedule = timer_schedule, .cadence = timer_cadence},
    .where = {.find_target = predicted_target},
    .travel = {.advance = follow_curve, .plan = plan_curve, .ankle_at = curve},
    .body = {.carry = spring_over_feet},
};
