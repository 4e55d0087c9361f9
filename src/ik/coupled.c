/* An animal's leg is a Z. One bone slants back across it: the shin behind, the upper arm in front.
 * The bones above and below that crossbar stay nearly parallel, as in a pantograph. Vectors add up
 * the same in any order, so the parallel bones can be solved as if they were one, and the whole leg
 * is a two-bone triangle with its pieces put back in order.
 *
 * Only the bones at its ends turn aside: a hock tucks the last one forward, a wrist folds it back,
 * and a shoulder blade slopes under load. */
#include "ik/coupled.h"

#include "ik/fitted.h"

static int crossbar_of(const ik_chain *leg)
{
    return chain_has_wrist(leg) ? leg->bone_count - 3 : 1;
}

static joint_rule rule_for(const ik_chain *leg, int bone)
{
    if (bone == leg->bone_count - 1)
        return chain_has_wrist(leg) ? WRIST : HOCK;
    return bone == 0 && leg->bone_count > 3 ? BLADE : (joint_rule){0, 0};
}

/* A bone's turn, as a cosine and a sine. Turning loses it a share of the height that the whole leg
 * has lost, so the leg can always reach, and every joint straightens at once. */
static gp_vec2 turn_of(joint_rule rule, double fold, double shortening, double bone)
{
    const double SHARPEST = 1.6; /* 1 - cos 127 degrees, which it only ever comes near */
    double turn = mix(rule.loaded, rule.free, fold), drop = square(turn) * shortening / bone;
    if (drop == 0)
        return vec(1, 0);
    double cosine = 1 - drop / sqrt(1 + square(drop / SHARPEST));
    return vec(cosine, copysign(sqrt(1 - square(cosine)), turn));
}

void coupled_solve(const ik_chain *leg, gp_vec2 target, double fold, gp_vec2 *joints)
{
    int crossbar = crossbar_of(leg);
    double shortening = greater(leg->length - vec_length(target), 0);
    /* `bend` is the first joint's. In the triangle the crossbar comes last, wherever it is. */
    bool forward = (leg->bend == GP_BEND_KNEE) == (crossbar > 0);

    gp_vec2 bars[MAX_BONES], as_one = {0, 0};
    for (int i = 0; i < leg->bone_count; i++) {
        gp_vec2 turn = turn_of(rule_for(leg, i), fold, shortening, leg->bones[i]);
        bars[i] = vec_scale(vec(turn.x, forward ? turn.y : -turn.y), leg->bones[i]);
        as_one = i == crossbar ? as_one : vec_add(as_one, bars[i]);
    }
    double span = greater(vec_length(as_one), PICO);
    gp_two_bone triangle = gp_solve_two_bone(span, leg->bones[crossbar], target,
                                             forward ? GP_BEND_KNEE : GP_BEND_ANKLE);

    gp_vec2 into_place =
        vec_scale(vec_rotate(triangle.joint, vec(as_one.x, -as_one.y)), 1 / square(span));
    joints[0] = vec(0, 0);
    for (int i = 0; i + 1 < leg->bone_count; i++)
        joints[i + 1] = vec_add(joints[i], i == crossbar ? vec_sub(triangle.end, triangle.joint)
                                                         : vec_rotate(bars[i], into_place));
    joints[leg->bone_count] = triangle.end;
}

/* A triangle's third side is at least the difference of the other two. The bars are at their
 * longest when parallel, and at their shortest when they take up the most that their rules allow.
 */
double coupled_shortest(const ik_chain *leg)
{
    double crossbar = leg->bones[crossbar_of(leg)], bars = leg->length - crossbar;
    double loaded = 0, free = 0;
    for (int i = 0; i < leg->bone_count; i++) {
        loaded += square(rule_for(leg, i).loaded);
        free += square(rule_for(leg, i).free);
    }
    return greater(bars - crossbar, leg->length - 2 * bars / (1 + greater(loaded, free)));
}
