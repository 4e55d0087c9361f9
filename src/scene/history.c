#include "scene/history.h"

#include "base/portable.h"
#include "base/vec.h"
#include "scene/measure.h"
#include "scene/simulation.h"
#include "world/pose.h"

#include <stdlib.h>

enum { METER_TICKS = 2 * GP_TICKS_PER_SECOND, RECENT_POSES = 3 };

typedef struct search {
    int64_t tick; /* at which it began */
    bool begun;
    int count;
    observation observations[MAX_OBSERVATIONS];
} search;

struct history {
    int creature;
    gp_creature_id id; /* in the world that is being watched */
    int64_t tick;      /* of the latest sample */
    int count, leg_count;
    double leg_length;
    sample samples[HISTORY_TICKS]; /* this and the next two are ring buffers, indexed by tick */
    leg_sample *legs;
    pose_points recent[RECENT_POSES];
    int continuous_count; /* poses since it was last teleported, up to RECENT_POSES */
    search searches[MAX_LEGS];
};

history *history_create(void)
{
    history *h = calloc(1, sizeof *h);
    if (h)
        h->tick = -1;
    return h;
}

void history_destroy(history *h)
{
    if (h)
        free(h->legs);
    free(h);
}

/* Forgets the samples, and the searches that began before the tick. */
static void forget(history *h, int64_t tick)
{
    h->count = h->continuous_count = 0;
    for (int leg = 0; leg < MAX_LEGS; leg++)
        h->searches[leg].begun &= h->searches[leg].tick >= tick;
}

void history_restart(history *h, int creature, int64_t tick)
{
    forget(h, INT64_MAX);
    h->creature = creature;
    h->tick = tick;
}

bool history_is_of(const history *h, int creature, int64_t tick)
{
    return h->creature == creature && h->tick == tick;
}

/* ---- Recording ---- */

static void keep_observation(void *context, gp_creature_id id, const observation *seen)
{
    history *h = context;
    if (id.index != h->id.index || id.generation != h->id.generation || seen->leg < 0 ||
        seen->leg >= MAX_LEGS)
        return;
    search *s = &h->searches[seen->leg];
    if (seen->kind == OBSERVED_SEARCH) {
        s->tick = h->tick + 1;
        s->begun = true;
        s->count = 0;
        return;
    }
    /* The chosen foothold comes last, and matters most. */
    if (s->count == MAX_OBSERVATIONS && seen->kind == OBSERVED_CANDIDATE && seen->good)
        s->count--;
    if (s->count < MAX_OBSERVATIONS)
        s->observations[s->count++] = *seen;
}

void history_watch(history *h, const simulation *sim, int lane)
{
    h->tick = sim->tick;
    if (lane < sim->lanes.count && simulation_has(sim, h->creature)) {
        h->id = sim->creatures[h->creature].ids[lane];
        world_observe(sim->worlds[lane], keep_observation, h);
    }
}

static leg_sample sample_leg(const gp_leg *leg, const gp_pose *pose)
{
    const gp_vec2 *joints = leg->joints, *ankle = joints + leg->joint_count - 1;
    double forward = pose->facing < 0 ? -1 : 1;
    gp_vec2 thigh = vec_sub(joints[1], joints[0]), sole = vec_sub(leg->toe, leg->heel);
    leg_sample s = {joints[0], joints[1], *ankle, leg->heel, leg->toe, leg->planted, 0, 0, 0, 0};
    s.hip_angle = forward * degrees(portable_angle_between(vec_scale(pose->up, -1), thigh));
    s.knee_angle = fabs(degrees(portable_angle_between(thigh, vec_sub(joints[2], joints[1]))));
    if (vec_length(sole) > 0) {
        gp_vec2 perpendicular = vec_scale(vec_left(vec_sub(*ankle, ankle[-1])), forward);
        s.ankle_angle = forward * degrees(portable_angle_between(perpendicular, sole));
    }
    return s;
}

static leg_sample *legs_at(const history *h, int64_t tick)
{
    return h->legs + tick % HISTORY_TICKS * h->leg_count;
}

