#include "ik/solve.h"

#include "ik/coupled.h"

ik_chain ik_chain_make(const double *bones, int bone_count, gp_bend bend, chain_shape shape,
                       double joint_limit)
{
    ik_chain leg = {.bone_count = bone_count, .bend = bend, .shape = shape};
    for (int i = 0; i < bone_count; i++) {
        leg.bones[i] = bones[i];
        leg.length += bones[i];
    }
    if (bone_count == 2)
        leg.folded = fabs(bones[0] - bones[1]);
    else if (chain_is_coupled(&leg))
        leg.folded = coupled_shortest(&leg);
    else
        fabrik_prepare(&leg, joint_limit);
    return leg;
}

/* In a turn, a joint passes through the line from the hip to the end of the leg. */
static gp_vec2 turned(gp_vec2 joint, gp_vec2 end, double facing)
{
    gp_vec2 across = vec_left(vec_unit(end, vec(0, -1)));
    return vec_along(joint, across, vec_dot(joint, across) * (facing - 1));
}

/* Moves joints from hip space, in which the creature faces right, into the world. */
static void place(gp_vec2 *joints, int last, gp_vec2 hip, double facing)
{
    for (int j = 1; j < last && facing != 1; j++)
        joints[j] = turned(joints[j], joints[last], facing);
    for (int j = 0; j <= last; j++)
        joints[j] = vec_add(hip, joints[j]);
}

void ik_solve(const ik_chain *leg, gp_vec2 hip, gp_vec2 ankle, double facing, double fold,
              gp_vec2 *joints)
{
    gp_vec2 target = vec_sub(ankle, hip);
    if (leg->bone_count > 2) {
        if (chain_is_coupled(leg))
            coupled_solve(leg, target, fold, joints);
        else
            fabrik_solve(leg, target, joints, NULL);
        place(joints, leg->bone_count, hip, facing);
        return;
    }
    /* The mirror image of a solve is the solve with the other bend, which is quicker. */
    bool mirrored = facing == -1, knee = (leg->bend == GP_BEND_KNEE) != mirrored;
    gp_two_bone solved = gp_solve_two_bone(leg->bones[0], leg->bones[1], target,
                                           knee ? GP_BEND_KNEE : GP_BEND_ANKLE);
    joints[0] = hip;
    joints[1] = vec_add(hip, mirrored || facing == 1 ? solved.joint
                                                     : turned(solved.joint, solved.end, facing));
    joints[2] = vec_add(hip, solved.end);
}

void ik_explain(const ik_chain *leg, gp_vec2 hip, gp_vec2 ankle, double facing,
                fabrik_history *history)
{
    gp_vec2 joints[MAX_JOINTS];
    history->count = 0;
    if (leg->bone_count > 2 && !chain_is_coupled(leg))
        fabrik_solve(leg, vec_sub(ankle, hip), joints, history);
    /* As `place` does, but about the line to the target, since these poses have a loose end. */
    for (int i = 0; i < history->count; i++) {
        gp_vec2 *pose = history->poses[i].joints;
        for (int j = 0; j <= leg->bone_count; j++)
            pose[j] = vec_add(hip, turned(pose[j], vec_sub(ankle, hip), facing));
        history->poses[i].miss =
            vec_distance(pose[0], hip) + vec_distance(pose[leg->bone_count], ankle);
    }
}
