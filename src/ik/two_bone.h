/* Inverse kinematics: where the joints of a leg are, given where its end should be. */
#ifndef GAITPAD_IK_TWO_BONE_H
#define GAITPAD_IK_TWO_BONE_H

#include "base/vec.h"
#include "build/rig.h"

enum { MAX_JOINTS = MAX_BONES + 1, FABRIK_ITERATIONS = 10 };

typedef enum chain_shape {
    CHAIN_ARCH,  /* every joint bends the same way, like a spider's */
    CHAIN_ZIGZAG /* they take turns, like a horse's */
} chain_shape;

typedef struct chain {
    int bone_count;
    double bones[MAX_BONES];
    double length, folded; /* from end to end when straight, and at the least */
    gp_bend bend;
    double curls[MAX_BONES]; /* each bone's angle in the pre-pose, for a curl of 1 radian */
    double shortening;       /* a slight curl c shortens the chain by this share times c squared */
    double max_curl;
    double head_start; /* the share of the right curl that the pre-pose takes; 1 unless changed */
    gp_vec2 limit;     /* cosine and sine of the sharpest bend that a joint may take */
} chain;

/* `joint_limit` is in radians, and binds chains of three bones or more. */
chain chain_make(const double *bones, int bone_count, gp_bend bend, chain_shape shape,
                 double joint_limit);

typedef void chain_watcher(void *context, int iteration, const gp_vec2 *joints);

/* Three bones or more, in hip space. The result depends on the target alone and varies smoothly
 * with it, so joints cannot flip between frames. `watch` may be NULL. */
void fabrik_solve(const chain *leg, gp_vec2 target, gp_vec2 *joints, chain_watcher *watch,
                  void *context);

/* Takes joints solved in hip space for a creature that faces right, and puts them in the world.
 * `facing` scales the bend, which mirrors it at -1 and foreshortens it in a turn. */
void chain_place(const chain *leg, gp_vec2 hip, double facing, gp_vec2 *joints);

/* Solves any chain in the world. */
void chain_solve(const chain *leg, gp_vec2 hip, gp_vec2 ankle, double facing, gp_vec2 *joints);

#endif
