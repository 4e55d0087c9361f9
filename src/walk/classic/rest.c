/* `rest`, after Cymaera's "Procedural Walking Animation in Minecraft".
 *
 * There is no clock. Each foot has a rest point, which the body carries along, and decides for
 * itself to step when it is too far from that. Waiting for its neighbours is what makes a gait. */
#include "walk/classic/rest.h"

#include "walk/classic/bob.h"
#include "walk/classic/common.h"
#include "walk/crouch.h"

/* ---- When: too far from the rest point ---- */

/* It shrinks when the body stops, so that the feet tidy up. */
static double trigger_radius(const walker *w)
{
    const values *v = w->settings;
    return w->creature->goal_speed == 0 ? v->step.standing_trigger : v->step.trigger;
}

static bool neighbour_is_stepping(const leg_build *leg, const foot *feet)
{
    for (size_t n = 0; n < COUNT_OF(leg->neighbours); n++)
        if (leg->neighbours[n] >= 0 && feet[leg->neighbours[n]].mode == FOOT_SWINGING)
            return true;
    return false;
}

static double behind_rest_point(const limb *leg, double facing)
{
    return limb_rest_x(leg, facing) - leg->foot->lerp_position.place.x;
}

static reason far_from_rest(walker *w, const limb *leg)
{
    double behind = behind_rest_point(leg, w->creature->facing);
    bool too_far = fabs(behind) > trigger_radius(w) || limb_out_of_reach(leg);
    bool body_is_coming = behind * w->creature->speed < 0;
    if (leg->foot->mode != FOOT_PLANTED || !too_far || body_is_coming)
        return WAIT_NEAR_REST;
    if (w->settings->step.wait > 0 && neighbour_is_stepping(leg->build, w->feet))
        return WAIT_NEIGHBOUR;
    return STEP_FAR_FROM_REST;
}

static step_schedule rest_schedule(const walker *w, const limb *leg)
{
    step_schedule schedule = unclocked_schedule(w, leg);
    schedule.trigger_radius = trigger_radius(w);
    return schedule;
}

/* ---- Where: a scan of columns ---- */

/* A moving body aims past the rest point, so as not to need another step at once. */
static double overshot_rest_x(const walker *w, const limb *leg, double swing)
{
    const double OVERSHOOT = 0.9; /* of the trigger radius, so that it lands inside that */
    const creature *c = w->creature;
    double going = clamp(c->goal_speed / (SETTLING_PACE * w->anatomy->unit_speed), -1, 1);
    double travel = lesser(fabs(c->speed) * swing, w->anatomy->stroke / 2);
    return limb_rest_x(leg, c->facing) +
           going * leg->build->stride * (OVERSHOOT * w->settings->step.trigger + travel);
}

static void show_candidate(const walker *w, int leg, gp_vec2 place, gp_vec2 rest, bool chosen)
{
    double cost = vec_distance(place, rest) / w->anatomy->leg_length;
    walker_show(w, (observation){OBSERVED_CANDIDATE, leg, {place}, cost, chosen});
}

/* Tries columns on either side of the first hit, and takes the ground nearest to `rest`. */
static contact scan_columns(const walker *w, const limb *leg, const nearby_ground *ground,
                            gp_vec2 rest, contact best)
{
    enum { EACH_SIDE = 2 };
    const double SPACING = 0.15; /* leg lengths */
    for (int k = -EACH_SIDE; k <= EACH_SIDE; k++) {
        double x = rest.x + k * SPACING * w->anatomy->leg_length * w->creature->heading;
        contact hit = k == 0 ? best : ray_down(w, leg, ground, x);
        if (!hit.found)
            continue;
        show_candidate(w, leg->index, hit.point, rest, false);
        if (!best.found || vec_distance(hit.point, rest) < vec_distance(best.point, rest))
            best = hit;
    }
    if (best.found)
        show_candidate(w, leg->index, best.point, rest, true);
    return best;
}

static bool scanned_target(const walker *w, const limb *leg, const forecast *expected,
                           nearby_ground *ground)
{
    /* In leg lengths: how high and how far past the rest point it feels for an obstacle, how much
     * one raises that point, so that the foot steps up and not aside, and what counts as level. */
    const double FEELER_HEIGHT = 0.2, FEELER_REACH = 0.3, UPWARD_BIAS = 0.4, LEVEL = 0.3;
    double length = w->anatomy->leg_length, x = overshot_rest_x(w, leg, expected->timing.swing);
    gp_vec2 rest = vec(x, leg->hip.y - kinematic_hip_height(w));
    begin_search(w, leg, expected, x, ground);
    contact hit = (w->settings->step.probe > 0 ? ray_slanted : ray_down)(w, leg, ground, x);

    gp_vec2 feeler =
        vec(x + FEELER_REACH * length * w->creature->heading, rest.y + FEELER_HEIGHT * length);
    bool blocked =
        w->creature->goal_speed != 0 && nearby_crosses(ground, vec(leg->hip.x, feeler.y), feeler);
    bool level = hit.found && fabs(hit.point.y - rest.y) < LEVEL * length;
    if (w->settings->step.search > 0 && (blocked || !level))
        hit = scan_columns(w, leg, ground, vec(x, rest.y + blocked * UPWARD_BIAS * length), hit);
    leg->foot->target = foothold_at(hit, leg->build, expected->side);
    return hit.found;
}

/* ---- Travel: Bob's lift arc, in a set time ---- */

static bool timed_arc(walker *w, const limb *leg)
{
    foot *f = leg->foot;
    f->progress = lesser(f->progress + w->anatomy->dt / f->duration, 1);
    move_foot(f, lift_arc(w, &f->path, f->progress), w->anatomy->dt);
    return f->progress == 1;
}

/* ---- Body: the mean of the feet ---- */

static void follow_feet(walker *w)
{
    const double RATE = 5; /* a beat: slow enough to smooth out single steps */
    double height = kinematic_hip_height(w);
    for (int i = 0; i < w->anatomy->node_count; i++) {
        node *n = &w->nodes[i];
        if (w->creature->planted == 0)
            n->rise -= GRAVITY * w->anatomy->dt;
        else
            n->rise = (mean_of_feet(w, i) + height - n->at.y) * RATE * w->anatomy->per_beat;
    }
}

/* The body stops for a foot that has fallen well behind while it waits for a neighbour. */
static double wait_for_feet(const walker *w)
{
    const double WELL_BEHIND = 1.7; /* trigger radii */
    const creature *c = w->creature;
    for (int i = 0; i < w->anatomy->leg_count && w->settings->step.wait > 0; i++) {
        limb leg = walker_limb(w, i);
        double behind = behind_rest_point(&leg, c->facing) * c->route.direction;
        if (leg.foot->mode == FOOT_PLANTED && leg.foot->why == WAIT_NEIGHBOUR &&
            behind > WELL_BEHIND * w->settings->step.trigger)
            return 0;
    }
    return INFINITY;
}

const method REST_METHOD = {
    .when = {.check = far_from_rest, .schedule = rest_schedule},
    .where = {.find_target = scanned_target},
    .travel = {.advance = timed_arc,
               .plan = plan_lift_arc,
               .ankle_at = lift_arc,
               .takes_move_time = true},
    .body = {.carry = follow_feet, .speed_limit = wait_for_feet},
};
