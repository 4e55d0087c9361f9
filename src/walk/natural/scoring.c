#include "walk/natural/scoring.h"

/* Costs are in units of one awkward foothold; see foothold_lay. */

/* What it costs if the leg is cramped or in the ground at each moment. It must be able to land. */
static const double TROUBLE[MOMENTS] = {INFINITY, 12, 4};

/* How far the hip must sink to reach the ankle. */
static double sink_to_reach(const leg_build *leg, gp_vec2 hip, gp_vec2 ankle)
{
    double drop_squared = square(leg->longest) - square(hip.x - ankle.x);
    return drop_squared > 0 ? greater(0, hip.y - ankle.y - sqrt(drop_squared)) : INFINITY;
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
        double sink = sink_to_reach(leg, hip, pose.ankle);
        if (sink > expected->spare_drop + FREE_SINK * length) {
            cost += TROUBLE[m];
            continue;
        }
        cost += square(greater(0, sink - FREE_SINK * length) / (COSTLY_SINK * length));
        hip.y -= sink;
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

bool scored_target(const walker *w, const limb *leg, const forecast *expected,
                   nearby_ground *ground)
{
    enum { PLACES_EACH_SIDE = 15 };
    const double SPACING = 0.045, COSTLY_MISS = 0.25;    /* leg lengths; such a miss costs 1 */
    const double WORTH_SAVING = 0.1, HIGHEST_SHOWN = 99; /* costs */
    const anatomy *a = w->anatomy;
    foothold *target = &leg->foot->target;
    double best = INFINITY, top = lesser(expected->hips[TOUCHDOWN].y, expected->hips[MID_STANCE].y);
    int places = w->settings->step.search > 0 ? 2 * PLACES_EACH_SIDE + 1 : 1;
    begin_search(w, leg, expected, expected->ideal_x, ground);
    /* Nearest first, so the search ends as soon as the miss alone costs more than the best. */
    for (int k = 0; k < places; k++) {
        int places_off = (k + 1) / 2;
        double miss = places_off * SPACING, cost = square(miss / COSTLY_MISS);
        if (cost >= best - WORTH_SAVING)
            break;
        gp_vec2 above =
            vec(expected->ideal_x + (k % 2 ? -miss : miss) * a->leg_length * expected->side, top);
        foothold hold;
        cost += foothold_lay(ground, leg->build, a->max_slope, above, expected->side, &hold);
        if (cost == INFINITY)
            continue;
        if (w->near_obstacles) /* it prefers the slope of the route, and level treads on stairs */
            cost += square(hold.along.y / hold.along.x - expected->slope * (1 - expected->rough));
        cost += stance_cost(w, leg->build, expected, ground, &hold, best - cost);
        if (k == 0)
            walker_show(w, (observation){OBSERVED_RAY, leg->index, {above, hold.place}, 0, true});
        walker_show(
            w,
            (observation){
                OBSERVED_CANDIDATE, leg->index, {hold.place}, lesser(cost, HIGHEST_SHOWN), false});
        if (cost < best) {
            best = cost;
            *target = hold;
        }
    }
    if (best < INFINITY)
        walker_show(w, (observation){OBSERVED_CANDIDATE, leg->index, {target->place}, best, true});
    return best < INFINITY;
}
