#include "walk/layers/avoid.h"

#include "walk/collide.h"
#include "walk/spine.h"

/* A bone starts to turn aside this many leg lengths from the ground. */
static const double MARGIN = 0.072;
/* Ground that pushes a bone more upward than this is a floor. */
static const double FLOOR = 0.5;

/* Where the pose will show the bone. In a roll it is still on its way from the other side. */
static gp_capsule bone_capsule(const walker *w, const spring_bone_build *bone, gp_vec2 pivot,
                               double angle)
{
    const creature *c = w->creature;
    gp_vec2 turn = vec_turn(angle);
    turn = vec(turn.x * c->facing, turn.y * roll_scale(c->rolling));
    return spring_bone_along(bone, pivot, from_frame(walker_bone_up(w, bone), turn));
}

/* The gap between a bone and the ground. Each capsule starts at a point known to be outside it. */
static double bone_gap(const walker *w, const nearby_ground *ground, const spring_bone_build *bone,
                       gp_vec2 pivot, double angle)
{
    const double FARTHEST = 2; /* margins; a wider gap need not be measured */
    double enough = FARTHEST * MARGIN * w->anatomy->leg_length;
    gp_capsule front = bone_capsule(w, bone, pivot, angle);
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
    /* A floppy bone of under this many leg lengths turns faster, by up to this factor. */
    const double FLOPPY = 0.3, LONG_BONE = 0.6, MOST_HASTE = 2.6;
    /* Of the turn that is needed: in a beat, and in a substep once it touches. */
    const double RESPONSE = 8, TOUCHING_RESPONSE = 0.7;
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
    if (bone->trail > FLOPPY || bone->kind == PIECE_ARM)
        top_rate *= clamp(LONG_BONE * a->leg_length / bone->length, 1, MOST_HASTE);
    double share = mix(RESPONSE * a->dt_beats, TOUCHING_RESPONSE, square(ramp(gap, margin, 0)));
    double turn = lesser(needed * share, top_rate * a->dt_beats);
    return clamp(avoidance + (left > right ? turn : -turn), -FARTHEST, FARTHEST);
}

/* What turning aside could not clear moves the body. In the air, a chin or a tail that would hook
 * over a ledge also slides back off it. */
static void push_body(walker *w, clearance overlap, gp_vec2 tip)
{
    const double PACE = 0.9, OWN_SPEEDS = 1.5;       /* it is pushed at up to the sum of these */
    const double TOUCHING = 0.02;                    /* leg lengths */
    const double SLIDING_PACE = 0.45, SLIDING = 2.5; /* and the acceleration to that, in g */
    creature *c = w->creature;
    const anatomy *a = w->anatomy;
    double most = (PACE * a->unit_speed + OWN_SPEEDS * vec_length(c->velocity)) * a->dt;
    if (c->driven || c->mode == BODY_RISING || (!a->can_stand && overlap.away.y > FLOOR))
        return;
    collide_fend_off(w, overlap, most);
    double back = copysign(SLIDING_PACE * a->unit_speed, c->root.x - tip.x);
    if (c->mode == BODY_FLYING && overlap.gap < TOUCHING * a->leg_length &&
        overlap.away.y > FLOOR && c->velocity.y < SLIDING_PACE * a->unit_speed) {
        c->leaping = false;
        spine_set_velocity(
            w, vec(approach(c->velocity.x, back, SLIDING * GRAVITY * a->dt), c->velocity.y));
    }
}

/* An arm that climbs is meant to touch. A part that hangs as low as the feet drags along the floor,
 * and does not lift them off it. */
static bool may_touch(const walker *w, int index, gp_capsule capsule, clearance overlap)
{
    const double AT_FEET = 0.9;  /* of its height */
    const double DRAGGING = 0.1; /* leg lengths by which it is in the ground at rest */
    const anatomy *a = w->anatomy;
    const spring_bone_build *bone = &w->build->spring_bones[index];
    const node *anchor = &w->nodes[bone->on_front ? a->node_count - 1 : 0];
    double lowest = lesser(capsule.a.y, capsule.b.y) - bone->radius;
    return (bone->kind == PIECE_ARM && w->creature->hands[(index - a->arm) / 2 % 2].weight > 0) ||
           (overlap.away.y > FLOOR && w->build->rig.bounds.min.y < -DRAGGING * a->leg_length &&
            lowest < anchor->at.y - AT_FEET * a->height);
}

void avoid_ground(walker *w)
{
    const double SWING_OUT = 0.3; /* leg lengths that a bone may be beyond the standing outline */
    /* A tail passes on only part of a dodge, or one at its root would crack it like a whip. */
    const double TAIL_SHARE = 0.5;
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    nearby_ground ground;
    walker_gather(w, &ground, box_of(c->root, c->root),
                  greater(greater(a->ahead, a->behind), a->top) + SWING_OUT * a->leg_length);
    gp_capsule capsules[MAX_SPRING_BONES];
    double turned[MAX_SPRING_BONES]; /* each bone's avoidance, with what it inherits */
    double stopping = lesser(fending_distance(vec_length(c->velocity)), SWING_OUT * a->leg_length);
    clearance worst = {.gap = stopping};
    gp_vec2 worst_tip = c->root;
    for (int i = 0; i < a->spring_bone_count; i++) {
        const spring_bone_build *bone = &w->build->spring_bones[i];
        spring_bone *state = &w->spring_bones[i];
        gp_vec2 pivot =
            spring_bone_pivot(bone, capsules, w->nodes[0].at, w->nodes[a->node_count - 1].at);
        bool inherits = bone->parent >= 0 && bone->kind != PIECE_ARM;
        double share = bone->inherit * (bone->kind == PIECE_TAIL ? TAIL_SHARE : 1);
        turned[i] = inherits ? turned[bone->parent] * share : 0;
        double angle = state->now + turned[i];
        if (bone->kind != PIECE_SNOUT && c->mode != BODY_RISING)
            state->avoidance = (float)next_avoidance(w, &ground, bone, pivot,
                                                     angle + state->avoidance, state->avoidance);
        turned[i] += state->avoidance;
        state->now = (float)(angle + state->avoidance);
        capsules[i] = bone_capsule(w, bone, pivot, state->now);
        clearance overlap = nearby_clearance(&ground, capsules[i], stopping);
        bool closing = overlap.gap < 0 || vec_dot(overlap.away, c->velocity) < 0;
        if (overlap.gap < worst.gap && closing && !may_touch(w, i, capsules[i], overlap)) {
            worst = overlap;
            worst_tip = vec_mix(capsules[i].a, capsules[i].b, overlap.along);
        }
    }
    if (worst.gap < stopping)
        push_body(w, worst, worst_tip);
}
