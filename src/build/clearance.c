/* A part that would lie in the ground turns aside, so most are allowed to. Refused are those that
 * no turn can clear, and those that start too deep to turn out before they have lifted the body. */
#include "build/clearance.h"

#include "base/number.h"

#include <stdio.h>

/* Leg lengths into the ground: for a part that turns, and for a snout on a head that need not. */
static const double DEEPEST = 300, DEEPEST_SNOUT = 1;
static const double DOUBT = 0.3; /* leg lengths by which a near case is given the benefit */

static void refuse(gp_build *build, piece_kind kind, bool thick, double depth)
{
    const char *part = kind == PIECE_NECK   ? "neck"
                       : kind == PIECE_ARM  ? "arms"
                       : kind == PIECE_TAIL ? "tail"
                                            : "head";
    const char *setting = thick                   ? "radius"
                          : kind == PIECE_SNOUT   ? "snout"
                          : kind == PIECE_EAR     ? "ears"
                          : kind == PIECE_ANTENNA ? "antennae"
                                                  : "length";
    char metres[NUMBER_TEXT_SIZE];
    number_write(metres, depth / build->value.body.scale, 2);
    snprintf(build->problem_key, sizeof build->problem_key, "%s.%s", part, setting);
    snprintf(build->problem, sizeof build->problem,
             "the %s would reach %.20s m into the ground and hold the feet off it; make %s.%s "
             "smaller or the legs longer",
             part, metres, part, setting);
}

void build_check_clearance(gp_build *build)
{
    const anatomy *a = &build->anatomy;
    gp_vec2 hips = vec(0, a->height), highest_hips = vec(0, a->leg_length + build->legs[0].ankle);
    gp_capsule resting[MAX_SPRING_BONES], raised[MAX_SPRING_BONES];
    for (int i = 0; i < a->spring_bone_count && !build->problem[0]; i++) {
        const spring_bone_build *bone = &build->spring_bones[i];
        gp_vec2 pivot = spring_bone_pivot(bone, resting, hips, hips);
        gp_vec2 highest = spring_bone_pivot(bone, raised, highest_hips, highest_hips);
        resting[i] = spring_bone_capsule(bone, pivot, bone->angle, 1);
        raised[i] = spring_bone_capsule(bone, highest, radians(90), 1);
        raised[i].a.y = highest.y + fabs(bone->start); /* a rump may be turned upward too */
        double axis = lesser(resting[i].a.y, resting[i].b.y), depth = bone->radius - axis;
        /* What starts under the surface does not push up on it. */
        if (bone->kind == PIECE_TORSO || pivot.y < 0 || resting[i].a.y < 0)
            continue;
        bool thick = bone->radius > raised[i].a.y + DOUBT * a->leg_length;
        bool fixed = bone->kind == PIECE_SNOUT &&
                     pivot.y > resting[bone->parent].radius + DOUBT * a->leg_length;
        double deepest = fixed ? DEEPEST_SNOUT : DEEPEST;
        if (thick || (bone->kind != PIECE_HEAD && -axis > deepest * a->leg_length))
            refuse(build, bone->kind, thick, depth);
    }
}
