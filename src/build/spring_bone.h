/* A spring bone is one capsule of an upright torso, a neck, a head, an arm or a tail. It swings on
 * a spring about a point of its parent. This is its fixed part; walk/layers moves it. */
#pragma once

#include "base/angle.h"
#include "base/frame.h"
#include "build/rig.h"

enum { MAX_SPRING_BONES = 60 };

/* A parent is an earlier spring bone, or one of these ends of the spine. */
enum { PARENT_REAR = -1, PARENT_FRONT = -2 };

typedef struct spring_bone_build {
    piece_kind kind;
    int parent;
    bool on_front;        /* its chain starts at the front of the spine, and turns with that */
    double along;         /* where on the parent it pivots: 0 its start, 1 its end */
    double start, length; /* it spans these distances from its pivot */
    double radius;
    double tip_clearance;     /* the radius kept clear about its end, as a neck does for its head */
    double angle;             /* at rest, facing right */
    gp_vec2 rest;             /* the same as a unit vector */
    float inherit;            /* the share of its parent's turning that it follows */
    double frequency;         /* of its spring, in radians a beat; 0 if it is rigid */
    float stiffness, damping; /* the same in 1/s^2 and 1/s; infinite if it is rigid */
    float steadying; /* radians that it turns down for each metre that the shoulders rise */
    double trail;    /* how much the body's acceleration swings it */
    double swing;    /* arms: 1 with the first leg, -1 against it */
    double share;    /* its place in its own chain: above 0, and 1 for the last */
} spring_bone_build;

/* `earlier` holds the capsules of the bones before this one. */
static inline gp_vec2 spring_bone_pivot(const spring_bone_build *bone, const gp_capsule *earlier,
                                        gp_vec2 rear, gp_vec2 front)
{
    if (bone->parent < 0)
        return bone->parent == PARENT_REAR ? rear : front;
    return vec_mix(earlier[bone->parent].a, earlier[bone->parent].b, bone->along);
}

static inline gp_capsule spring_bone_along(const spring_bone_build *bone, gp_vec2 pivot,
                                           gp_vec2 direction)
{
    return (gp_capsule){vec_along(pivot, direction, bone->start),
                        vec_along(pivot, direction, bone->start + bone->length), bone->radius};
}

/* The angle is in the frame `up`, for a creature that faces right. */
static inline gp_capsule spring_bone_capsule(const spring_bone_build *bone, gp_vec2 pivot,
                                             double angle, double facing, gp_vec2 up)
{
    gp_vec2 direction = vec_turn(angle);
    return spring_bone_along(bone, pivot, from_frame(up, vec(direction.x * facing, direction.y)));
}
