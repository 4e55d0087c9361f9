/* A leg as inverse kinematics (IK) sees it: a chain of bones, and the way that it bends. */
#pragma once

#include "base/vec.h"

enum { MAX_BONES = 8, MAX_JOINTS = MAX_BONES + 1 };

typedef enum chain_shape {
    CHAIN_ARCH,  /* every joint bends the same way, like a spider's */
    CHAIN_ZIGZAG /* they take turns, like a horse's */
} chain_shape;

typedef struct ik_chain {
    int bone_count;
    double bones[MAX_BONES];
    double length, folded; /* from end to end when straight, and when bent as far as it goes */
    gp_bend bend;

    /* For FABRIK, which starts from a pre-pose: the chain curled by some angle. */
    double curls[MAX_BONES]; /* each bone's angle in the pre-pose, for a curl of 1 radian */
    double shortening;       /* a slight curl c shortens the chain by this share times c squared */
    double max_curl;
    double pre_pose; /* the share of the estimated curl that is used; 1 unless changed */
    gp_vec2 limit;   /* cosine and sine of the sharpest bend that a joint may take */
} ik_chain;

/* `joint_limit` is in radians, and applies to chains of three bones or more. */
ik_chain ik_chain_make(const double *bones, int bone_count, gp_bend bend, chain_shape shape,
                       double joint_limit);
