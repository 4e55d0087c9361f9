/* A rigid foot: how it lies on the ground, how it rolls there, and whether its leg is clear. */
#ifndef GAITPAD_WALK_SOLE_H
#define GAITPAD_WALK_SOLE_H

#include "build/build.h"
#include "terrain/patch.h"

typedef struct foot_pose {
    gp_vec2 ankle;
    gp_vec2 turn; /* the unit direction of the sole, rightward when it is level */
    double side;  /* 1: the toe points right; -1: left; between them it is swinging round */
} foot_pose;

enum { HEEL, TOE };

/* A place for a foot, with what it takes to roll there without sliding. */
typedef struct footing {
    gp_vec2 place; /* the point of the sole under the ankle, when it lies flat */
    gp_vec2 along; /* the unit direction of the sole then, rightward */
    float side;
    float tilt; /* the angle of `along` */
    float
        pivots[2];  /* the outermost points that touch, by HEEL and TOE: distances toward the toe */
    float drops[2]; /* how far it can roll over each pivot until its very end touches */
    int surface;
} footing;

/* Lays the foot on the ground below `above`. Returns how poor a place that is: 0 for level and
 * firm, about 1 for awkward, INFINITY where it cannot stand. */
double footing_find(const patch *ground, const anatomy *a, const leg_build *leg, gp_vec2 above,
                    double side, footing *found);
/* The same for the methods that ask no more than a point of ground. */
footing footing_on(contact ground, const leg_build *leg, double side);

/* The foot rolled by an angle: onto its heel above 0, onto its toe below. */
foot_pose footing_pose(const footing *hold, const leg_build *leg, double roll);

/* `ahead` of the point under the ankle, on the sole. */
static inline gp_vec2 sole_point(const foot_pose *foot, const leg_build *leg, double ahead)
{
    return vec_add(foot->ankle, vec_rotate(vec(ahead * foot->side, -leg->ankle), foot->turn));
}

/* Whether no bone and no part of the foot crosses the ground, with `margin` to spare at the knees.
 * The hip is in the open, so a leg that crosses nothing is in the open too. */
bool leg_is_clear(const patch *ground, const leg_build *leg, gp_vec2 hip, double facing,
                  const foot_pose *foot, double margin);

#endif
