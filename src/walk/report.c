#include "walk/report.h"

#include "walk/forecast.h"
#include "walk/leg.h"
#include "walk/natural/gait.h"

static const char *const REASONS[] = {
    [WAIT_AT_EASE] = "at ease",
    [WAIT_IN_REACH] = "still in reach",
    [WAIT_NEAR_REST] = "near its rest point",
    [WAIT_TIMER] = "waits for its timer",
    [WAIT_CLOCK] = "waits for its turn",
    [WAIT_NEIGHBOUR] = "waits for a neighbour",
    [WAIT_SUPPORT] = "waits for support",
    [WAIT_NO_FOOTHOLD] = "finds no foothold",
    [WAIT_IN_AIR] = "in the air",
    [WAIT_SWITCHED_OFF] = "switched off",
    [WAIT_PINNED] = "held",
    [STEP_OUT_OF_REACH] = "steps: out of reach",
    [STEP_TIMER] = "steps: timer ran out",
    [STEP_FAR_FROM_REST] = "steps: far from rest",
    [STEP_CLOCK] = "steps: its turn",
    [STEP_FOUND_FOOTHOLD] = "steps: found a foothold",
    [STEP_OVERSTRETCHED] = "steps: out of reach",
    [STEP_CRAMPED] = "steps: leg cramped",
    [STEP_GROUND_CHANGED] = "steps: ground changed",
    [STEP_LANDING] = "reaches to land",
};

static const char *const OBSTACLES[] = {
    [END_STEEP] = "too steep", [END_LOW] = "too low", [END_BRINK] = "too far"};

static const char *gait_name(const walker *w)
{
    int legs = w->anatomy->enabled_count, pattern = (int)w->settings->gait.pattern;
    double tempo = w->creature->gait.tempo;
    if (!w->when->keeps_gait_phases)
        return METHOD_NAMES[w->anatomy->when];
    if (pattern != PATTERN_BY_BUILD)
        return PATTERN_NAMES[pattern];
    if (legs > 4)
        return legs > 8 ? "wave" : legs > 6 ? "tetrapod" : "tripod";
    if (legs == 4)
        return PATTERN_NAMES[w->anatomy->patterns[(int)(tempo + 0.5)]];
    return tempo < 0.5 ? "walk" : "run";
}

/* A walker looks for a target only when a foot steps, since searching is most of its cost. So ask
 * the `where` stage now, for a copy of the foot. */
static void report_target(const walker *w, limb leg, step_timing scheduled, leg_report *report)
{
    const gait *g = &w->creature->gait;
    step_timing timing = leg_timing(w, &leg, scheduled);
    if (w->when->keeps_gait_phases) { /* a whole step, and not what is left of this cycle */
        timing.stance = gait_duty(g, leg.build) / g->frequency;
        timing.swing = 1 / g->frequency - timing.stance;
    }
    foot copy = *leg.foot;
    leg.foot = &copy;
    forecast expected = forecast_step(w, &leg, timing);
    nearby_ground ground;
    report->prediction = from_frame(expected.up, expected.hips[MID_STANCE]);
    if (w->where->find_target(w, &leg, &expected, &ground))
        report->target = copy.target.place;
}

static void report_leg(const walker *w, const limb *leg, leg_report *report)
{
    const creature *c = w->creature;
    const foot *f = leg->foot;
    step_schedule schedule = w->when->schedule(w, leg);
    gp_vec2 rest = to_frame(leg->up, leg->hip);
    rest.x += (leg->build->splay + leg->build->stagger) * c->facing;
    nearby_ground ground;
    walker_gather_in(w, &ground, leg->up,
                     box_of(rest, vec(rest.x, rest.y - SEARCH_DEPTH * w->anatomy->leg_length)), 0);
    contact floor = nearby_floor(&ground, rest);
    rest =
        from_frame(leg->up, floor.found ? floor.point : vec(rest.x, rest.y - w->anatomy->height));
    *report = (leg_report){
        .why = REASONS[f->why],
        .stepping = f->mode == FOOT_SWINGING,
        .enabled = leg->build->enabled,
        .pinned = f->pinned,
        .target = f->mode == FOOT_HANGING ? rest : f->lerp_position.place,
        .lerp = f->lerp_position.place,
        .wanted_ankle = f->now.ankle,
        .reach = leg->build->chain.length,
        .out_of_reach = limb_out_of_reach(leg),
        .rest = rest,
        .trigger_radius = schedule.trigger_radius,
        .timer = schedule.timer,
        .prediction = leg->hip,
    };
    if (c->mode == BODY_GROUNDED)
        report_target(w, *leg, schedule.timing, report);
    /* The ankle's path, shifted to run from sole to sole. */
    for (int k = 0; k < SWING_SAMPLES && report->stepping; k++) {
        gp_vec2 ankle = leg_travel(w, f)->ankle_at(w, &f->path, (double)k / (SWING_SAMPLES - 1));
        report->swing[k] = vec_add(ankle, vec_sub(f->lerp_position.place, f->path.to));
    }
}

static void report_route(const walker *w, creature_report *report)
{
    const route *r = &w->creature->route;
    const anatomy *a = w->anatomy;
    double first = (1 - a->knots_behind) * a->knot_spacing;
    double spacing = (a->knot_count - 3) * a->knot_spacing / (ROUTE_SAMPLES - 1);
    report->route_count = 0;
    for (int k = 0; k < ROUTE_SAMPLES && w->creature->mode == BODY_GROUNDED; k++) {
        double along = first + k * spacing;
        if (along < (double)r->ends[BEHIND].s * r->direction ||
            along > (double)r->ends[AHEAD].s * r->direction)
            continue;
        route_sample there = walker_route(w, along * r->direction);
        report->route[report->route_count].at = there.at;
        report->route[report->route_count++].up = there.up;
    }
}

void walker_report(const walker *bound, creature_report *report)
{
    walker w = *bound;
    const creature *c = w.creature;
    w.observe = NULL;
    w.calm = route_is_calm(&c->route, c->s);
    w.near_obstacles = !w.calm || !w.anatomy->tall;

    double cadence = w.when->cadence ? w.when->cadence(&w) : 0;
    report->obstacle = (obstacle_report){c->blocked ? OBSTACLES[c->route.ends[AHEAD].kind] : NULL,
                                         route_end_place(&c->route, AHEAD)};
    report_route(&w, report);
    report->wants_to_climb = c->wants_to_climb;
    report->wanted_speed = c->wanted_speed;
    report->froude = square(c->speed / w.anatomy->unit_speed);
    report->gait = gait_name(&w);
    report->cycle = c->gait.cycle;
    report->period = cadence > 0 && !c->gait.settled ? 1 / cadence : 0;
    report->supported = c->planted > 0;
    report->leg_count = w.anatomy->leg_count;
    for (int i = 0; i < w.anatomy->leg_count; i++) {
        limb leg = walker_limb(&w, i);
        report_leg(&w, &leg, &report->legs[i]);
    }
}
