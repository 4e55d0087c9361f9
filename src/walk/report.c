/* The core's account of its stepping rules, for overlays and traces. */
#include "walk/stages.h"
#include "world/slots.h"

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
    [STEP_TIDY] = "steps: found a foothold",
    [STEP_CRAMPED] = "steps: leg cramped",
    [STEP_GROUND_CHANGED] = "steps: ground changed",
    [STEP_LANDING] = "reaches to land",
};

static const char *gait_name(const walker *w)
{
    static const char *const PATTERNS[] = {NULL, "walk", "trot", "gallop", "alternate", "wave"};
    const anatomy *a = w->a;
    double tempo = w->c->gait.tempo;
    if (a->when != METHOD_NATURAL)
        return METHOD_NAMES[a->when];
    if (w->build->value.gait.pattern != PATTERN_BY_BUILD)
        return PATTERNS[(int)w->build->value.gait.pattern];
    if (a->enabled_count > 4)
        return a->enabled_count > 8 ? "wave" : a->enabled_count > 6 ? "tetrapod" : "tripod";
    return tempo < 0.5 ? "walk" : a->enabled_count < 4 ? "run" : tempo < 1.5 ? "trot" : "gallop";
}

static gp_vec2 on_ground(const walker *w, gp_vec2 hip, double x)
{
    patch ground;
    gp_vec2 lowest = vec(x, hip.y - 1.7 * w->a->size);
    walker_gather(w, &ground, box_of(vec(x, hip.y), lowest), 0);
    double y = patch_floor_height(&ground, vec(x, hip.y));
    return vec(x, y >= lowest.y ? y : hip.y - w->a->height);
}

/* Runs the foothold stage as if the foot stepped now, unobserved and to no effect. */
static void foresee(const walker *w, int i, leg_report *report)
{
    const foot *f = &w->feet[i];
    report->target = f->mode == FOOT_HANGING ? report->rest : f->hold.place;
    report->prediction = walker_hip(w, i);
    if (w->c->mode != BODY_GROUNDED || w->c->route.direction == 0)
        return;
    double swing, stance;
    trigger_timing(w, i, &swing, &stance);
    if (w->a->when == METHOD_NATURAL) {
        const gait *g = &w->c->gait;
        stance = gait_duty(g, &w->build->legs[i]) / g->frequency;
        swing = 1 / g->frequency - stance;
    }
    forecast expected = forecast_step(w, i, swing, stance);
    report->prediction = expected.hips[MID_STANCE];
    patch ground;
    footing hold;
    if (foothold_choose(w, i, w->a->where, &expected, &ground, &hold))
        report->target = hold.place;
}

static void report_leg(const walker *w, int i, leg_report *report)
{
    const foot *f = &w->feet[i];
    const leg_build *leg = &w->build->legs[i];
    const values *v = &w->build->value;
    gp_vec2 hip = walker_hip(w, i);
    *report = (leg_report){
        .why = REASONS[f->why],
        .stepping = f->mode == FOOT_SWINGING,
        .enabled = leg->enabled,
        .pinned = f->pinned,
        .lerp = f->hold.place,
        .wanted_ankle = f->now.ankle,
        .reach = leg->chain.length,
        .out_of_reach = vec_distance(hip, f->now.ankle) > leg->chain.length,
        .rest = on_ground(w, hip, foothold_rest_x(w, i)),
        .timer = trigger_timer(w, i),
    };
    if (w->a->when == METHOD_REST)
        report->trigger_radius = w->c->aim == 0 ? v->step.standing_trigger : v->step.trigger;
    foresee(w, i, report);
    /* The ankle's path, shifted to run from sole to sole. */
    for (int k = 0; k < SWING_SAMPLES && report->stepping; k++) {
        gp_vec2 ankle = travel_point(w, i, (double)k / (SWING_SAMPLES - 1));
        report->swing[k] = vec_add(ankle, vec_sub(f->hold.place, f->arc.to));
    }
}

gp_result creature_inspect(const gp_world *world, gp_creature_id id, creature_report *report)
{
    walker w;
    gp_result result = report ? world_find(world, id, &w) : GP_ERROR_ARGUMENT;
    if (result != GP_OK)
        return result;
    const creature *c = w.c;
    w.observe = NULL;
    w.careful = !c->route.calm || !w.a->tall;
    if (c->route.direction != 0)
        w.here = walker_route(&w, c->root.x);

    double frequency = gait_clock_rate(&w);
    report->wanted_speed = c->wanted_speed;
    report->froude = square(c->velocity.x / w.a->unit_speed);
    report->gait = gait_name(&w);
    report->cycle = c->gait.cycle;
    report->period = frequency > 0 && !c->gait.settled ? 1 / frequency : 0;
    report->supported = w.c->planted > 0;
    report->support_min_x = w.c->planted > 0 ? INFINITY : c->root.x;
    report->support_max_x = w.c->planted > 0 ? -INFINITY : c->root.x;
    report->leg_count = w.a->leg_count;
    for (int i = 0; i < w.a->leg_count; i++) {
        const leg_build *leg = &w.build->legs[i];
        report_leg(&w, i, &report->legs[i]);
        for (int end = HEEL; end <= TOE && w.feet[i].mode == FOOT_PLANTED; end++) {
            double x = sole_point(&w.feet[i].now, leg, end == TOE ? leg->toe : -leg->heel).x;
            report->support_min_x = lesser(report->support_min_x, x);
            report->support_max_x = greater(report->support_max_x, x);
        }
    }
    return GP_OK;
}
