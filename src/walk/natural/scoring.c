/* The natural method's foothold: the cheapest of a row of places about the ideal one. A knee cannot
 * dodge once the foot is down, so each place is judged by the whole leg, all through the stance. */
#include "walk/stages.h"

/* In leg lengths: the spacing of the row, and the miss that costs as much as an awkward footing. */
static const double SPACING = 0.045, TOLERATED_MISS = 0.25;
enum { PLACES_EACH_SIDE = 15 };

/* What it costs if the leg is cramped or in the ground at each moment. It must be able to land. */
static const double TROUBLE[MOMENTS] = {INFINITY, 12, 4};

/* How far the hip must sink to reach the ankle. */
static double shortfall(const leg_build *leg, gp_vec2 hip, gp_vec2 ankle)
{
    double room = square(leg->longest) - square(hip.x - ankle.x);
    return room > 0 ? greater(0, hip.y - ankle.y - sqrt(room)) : INFINITY;
}

static double stance_cost(const walker *w, const leg_build *leg, const forecast *expected,
                          const patch *ground, const footing *hold, double budget)
{
    double cost = 0, size = w->a->size;
    for (int m = 0; m < MOMENTS && cost < budget; m++) {
        gp_vec2 hip = expected->hips[m];
        bool trailing = m == LIFT_OFF && (hip.x - hold->place.x) * hold->side > 0.15 * size;
        foot_pose pose = footing_pose(hold, leg, trailing && leg->toe > 0 ? -0.7 : 0);
        double sink = shortfall(leg, hip, pose.ankle);
        if (sink > expected->give + 0.02 * size) {
            cost += TROUBLE[m];
            continue;
        }
        cost += square(greater(0, sink - 0.02 * size) / (0.12 * size));
        hip.y -= sink;
        if (!w->careful)
            continue;
        if (vec_distance(hip, pose.ankle) < leg->shortest ||
            !leg_is_clear(ground, leg, hip, expected->facing, &pose, 0))
            cost += TROUBLE[m];
        else if (!leg_is_clear(ground, leg, hip, expected->facing, &pose, 0.07 * size))
            cost += 1;
    }
    return cost;
}

bool scoring_choose(const walker *w, int i, const forecast *expected, const patch *ground,
                    footing *chosen)
{
    const leg_build *leg = &w->build->legs[i];
    double size = w->a->size, best = INFINITY;
    double top = lesser(expected->hips[TOUCHDOWN].y, expected->hips[MID_STANCE].y);
    int places = w->build->value.step.search > 0 ? 2 * PLACES_EACH_SIDE + 1 : 1;
    /* Nearest first, so the search ends as soon as the miss alone costs more than the best. */
    for (int k = 0; k < places; k++) {
        int steps = (k + 1) / 2;
        double miss = steps * SPACING, cost = square(miss / TOLERATED_MISS);
        if (cost >= best - 0.1)
            break;
        gp_vec2 above =
            vec(expected->ideal_x + (k % 2 ? -miss : miss) * size * expected->side, top);
        footing hold;
        cost += footing_find(ground, w->a, leg, above, expected->side, &hold);
        if (cost == INFINITY)
            continue;
        cost += square(hold.along.y / hold.along.x - expected->slope * (1 - expected->rough)) *
                w->careful;
        cost += stance_cost(w, leg, expected, ground, &hold, best - cost);
        if (w->observe) {
            gp_vec2 ray[2] = {above, hold.place};
            if (k == 0)
                walker_show(w, (observation){OBSERVED_RAY, i, ray, 2, 0, true});
            walker_show(
                w, (observation){OBSERVED_CANDIDATE, i, &hold.place, 1, lesser(cost, 99), false});
        }
        if (cost < best) {
            best = cost;
            *chosen = hold;
        }
    }
    if (best < INFINITY)
        walker_show(w, (observation){OBSERVED_CANDIDATE, i, &chosen->place, 1, best, true});
    return best < INFINITY;
}
