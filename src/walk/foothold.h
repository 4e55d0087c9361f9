/* A rigid foot on the ground: how it lies, how it rolls, and whether its leg is clear. */
#pragma once

#include "build/build.h"
#include "terrain/nearby.h"

typedef struct foot_pose {
    gp_vec2 ankle;
    gp_vec2 turn; /* the unit direction of the sole, rightward when it is level */
    float side;   /* 1: the toe points right; -1: left; between them it is swinging round */
    float fold;   /* of a wrist or a hock: 0 under load, and 1 in mid-swing */
} foot_pose;

enum { HEEL, TOE };

/* A place for a foot, with what it takes to roll there without sliding. */
typedef struct foothold {
    gp_vec2 place; /* the point of the sole under the ankle, when it lies flat */
    gp_vec2 along; /* the unit direction of the sole then, rightward */
    float side;
    float pivots[2]; /* the outermost points that touch, by HEEL and TOE, measured toward the toe */
    float drops[2];  /* the angle of roll over each pivot at which the end of the sole touches */
    int surface;
    uint32_t shape; /* that it is on, if that moves or is one-way */
} foothold;

/* Lays the foot on the ground below `above`. Returns a cost: 0 for level and firm, about 1 for
 * awkward, INFINITY where it cannot stand. */
double foothold_lay(const nearby_ground *ground, const leg_build *leg, gp_vec2 above, double side,
                    foothold *found);
/* The same for a leg that ends in a point, on whatever ground is nearest, from the hip's side. */
double foothold_lay_nearest(const nearby_ground *ground, const leg_build *leg, gp_vec2 near,
                            gp_vec2 hip, double side, foothold *found);
/* Those two work in the ground's frame. This gives the foothold in the world. */
foothold foothold_from_frame(gp_vec2 up, foothold hold);
/* A foothold at one point of ground, with no regard for what is under the rest of the sole. */
foothold foothold_at(contact ground, const leg_build *leg, double side);

/* The foot rolled by an angle: onto its heel above 0, onto its toe below. */
foot_pose foothold_pose(const foothold *hold, const leg_build *leg, double roll);

static inline gp_vec2 foothold_pivot(const foothold *hold, int end)
{
    return vec_along(hold->place, hold->along, (double)hold->pivots[end] * hold->side);
}

/* The point of the sole that is `ahead` of the point under the ankle. */
static inline gp_vec2 sole_point(const foot_pose *foot, const leg_build *leg, double ahead)
{
    return vec_add(foot->ankle, vec_rotate(vec(ahead * foot->side, -leg->ankle), foot->turn));
}

/* Whether no bone and no part of the foot crosses the ground, with `margin` to spare at the knees.
 * The hip is outside the ground, so a leg that crosses nothing is outside it too. */
bool leg_is_clear(const nearby_ground *ground, const leg_build *leg, gp_vec2 hip, double facing,
                  const foot_pose *foot, double margin);
