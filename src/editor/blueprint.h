/* A creature as it stands at rest, with a handle on each thing that can be dragged. It faces right,
 * with its root above the origin and the ground at y = 0. */
#pragma once

#include "build/rig.h"

typedef enum handle_kind {
    HANDLE_HIP,
    HANDLE_JOINT,
    HANDLE_FOOT,
    HANDLE_RUMP,
    HANDLE_CHEST,
    HANDLE_SHOULDERS, /* of a body with no length, as is the next */
    HANDLE_BACK,
    HANDLE_NECK,
    HANDLE_HEAD,
    HANDLE_CHIN,
    HANDLE_SNOUT,
    HANDLE_EAR,
    HANDLE_ANTENNA,
    HANDLE_HAND,
    HANDLE_TAIL_CURL,
    HANDLE_TAIL,
    HANDLE_KINDS
} handle_kind;

/* The point of the body that a handle moves with. */
typedef struct mount {
    int part;     /* of the pose; -1 for the root */
    double share; /* along that */
    gp_vec2 place;
} mount;

typedef struct body_handle {
    handle_kind kind;
    gp_vec2 place;
    gp_vec2 from; /* the joint above it, or the point that its part turns about */
    mount mount;
    int leg;   /* or -1 */
    int joint; /* of that leg; 0 is the hip */
} body_handle;

typedef struct blueprint {
    int count;
    body_handle handles[MAX_LEGS * MAX_JOINTS + HANDLE_KINDS];
} blueprint;

/* A pair has handles on its near leg, and a row of pairs on its first and last. A leg's handles
 * follow one another from the hip down. */
void blueprint_draw(const gp_build *build, blueprint *plan);
/* The first handle of that kind, or NULL. */
const body_handle *blueprint_find(const blueprint *plan, handle_kind kind);

typedef struct handle_line {
    gp_vec2 from, place;
} handle_line;

/* Where a handle is in the world. A leg's are on its joints while the creature stands, and where
 * those would rest while it walks, so that they can be caught. */
handle_line blueprint_place(const gp_pose *pose, const body_handle *h);
