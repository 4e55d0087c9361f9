#include "walk/layers/avoid.h"

#include "walk/spine.h"

/* A bone starts to turn aside this many leg lengths from the ground. */
static const double MARGIN = 0.072;

/* The gap between a bone and the ground. Each capsule starts at a point known to be outside it. */
static double bone_gap(const walker *w, const nearby_ground *ground, const spring_bone_build *bone,
                       gp_vec2 pivot, double angle)
{
    const double FARTHEST = 3.3; /* margins; a wider gap need not be measured */
    double enough = FARTHEST * MARGIN * w->anatomy->leg_length;
    gp_capsule front = spring_bone_capsule(bone, pivot, angle, w->creature->facing);
    gp_capsule rest = {front.b, front.b, bone->tip_clearance};
    if (bone->start < 0) {
        rest = (gp_capsule){pivot, front.a, bone->radius};
        front.a = pivot;
    }
    double gap = nearby_clearance(ground, front, enough).gap;
    if (bone->start < 0 || bone->tip_clearance > 0)
        gap = lesser(nearby_clearance(ground, rest, enough).gap, gap);
    return gap;
}

/* Turns a bone whichever way widens its gap, and lets it back when the ground is far enough. */
static double next_avoidance(const walker *w, const nearby_ground *ground,
                             const spring_bone_build *bone, gp_vec2 pivot, double angle,
                             double avoidance)
{
    /* Radians a beat: back, aside at most, and more for each unit of pace. */
    const double RETURN_RATE = 0.6, TOP_RATE = 1.2, PACE_RATE = 1.5;
    const double PROBE = 0.25, FARTHEST = 1.8; /* radians: a trial turn, and the most in all */
    const double RESPONSE = 8;                 /* of the turn that is needed, in a beat */
    /* Leg lengths gained for a radian: the least worth turning for, and the least to divide by. */
    const double USEFUL_GAIN = 0.01, LEAST_GAIN = 0.2;
    const anatomy *a = w->anatomy;
    double margin = MARGIN * a->leg_length, gap = bone_gap(w, ground, bone, pivot, angle);
    if (gap >= margin)
        return approach(avoidance, 0, a->dt_beats * RETURN_RATE * lesser(gap / margin - 1, 1));
    double left = bone_gap(w, ground, bone, pivot, angle + PROBE);
    double right = bone_gap(w, ground, bone, pivot, angle - PROBE);
    double gain = (greater(left, right) - gap) / PROBE;
    if (gain <= USEFUL_GAIN * a->leg_length)
        return avoidance;
    double needed = (margin - gap) / greater(gain, LEAST_GAIN * a->leg_length);
    double top_rate = TOP_RATE + PACE_RATE * vec_length(w->creature->velocity) * a->per_speed;
    double turn = lesser(needed * RESPONSE * a->dt_beats, top_rate * a->dt_beats);
    return clamp(avoidance + (left > right ? turn : -turn), -FARTHEST, FARTHEST);
}

/* What turning aside could not clear moves the body. */
static void push_body(walker *w, clearance overlap)
{
    const double PACE = 0.6, OWN_SPEEDS = 1.5; /* it is pushed at up to the sum of these */
    const double FLOOR = 0.5; /* a push more upward than this would lift one that is lying down */
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    double most = (PACE * a->unit_speed + OWN_SPEEDS * vec_length(c->velocity)) * a->dt;
    if (!c->driven && c->mode != BODY_RISING && (a->can_stand || overlap.away.y < FLOOR))
        spine_shift(w, vec_scale(overlap.away, lesser(-overlap.gap, most)));
}

void avoid_ground(walker *w)
{
    const double SWING_OUT = 0.3; /* leg lengths that a bone may be beyond the standing outline */
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    nearby_ground ground;
    walker_gather(w, &ground, box_of(c->root, c->root),
                  greater(greater(a->ahead, a->behind), a->top) + SWING_OUT * a->leg_length);
    gp_capsule capsules[MAX_SPRING_BONES];
    double turned[MAX_SPRING_BONES]; /* each bone's avoidance, with what it inherits */
    clearance worst = {0};
    for (int i = 0; i < a->spring_bone_count; i++) {
        const spring_bone_build *bone = &w->build->spring_bones[i];
        spring_bone *state = &w->spring_bones[i];
        gp_vec2 pivot =
            spring_bone_pivot(bone, capsules, w->nodes[0].at, w->nodes[a->node_count - 1].at);
        bool inherits = bone->parent >= 0 && bone->kind != PIECE_ARM;
        turned[i] = inherits ? turned[bone->parent] * bone->inherit : 0;
        double angle = state->angle + turned[i];
        if (bone->kind != PIECE_SNOUT && c->mode != BODY_RISING)
            state->avoidance = (float)next_avoidance(w, &ground, bone, pivot,
                                                     angle + state->avoidance, state->avoidance);
        turned[i] += state->avoidance;
        state->now = (float)(angle + state->avoidance);
        capsules[i] = spring_bone_capsule(bone, pivot, state->now, c->facing);
        clearance overlap = nearby_clearance(&ground, capsules[i], 0);
        worst = overlap.gap < worst.gap ? overlap : worst;
    }
    if (worst.gap < 0)
        push_body(w, worst);
}