static void record_legs(history *h, const gp_pose *pose, const gp_terrain *terrain)
{
    leg_sample *legs = legs_at(h, h->tick);
    const leg_sample *before = legs_at(h, h->tick - 1);
    for (int i = 0; i < pose->leg_count; i++) {
        legs[i] = sample_leg(&pose->legs[i], pose);
        if (h->continuous_count > 1 && legs[i].planted && before[i].planted)
            legs[i].slide =
                measure_slide(terrain, before[i].heel, before[i].toe, legs[i].heel, legs[i].toe);
    }
}

static bool resize_for_legs(history *h, int leg_count)
{
    if (leg_count == h->leg_count)
        return true;
    forget(h, h->tick);
    free(h->legs);
    h->legs = calloc((size_t)leg_count * HISTORY_TICKS, sizeof *h->legs);
    h->leg_count = h->legs ? leg_count : 0;
    return h->legs != NULL;
}

bool history_record(history *h, const simulation *sim, int lane)
{
    h->tick = sim->tick;
    if (lane < sim->lanes.count)
        world_observe(sim->worlds[lane], NULL, NULL);
    const gp_pose *pose = sim->env->pose;
    if (!simulation_pose(sim, lane, h->creature, sim->env->pose)) {
        forget(h, INT64_MAX);
        return true;
    }
    if (!resize_for_legs(h, pose->leg_count))
        return false;

    const sim_creature *c = &sim->creatures[h->creature];
    h->leg_length = pose_rig(pose)->leg_length;
    pose_points *now = &h->recent[h->tick % RECENT_POSES],
                *last = &h->recent[(h->tick + 2) % RECENT_POSES];
    pose_points_collect(now, pose);
    /* A creature that falls out of the world is teleported back without a command. */
    bool far = h->continuous_count > 0 &&
               vec_distance(now->points[0], last->points[0]) >
                   h->leg_length + 2 * vec_length(pose->velocity) / GP_TICKS_PER_SECOND;
    bool jumped = c->placed_at == h->tick - 1 || far;
    h->continuous_count = jumped ? 1 : h->continuous_count + (h->continuous_count < RECENT_POSES);
    record_legs(h, pose, sim->env->ground.terrain);

    sample *s = &h->samples[h->tick % HISTORY_TICKS];
    *s = (sample){.time = (double)h->tick / GP_TICKS_PER_SECOND,
                  .position = pose->position,
                  .facing = pose->facing,
                  .state = pose->state,
                  .jumped = jumped,
                  .clipping = measure_clipping(pose, sim->env->ground.terrain),
                  .legs = legs_at(h, h->tick)};
    if (h->continuous_count == RECENT_POSES)
        s->abruptness =
            measure_abruptness(&h->recent[(h->tick + 1) % RECENT_POSES], last, now, h->leg_length);
    h->count += h->count < HISTORY_TICKS;
    return true;
}

/* ---- Reading ---- */

int history_count(const history *h) { return h->count; }

int history_leg_count(const history *h) { return h->count > 0 ? h->leg_count : 0; }

const sample *history_at(const history *h, int index)
{
    return &h->samples[(h->tick - (h->count - 1 - index)) % HISTORY_TICKS];
}

const observation *history_observations(const history *h, int leg, int *count)
{
    const search *s = &h->searches[leg];
    *count = s->begun && s->tick > h->tick - HISTORY_TICKS ? s->count : 0;
    return s->observations;
}

meters history_meters(const history *h)
{
    meters worst = {0};
    double slid[MAX_LEGS] = {0};
    for (int i = h->count > METER_TICKS ? h->count - METER_TICKS : 0; i < h->count; i++) {
        const sample *s = history_at(h, i);
        worst.clipping = greater(worst.clipping, s->clipping);
        worst.abruptness = greater(worst.abruptness, s->abruptness);
        for (int leg = 0; leg < h->leg_count; leg++) {
            slid[leg] = s->legs[leg].planted ? slid[leg] + s->legs[leg].slide : 0;
            worst.slide = greater(worst.slide, slid[leg] / h->leg_length);
        }
    }
    return worst;
}
