#include "walk/natural/extension.h"

#include "walk/natural/gait.h"
#include "walk/stance.h"
#include "walk/steering.h"

/* Above this tempo the body does not wait for a foot, which just lifts when it is out of reach. */
static const double WALKING_TEMPO = 0.5;

/* How much longer a planted foot has to stay down. */
static double time_to_hold(const walker *w, const limb *leg)
{
    const double SUPPORT_WAIT = 0.3; /* beats */
    return leg->foot->why == WAIT_SUPPORT
               ? SUPPORT_WAIT * w->anatomy->beat
               : greater(gait_stance_left(&w->creature->gait, leg->build, leg->foot), 0);
}

/* How far under the route a hip at s must be, to reach its foot or where that is going. */
static double sink_at(const walker *w, const limb *leg, double s)
{
    route_sample there = walker_route(w, s);
    gp_vec2 ankle = leg->foot->mode == FOOT_PLANTED ? stance_ankle_for(w, leg, there.at, there.up)
                                                    : leg->foot->path.to;
    return sink_to_reach(leg->build, there.at, there.up, ankle);
}

/* The same after a time, beyond what the gait lowers it by anyway. */
static double dip_after(const walker *w, const limb *leg, double lower, double time)
{
    const gait *g = &w->creature->gait;
    return sink_at(w, leg, predict_hip_s(w, leg, time)) - lower -
           gait_vault(w, leg->build->node, g->cycle + g->frequency * time).y;
}

static double dip_for(const walker *w, const limb *leg, double lower)
{
    const double FORESIGHT = 0.35;    /* beats */
    const double ROUGH_MARGIN = 0.02; /* leg lengths */
    const anatomy *a = w->anatomy;
    double margin = ROUGH_MARGIN * a->leg_length * w->creature->here.rough;
    if (leg->foot->mode == FOOT_SWINGING)
        return dip_after(w, leg, lower, greater(foot_time_left(leg->foot), 0)) + margin;
    double dip = dip_after(w, leg, lower, lesser(time_to_hold(w, leg), FORESIGHT * a->beat));
    return w->near_obstacles ? greater(dip, dip_after(w, leg, lower, 0)) + margin : dip;
}

void extension_find_dips(walker *w, double lower, double *dips)
{
    /* A leg hangs from the nodes on both sides of its hip, unless it is this near to one. */
    const double AT_NODE = 0.15, AT_NEXT_NODE = 0.85;
    const double DIP_FROM = 0.15, DIP_BY = 0.75; /* of a swing, while the hip goes down */
    const double SMOOTHING = 0.45; /* of each neighbour's dip, so that the spine has no kink */
    for (int i = 0; i < w->anatomy->leg_count; i++) {
        limb leg = walker_limb(w, i);
        foot *f = leg.foot;
        bool swinging = f->mode == FOOT_SWINGING && f->why != STEP_LANDING;
        if (!swinging && (f->mode != FOOT_PLANTED || w->creature->gait.tempo > WALKING_TEMPO))
            continue;
        if (walker_updates_goals(w))
            f->dip = (float)dip_for(w, &leg, lower);
        double dip = swinging ? f->dip * ease(ramp(f->progress, DIP_FROM, DIP_BY)) : f->dip;
        int last = leg.build->node + (leg.build->share > AT_NODE);
        for (int n = leg.build->node + (leg.build->share >= AT_NEXT_NODE); n <= last; n++)
            dips[n] = greater(dips[n], dip);
    }
    for (int n = 1; n + 1 < w->anatomy->node_count; n++)
        dips[n] = greater(dips[n], SMOOTHING * (dips[n - 1] + dips[n + 1]));
}

double extension_speed_limit(const walker *w)
{
    enum { TRIPOD = 3 };     /* a climber waits until it has this many feet down, or half of them */
    const double SINK = 0.1; /* leg lengths more that the hip can sink in time */
    const double SHORTEST_HOLD = 0.08; /* beats */
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    bool ill_held = 2 * c->planted < a->enabled_count && c->planted < TRIPOD;
    double limit = route_is_climb(&c->here) && ill_held ? 0 : INFINITY, goal = c->goal_speed;
    bool cruising =
        !w->near_obstacles && c->here.steep == 0 && c->speed == goal && c->acceleration == 0;
    for (int i = 0; i < a->leg_count && c->gait.tempo < GROUNDED_TEMPO && !cruising; i++) {
        limb leg = walker_limb(w, i);
        if (leg.foot->mode != FOOT_PLANTED)
            continue;
        double s = limb_s(w, &leg), time = greater(time_to_hold(w, &leg), SHORTEST_HOLD * a->beat);
        double deepest = lesser(SINK * a->leg_length - w->nodes[leg.build->node].lift,
                                route_height(a, &c->here) - a->lowest);
        double then = sink_at(w, &leg, s + goal * time);
        if (then <= deepest)
            continue;
        double now = sink_at(w, &leg, s);
        if (then > now)
            limit = lesser(limit, fabs(goal) * sqrt(greater(deepest - now, 0) / (then - now)));
    }
    return greater(limit, CREEPING_PACE * a->unit_speed);
}
