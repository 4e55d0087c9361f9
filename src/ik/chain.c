#include "ik/chain.h"

#include "base/angle.h"

/* An arch's knee is the joint nearest to this share of the way down. */
static const double KNEE_PLACE = 0.45;
/* All the other joints of an arch together bend by this share of what its knee does. */
static const double ARCH_REST = 0.35;
/* An arch curls by at most this share of a half turn. Much farther, it would open out again. */
static const double FULLEST_ARCH = 0.92;

static int knee_of(const double *bones, int bone_count, double length)
{
    int knee = 1;
    for (double done = bones[0];
         knee + 1 < bone_count && done + bones[knee] / 2 < KNEE_PLACE * length; knee++)
        done += bones[knee];
    return knee;
}

ik_chain ik_chain_make(const double *bones, int bone_count, gp_bend bend, chain_shape shape,
                       double joint_limit)
{
    ik_chain leg = {
        .bone_count = bone_count, .bend = bend, .pre_pose = 1, .limit = vec_turn(joint_limit)};
    for (int i = 0; i < bone_count; i++) {
        leg.bones[i] = bones[i];
        leg.length += bones[i];
    }
    /* An arch bends sharply at one joint, which lifts that knee high, and gently at the others. */
    int knee = knee_of(bones, bone_count, leg.length);
    double mean = 0, gently = ARCH_REST / greater(bone_count - 2, 1);
    for (int i = 1; i < bone_count; i++) {
        double turn = shape == CHAIN_ARCH ? (i == knee ? 1 : gently) : (i % 2 ? 1 : -1);
        leg.curls[i] = leg.curls[i - 1] + (bend == GP_BEND_KNEE ? -turn : turn);
        mean += leg.curls[i] * bones[i] / leg.length;
    }
    for (int i = 0; i < bone_count; i++) {
        leg.curls[i] -= mean;
        leg.shortening += 0.5 * square(leg.curls[i]) * bones[i] / leg.length;
    }
    leg.max_curl =
        lesser(joint_limit, shape == CHAIN_ARCH ? FULLEST_ARCH * PI / (1 + ARCH_REST / 2) : PI);
    gp_vec2 end = {0, 0};
    for (int i = 0; i < bone_count; i++)
        end = vec_along(end, vec_turn(leg.max_curl * leg.curls[i]), bones[i]);
    leg.folded = bone_count == 2 ? fabs(bones[0] - bones[1]) : vec_length(end);
    return leg;
}
