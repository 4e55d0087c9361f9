#include "ik/two_bone.h"

/* The joint lies where two circles meet: one of radius `upper` about the hip, the other of radius
 * `lower` about the target. Pythagoras gives its place along and across the line between them, so
 * no angle is ever needed. */
gp_two_bone gp_solve_two_bone(double upper, double lower, gp_vec2 target, gp_bend bend)
{
    double distance_squared = vec_dot(target, target);
    double longest = upper + lower, difference = upper - lower;
    double slack = longest * longest - distance_squared;
    double room = distance_squared - difference * difference;
    if (slack >= 0 && room >= 0 && distance_squared > 1e-200 && longest < 1e70 && upper >= 0 &&
        lower >= 0) {
        double per_distance = 0.5 / distance_squared;
        double along = (distance_squared + longest * difference) * per_distance;
        double across = sqrt(slack * room) * (bend == GP_BEND_KNEE ? per_distance : -per_distance);
        return (gp_two_bone){vec_rotate(target, vec(along, across)), target, true};
    }

    if (!(upper >= 0 && lower >= 0 && longest < 1e70))
        return (gp_two_bone){{0, 0}, {0, 0}, false};
    double size = greater(fabs(target.x), fabs(target.y));
    gp_vec2 toward = vec(0, -1);
    if (vec_finite(target) && size > 0)
        toward = vec_unit(vec(target.x / size, target.y / size), toward);
    if (!(slack >= 0)) /* too far: straight */
        return (gp_two_bone){vec_scale(toward, upper), vec_scale(toward, longest), false};
    /* Too near: folded, with the longer bone pointing at the target. */
    return (gp_two_bone){vec_scale(toward, difference >= 0 ? upper : -upper),
                         vec_scale(toward, fabs(difference)), room >= 0};
}

void chain_place(const chain *leg, gp_vec2 hip, double facing, gp_vec2 *joints)
{
    int last = leg->bone_count;
    if (facing != 1) {
        gp_vec2 across = vec_left(vec_unit(joints[last], vec(0, -1)));
        for (int j = 1; j < last; j++)
            joints[j] = vec_along(joints[j], across, vec_dot(joints[j], across) * (facing - 1));
    }
    for (int j = 0; j <= last; j++)
        joints[j] = vec_add(hip, joints[j]);
}

void chain_solve(const chain *leg, gp_vec2 hip, gp_vec2 ankle, double facing, gp_vec2 *joints)
{
    gp_vec2 target = vec_sub(ankle, hip);
    if (leg->bone_count == 2) {
        gp_two_bone solved = gp_solve_two_bone(leg->bones[0], leg->bones[1], target, leg->bend);
        joints[0] = vec(0, 0);
        joints[1] = solved.joint;
        joints[2] = solved.end;
    } else {
        fabrik_solve(leg, target, joints, NULL, NULL);
    }
    chain_place(leg, hip, facing, joints);
}
