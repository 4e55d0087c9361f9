#include "ik/fabrik.h"

#include "base/angle.h"

#include <string.h>

/* Iterations stop when the end is this near the target, as a share of the chain's length. */
static const double TOLERANCE = 1e-4;

/* ---- Once for each leg ---- */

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

void fabrik_prepare(ik_chain *leg, double joint_limit)
{
    const double *bones = leg->bones;
    int bone_count = leg->bone_count;
    leg->pre_pose = 1;
    leg->limit = vec_turn(joint_limit);
    /* An arch bends sharply at one joint, which lifts that knee high, and gently at the others. */
    int knee = knee_of(bones, bone_count, leg->length);
    double mean = 0, gently = ARCH_REST / greater(bone_count - 2, 1);
    for (int i = 1; i < bone_count; i++) {
        double turn = leg->shape == CHAIN_ARCH ? (i == knee ? 1 : gently) : (i % 2 ? 1 : -1);
        leg->curls[i] = leg->curls[i - 1] + (leg->bend == GP_BEND_KNEE ? -turn : turn);
        mean += leg->curls[i] * bones[i] / leg->length;
    }
    for (int i = 0; i < bone_count; i++) {
        leg->curls[i] -= mean;
        leg->shortening += 0.5 * square(leg->curls[i]) * bones[i] / leg->length;
    }
    leg->max_curl = lesser(joint_limit,
                           leg->shape == CHAIN_ARCH ? FULLEST_ARCH * PI / (1 + ARCH_REST / 2) : PI);
    gp_vec2 end = {0, 0};
    for (int i = 0; i < bone_count; i++)
        end = vec_along(end, vec_turn(leg->max_curl * leg->curls[i]), bones[i]);
    leg->folded = vec_length(end);
}

/* ---- Each solve ---- */

/* Turns the chain about the hip until its end lies on the line to the target. */
static void aim(gp_vec2 *joints, int last, gp_vec2 toward)
{
    gp_vec2 now = vec_unit(joints[last], toward);
    gp_vec2 turn = vec(vec_dot(now, toward), vec_cross(now, toward));
    for (int j = 1; j <= last; j++)
        joints[j] = vec_rotate(joints[j], turn);
}

/* Curls the chain to the pole's side by about as much as the distance calls for. FABRIK keeps the
 * character of the pose that it starts from, so this decides how the leg looks. */
static void pre_pose(const ik_chain *leg, double distance, gp_vec2 toward, gp_vec2 *joints)
{
    /* The estimate is exact when nearly straight and when folded, and rough between. */
    double slack = greater(0, 1 - distance / leg->length),
           full_slack = 1 - leg->folded / leg->length;
    double curl = sqrt(slack / leg->shortening);
    curl += (leg->max_curl - sqrt(full_slack / leg->shortening)) *
            square(lesser(slack / full_slack, 1));
    curl = lesser(curl, leg->max_curl) * leg->pre_pose;
    joints[0] = vec(0, 0);
    for (int i = 0; i < leg->bone_count; i++) {
        gp_vec2 direction = vec_unit(vec_turn(curl * leg->curls[i]), toward);
        joints[i + 1] = vec_along(joints[i], direction, leg->bones[i]);
    }
    aim(joints, leg->bone_count, toward);
}

/* A joint bends only to its own side (the sign of `side`), and no farther than the limit. */
static gp_vec2 limited(const ik_chain *leg, gp_vec2 before, gp_vec2 wanted, double side)
{
    double sign = side > 0 ? 1 : -1;
    if (vec_dot(before, wanted) < leg->limit.x)
        return vec_rotate(before, vec(leg->limit.x, leg->limit.y * sign));
    return vec_cross(before, wanted) * sign < 0 ? before : wanted;
}

static void reach_for_target(const ik_chain *leg, gp_vec2 target, gp_vec2 *joints)
{
    joints[leg->bone_count] = target;
    for (int i = leg->bone_count - 1; i >= 0; i--) {
        gp_vec2 back = vec_unit(vec_sub(joints[i], joints[i + 1]), vec(0, 1));
        joints[i] = vec_along(joints[i + 1], back, leg->bones[i]);
    }
}

static void return_to_hip(const ik_chain *leg, gp_vec2 *joints)
{
    gp_vec2 before = vec(0, -1);
    joints[0] = vec(0, 0);
    for (int i = 0; i < leg->bone_count; i++) {
        gp_vec2 direction = vec_unit(vec_sub(joints[i + 1], joints[i]), before);
        if (i > 0)
            direction = limited(leg, before, direction, leg->curls[i] - leg->curls[i - 1]);
        joints[i + 1] = vec_along(joints[i], direction, leg->bones[i]);
        before = direction;
    }
}

/* FABRIK only ever comes close, and a planted foot that is merely close slides. So hold the chain
 * rigid on both sides of one joint, and let the two-bone solver close the rest of the gap. */
static void close_at(const ik_chain *leg, int hinge, double distance, gp_vec2 *joints)
{
    int last = leg->bone_count;
    gp_vec2 upper = joints[hinge], lower = vec_sub(joints[last], upper);
    gp_bend bend = vec_cross(upper, lower) < 0 ? GP_BEND_KNEE : GP_BEND_ANKLE;
    gp_vec2 target = vec_scale(vec_unit(joints[last], vec(0, -1)), distance);
    gp_two_bone closed = gp_solve_two_bone(vec_length(upper), vec_length(lower), target, bend);

    gp_vec2 tail[MAX_JOINTS] = {0};
    for (int j = hinge; j <= last; j++)
        tail[j - hinge] = vec_sub(joints[j], upper);
    aim(joints, hinge, vec_unit(closed.joint, vec(0, -1)));
    aim(tail, last - hinge, vec_unit(vec_sub(closed.end, closed.joint), vec(0, -1)));
    for (int j = hinge + 1; j <= last; j++)
        joints[j] = vec_add(joints[hinge], tail[j - hinge]);
}

/* The joint farthest from the line of the leg has the most leverage on its length. */
static int best_hinge(const gp_vec2 *joints, int last)
{
    int best = 1;
    for (int j = 2; j < last; j++)
        if (fabs(vec_cross(joints[last], joints[j])) > fabs(vec_cross(joints[last], joints[best])))
            best = j;
    return best;
}

static void record(fabrik_history *history, const gp_vec2 *joints, int last)
{
    if (history)
        memcpy(history->poses[history->count++].joints, joints,
               (size_t)(last + 1) * sizeof *joints);
}

void fabrik_solve(const ik_chain *leg, gp_vec2 target, gp_vec2 *joints, fabrik_history *history)
{
    int last = leg->bone_count;
    double distance = vec_length(target), tolerance = TOLERANCE * leg->length;
    gp_vec2 toward = vec_unit(target, vec(0, -1));
    pre_pose(leg, distance, toward, joints);
    record(history, joints, last);
    if (distance >= leg->length)
        return;

    for (int i = 0; i < FABRIK_ITERATIONS && vec_distance(joints[last], target) > tolerance; i++) {
        reach_for_target(leg, target, joints); /* the forward half-pass */
        record(history, joints, last);
        return_to_hip(leg, joints); /* the backward one */
        record(history, joints, last);
    }
    close_at(leg, best_hinge(joints, last), distance, joints);
    aim(joints, last, toward);
    record(history, joints, last);
}
