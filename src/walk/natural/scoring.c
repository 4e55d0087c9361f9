#include "walk/natural/scoring.h"

#include "walk/natural/extension.h"

/* Costs are in units of one awkward foothold; see foothold_lay. */

/* What it costs if the leg is cramped or in the ground at each moment. It must be able to land. */
static const double TROUBLE[MOMENTS] = {INFINITY, 12, 4};

/* Beside a torso that stays upright, a foot that is as high as the hip puts the knee behind the
 * shoulder. */
static double high_step_cost(const walker *w, const forecast *expected, const foothold *hold)
{
    const double EASY = -0.35,
                 COSTLY = 0.15; /* leg lengths: over the hip, and higher for a cost of 1 */
    double over_hip = from_frame(expected->up, vec_sub(hold->place, expected->hips[TOUCHDOWN])).y;
    if (w->creature->driven && w->anatomy->upright && over_hip > EASY * w->anatomy->leg_length)
        return INFINITY; /* the collider will not follow it up */
    return w->anatomy->erect *
           square(greater(over_hip * w->anatomy->per_leg_length - EASY, 0) / COSTLY);
}

/* It stops adding once the cost is over `budget`. */
static double stance_cost(const walker *w, const leg_build *leg, const forecast *expected,
                          const nearby_ground *ground, const foothold *hold, double budget)
{
    /* In leg lengths: a sink that is free, and one that costs 1; a knee this near the ground also
     * costs 1. A foot that trails this far at lift-off is on its toe, by this many radians. */
    const double FREE_SINK = 0.02, COSTLY_SINK = 0.12, KNEE_MARGIN = 0.07;
    const double TRAILING = 0.15, ON_TOE = -0.7;
    double cost = 0, length = w->anatomy->leg_length;
    for (int m = 0; m < MOMENTS && cost < budget; m++) {
        gp_vec2 hip = expected->hips[m];
        bool trailing = m == LIFT_OFF && (hip.x - hold->place.x) * hold->side > TRAILING * length;
        foot_pose pose = foothold_pose(hold, leg, trailing && leg->toe > 0 ? ON_TOE : 0);
        double sink = greater(sink_to_reach(leg, hip, expected->ups[m], pose.ankle), 0);
        if (sink > expected->spare_drop + FREE_SINK * length) {
            cost += TROUBLE[m];
            continue;
        }
        cost += square(greater(0, sink - FREE_SINK * length) / (COSTLY_SINK * length));
        hip = vec_along(hip, expected->ups[m], -sink);
        if (!w->near_obstacles)
            continue;
        if (vec_distance(hip, pose.ankle) < leg->shortest ||
            !leg_is_clear(ground, leg, hip, expected->facing, &pose, 0))
            cost += TROUBLE[m];
        else if (!leg_is_clear(ground, leg, hip, expected->facing, &pose, KNEE_MARGIN * length))
            cost += 1;
    }
    return cost;
}

/* A foot prefers ground with the route's own slope, and level treads on stairs. */
static double slope_cost(const forecast *expected, const foothold *hold)
{
    const double WORST = 2.5, WORST_IN_A_CLIMB = 0.3;
    gp_vec2 along = to_frame(expected->ups[MID_STANCE], hold->along);
    double slope = along.y / greater(along.x, NANO);
    return lesser(square(slope - expected->slope * (1 - expected->rough)),
                  mix(WORST, WORST_IN_A_CLIMB, expected->steep));
}

typedef struct search {
    const walker *walker;
    const limb *leg;
    const forecast *expected;
    const nearby_ground *ground;
    foothold best;
    double least;
} search;

static void show(const search *s, observation_kind kind, gp_vec2 a, gp_vec2 b, double cost,
                 bool good)
{
    const double HIGHEST_SHOWN = 99;
    gp_vec2 up = s->expected->up;
    if (s->walker->observe)
        walker_show(s->walker, (observation){kind,
                                             s->leg->index,
                                             {from_frame(up, a), from_frame(up, b)},
                                             lesser(cost, HIGHEST_SHOWN),
                                             good});
}

static void consider(search *s, const foothold *hold, double cost)
{
    if (cost == INFINITY)
        return;
    if (s->walker->near_obstacles)
        cost += slope_cost(s->expected, hold) + high_step_cost(s->walker, s->expected, hold);
    cost += stance_cost(s->walker, s->leg->build, s->expected, s->ground, hold, s->least - cost);
    show(s, OBSERVED_CANDIDATE, hold->place, hold->place, cost, false);
    if (cost < s->least) {
        s->least = cost;
        s->best = *hold;
    }
}

bool scored_target(const walker *w, const limb *leg, const forecast *expected,
                   nearby_ground *ground)
{
    enum { PLACES_EACH_SIDE = 15 };
    const double SPACING = 0.045, COSTLY_MISS = 0.25; /* leg lengths; such a miss costs 1 */
    const double WORTH_SAVING = 0.1;                  /* a cost */
    const double ASTRAY = 0.1, COSTLY_DETOUR = 0.5;   /* leg lengths from the ideal ground */
    const anatomy *a = w->anatomy;
    search s = {w, leg, expected, ground, .least = INFINITY};
    double top = lesser(expected->hips[TOUCHDOWN].y, expected->hips[MID_STANCE].y);
    gp_vec2 along = from_frame(expected->ups[MID_STANCE], vec(1, expected->slope));
    int places = w->settings->step.search > 0 ? 2 * PLACES_EACH_SIDE + 1 : 1;
    begin_search(w, leg, expected, expected->ideal.x, ground);
    /* Nearest first, so the search ends as soon as the miss alone costs more than the best. */
    for (int k = 0; k < places; k++) {
        double miss = outward(k) * SPACING, cost = square(miss / COSTLY_MISS);
        if (cost >= s.least - WORTH_SAVING)
            break;
        gp_vec2 near = vec_along(expected->ideal, along, miss * a->leg_length * expected->side);
        foothold hold;
        double lie = foothold_lay(ground, leg->build, vec(near.x, top), expected->side, &hold);
        if (k == 0 && lie < INFINITY)
            show(&s, OBSERVED_RAY, vec(near.x, top), hold.place, 0, true);
        consider(&s, &hold, cost + lie);
        /* Round a corner, there may be nothing straight below. */
        if (leg->build->toe == 0 &&
            (lie == INFINITY || fabs(hold.place.y - near.y) > ASTRAY * a->leg_length)) {
            cost += foothold_lay_nearest(ground, leg->build, near, expected->hips[MID_STANCE],
                                         expected->side, &hold);
            consider(
                &s, &hold,
                cost + square(vec_distance(hold.place, near) * a->per_leg_length / COSTLY_DETOUR));
        }
    }
    if (s.least == INFINITY)
        return false;
    show(&s, OBSERVED_CANDIDATE, s.best.place, s.best.place, s.least, true);
    leg->foot->target = foothold_from_frame(expected->up, s.best);
    return true;
}
