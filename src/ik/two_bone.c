/* The IK of two bones, such as a thigh and a shin: one triangle. */
#include "base/vec.h"

/* Past these, the products below would overflow or lose all their digits. In metres. */
static const double LONGEST_LEG = 1e70, LEAST_DISTANCE_SQUARED = 1e-200;

/* The joint lies where two circles meet: one of radius `upper` about the hip, the other of radius
 * `lower` about the target. Pythagoras gives its place along and across the line between them, so
 * no angle is ever needed. */
gp_two_bone gp_solve_two_bone(double upper, double lower, gp_vec2 target, gp_bend bend)
{
    double distance_squared = vec_dot(target, target);
    double longest = upper + lower, difference = upper - lower;
    double to_straight = longest * longest - distance_squared;
    double to_folded = distance_squared - difference * difference;
    if (to_straight >= 0 && to_folded >= 0 && distance_squared > LEAST_DISTANCE_SQUARED &&
        longest < LONGEST_LEG && upper >= 0 && lower >= 0) {
        double per_distance = 0.5 / distance_squared;
        double along = (distance_squared + longest * difference) * per_distance;
        double across =
            sqrt(to_straight * to_folded) * (bend == GP_BEND_KNEE ? per_distance : -per_distance);
        return (gp_two_bone){vec_rotate(target, vec(along, across)), target, true};
    }

    if (!(upper >= 0 && lower >= 0 && longest < LONGEST_LEG))
        return (gp_two_bone){{0, 0}, {0, 0}, false};
    double size = greater(fabs(target.x), fabs(target.y));
    gp_vec2 toward = vec(0, -1);
    if (vec_finite(target) && size > 0)
        toward = vec_unit(vec(target.x / size, target.y / size), toward);
    if (!(to_straight >= 0)) /* too far: straight */
        return (gp_two_bone){vec_scale(toward, upper), vec_scale(toward, longest), false};
    /* Too near: folded, with the longer bone pointing at the target. */
    return (gp_two_bone){vec_scale(toward, difference >= 0 ? upper : -upper),
                         vec_scale(toward, fabs(difference)), to_folded >= 0};
}
