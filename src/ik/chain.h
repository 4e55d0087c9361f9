/* A leg as inverse kinematics (IK) sees it: a chain of bones, and the way that it bends. */
#pragma once

#include "base/vec.h"

enum { MAX_BONES = 8, MAX_JOINTS = MAX_BONES + 1 };

typedef enum chain_shape {
    CHAIN_ARCH,   /* every joint bends the same way, like a spider's */
    CHAIN_ZIGZAG, /* they take turns, like a folding rule's */
    CHAIN_ANIMAL  /* they are coupled like a mammal's or a bird's; see coupled.c */
} chain_shape;

typedef struct ik_chain {
    int bone_count;
    double bones[MAX_BONES];
    double length, folded; /* from end to end when straight, and when bent as far as it goes */
    gp_bend bend;          /* of the first joint */
    chain_shape shape;

    /* For FABRIK, which starts from a pre-pose: the chain curled by some angle. */
    double curls[MAX_BONES]; /* each bone's angle in the pre-pose, for a curl of 1 radian */
    double shortening;       /* a slight curl c shortens the chain by this share times c squared */
    double max_curl;
    double pre_pose; /* the share of the estimated curl that is used; 1 unless changed */
    gp_vec2 limit;   /* cosine and sine of the sharpest bend that a joint may take */
} ik_chain;

static inline bool chain_is_coupled(const ik_chain *leg)
{
    return leg->shape == CHAIN_ANIMAL && leg->bone_count > 2;
}

/* A foreleg has an elbow that points back, with or without a shoulder blade above it. */
static inline bool chain_has_wrist(const ik_chain *leg)
{
    return chain_is_coupled(leg) && (leg->bone_count > 3 || leg->bend == GP_BEND_ANKLE);
}
