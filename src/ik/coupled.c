/* An animal's leg is a Z. One bone slants back across it: the shin behind, the upper arm in front.
 * The bones above and below that crossbar stay nearly parallel, as in a pantograph. Vectors add up
 * the same in any order, so the parallel bones can be solved as if they were one, and the whole leg
 * is a two-bone triangle with its pieces put back in order.
 *
 * Only the last bone turns aside: a hock tucks it forward, and a wrist folds it back. */
#include "ik/coupled.h"

typedef struct joint_rule {
    double loaded, free;
} joint_rule;

/* How far the last bone turns forward, under load and in mid-swing. The square of each is the share
 * of the leg's shortening that this joint takes up. Fitted to measured animals (docs/gait.md). */
static const joint_rule HOCK = {0, 0.3}, WRIST = {0.15, -0.8};

/* The cosine of the last bone's sharpest turn, 115 degrees. */
static const double SHARPEST_TURN = -0.42;
/* Between these shares of the Z's own travel even a loaded leg folds its last bone, and kneels. */
static const double KNEELING_FROM = 0.65, KNEELING_BY = 0.95;

/* The last bone's turn from the others that are parallel, as a cosine and a sine. Since it takes a
 * share of the shortening, the leg can always reach, and every joint straightens at once. */
static gp_vec2 last_turn(const ik_chain *leg, double bars, double shortening, double fold)
{
    joint_rule rule = chain_has_wrist(leg) ? WRIST : HOCK;
    double last = leg->bones[leg->bone_count - 1], travel = 2 * (leg->length - bars - last);
    double kneeling = ease(ramp(shortening, KNEELING_FROM * travel, KNEELING_BY * travel));
    double turn = mix(rule.loaded, rule.free, mix(fold, 1, kneeling));
    double span = greater(bars + last - square(turn) * shortening, 0);
    double cosine = (square(span) - square(bars) - square(last)) / (2 * bars * last);
    cosine = clamp(cosine, SHARPEST_TURN, 1);
    return vec(cosine, copysign(sqrt(1 - square(cosine)), turn));
}

bool coupled_solve(const ik_chain *leg, gp_vec2 target, double fold, gp_vec2 *joints)
{
    int last = leg->bone_count - 1, crossbar = chain_has_wrist(leg) ? last - 2 : 1;
    double bars = leg->length - leg->bones[crossbar] - leg->bones[last];
    gp_vec2 turn = last_turn(leg, bars, greater(leg->length - vec_length(target), 0), fold);
    /* `bend` is the first joint's. In the triangle the crossbar comes last, wherever it really is.
     */
    bool forward = (leg->bend == GP_BEND_KNEE) == (crossbar > 0);
    turn.y *= forward ? 1 : -1;
    gp_vec2 as_one = vec_along(vec(bars, 0), turn, leg->bones[last]);
    double span = vec_length(as_one);
    gp_two_bone triangle = gp_solve_two_bone(span, leg->bones[crossbar], target,
                                             forward ? GP_BEND_KNEE : GP_BEND_ANKLE);

    gp_vec2 along =
        vec_rotate(triangle.joint, vec_scale(vec(as_one.x, -as_one.y), 1 / square(span)));
    joints[0] = vec(0, 0);
    for (int i = 0; i < last; i++)
        joints[i + 1] = i == crossbar ? vec_add(joints[i], vec_sub(triangle.end, triangle.joint))
                                      : vec_along(joints[i], along, leg->bones[i]);
    joints[last + 1] = triangle.end;
    return triangle.reached;
}

double coupled_shortest(const ik_chain *leg)
{
    enum { STEPS = 100 };
    gp_vec2 joints[MAX_JOINTS];
    for (int k = STEPS - 1; k > 0; k--) {
        gp_vec2 target = vec(0, -leg->length * k / STEPS);
        if (!coupled_solve(leg, target, 0, joints) || !coupled_solve(leg, target, 1, joints))
            return leg->length * (k + 1) / STEPS;
    }
    return leg->length / STEPS;
}
