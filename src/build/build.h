/* A build: the settings that were given, and the anatomy worked out from them. It holds no pointer
 * to itself, so assignment copies it. */
#ifndef GAITPAD_BUILD_BUILD_H
#define GAITPAD_BUILD_BUILD_H

#include "build/values.h"
#include "ik/two_bone.h"

static const double GRAVITY = 9.81;

enum { GROUP_NAME_SIZE = 24, MAX_NODES = 25, MAX_LINKS = 32 };

/* One [legs NAME] or [leg NAME] of a creature file. */
typedef struct leg_group {
    char name[GROUP_NAME_SIZE];
    bool pair;
    leg_values given, value;
    leg_values side_given[2]; /* by SIDE_NEAR and SIDE_FAR */
} leg_group;

/* The footfall patterns that speed blends between. */
typedef enum tempo { TEMPO_WALK, TEMPO_TROT, TEMPO_GALLOP, TEMPO_COUNT } tempo;

/* From here on, lengths are in metres and include body.scale, and angles are in radians. */

typedef struct leg_build {
    double at;     /* along the body, from 0 to 1 */
    double offset; /* of the hip, ahead of the root */
    int node;      /* the hip is between this node of the spine and the next ... */
    double share;  /* ... this far along */

    double heel, toe, ankle;  /* behind, ahead of and above the point of the sole under the ankle */
    double shortest, longest; /* the distances from hip to ankle that stepping keeps between */
    double least_slack;       /* sqrt(1 - longest / length) */
    double splay;             /* how far ahead of the hip the foot stands */
    double stagger;           /* added when at rest, so that both legs of a pair show */
    double rearmost, foremost; /* how far from under the hip the foot can be used, on the level */

    double phases[TEMPO_COUNT];             /* when in the cycle it lands */
    double stance, stride, lift, move_time; /* from the file; all but the stride may be NAN */
    int team;                               /* 0 or 1: legs of one team can lift together */
    int neighbours[3];                      /* across, behind and ahead; -1 for none */
    bool enabled;
    side side;
    int group;
    chain chain;
} leg_build;

/* What a link with no parent link hangs from. */
enum { LINK_ON_REAR = -1, LINK_ON_FRONT = -2 };

/* One capsule of an upright torso, a neck, a head, an arm or a tail. Each swings on its own spring
 * about a point of its parent, which comes earlier in the list. */
typedef struct link_build {
    piece_kind kind;
    int parent;
    double along;         /* where on the parent it pivots: 0 its start, 1 its end */
    double start, length; /* it spans these distances from its pivot */
    double radius;
    double berth;     /* the radius that it keeps clear about its end, for what it carries */
    double angle;     /* at rest, facing right */
    gp_vec2 rest;     /* the same as a unit vector */
    double inherit;   /* the share of its parent's turning that it follows */
    double frequency; /* of its spring, in radians a beat; 0 for none: it is rigid */
    double stiffness,
        damping;  /* what one step adds to its rate, for each unit of error and of rate */
    double trail; /* how much the body's acceleration swings it */
    double swing; /* arms: 1 with the first leg, -1 against it */
    double share; /* its place in its own chain: above 0, and 1 for the last */
} link_build;

typedef struct anatomy {
    double size;       /* L, the length of the longest leg */
    double beat;       /* sqrt(L / g): times scale with it ... */
    double unit_speed; /* ... and speeds with sqrt(g L) */
    int substeps;      /* a small creature takes several steps of simulation in a tick */
    double dt;
    double step;                                  /* dt in beats */
    double per_size, per_beat, per_speed, per_dt; /* reciprocals, since dividing is slow */

    double height, rough_height; /* of the hips, standing, and on rough ground */
    double moving_height;        /* a very low body lifts itself to walk */
    double lowest;               /* the lowest that its legs can carry them */
    double radius, length;
    double cling;  /* 0: on a slope its legs stay upright; 1: they stay square to the ground */
    double stroke; /* the farthest that the body can travel over one planted foot */
    double ahead, behind, top; /* how far it extends from the root, and up from the ground */
    double stoop_room;         /* how much of `top` it can fold away */
    double headroom;           /* the lowest roof that it gets under */
    double ledge, max_slope, acceleration, jump_speed, turn_time, strike;
    bool upright; /* it has no length, and its torso is the first link */
    bool tall;    /* on gentle ground no knee or belly can touch */
    bool held_up; /* enough legs are switched on */
    bool gallops;
    method when, where, travel, carry;

    int node_count, leg_count, link_count, knot_count, enabled_count;
    double segment_length;
    double root_at; /* along the body, from 0 to 1 */
    double node_radii[MAX_NODES];
    double node_phases[MAX_NODES]; /* when in a walking cycle each node is lowest */
    double vault;                  /* how much of a biped's rise and fall it has */
    double cell;                   /* width of a column of the route */
} anatomy;

struct gp_build {
    anatomy anatomy;
    values value;
    leg_build legs[MAX_LEGS];
    link_build links[MAX_LINKS];
    rig rig;

    values given;
    int group_count;
    leg_group groups[MAX_LEGS];
    uint64_t fingerprint; /* of everything given */
    char problem[SETTING_MESSAGE_SIZE], problem_key[SETTING_KEY_SIZE];
};

/* Works out all but `given` and the groups' given values. Its stages, in order: */
void build_derive(gp_build *build);
/* Fills `value` with what was given or else the default. False if the build is impossible. */
bool build_fill_values(gp_build *build);
void build_lay_out_legs(gp_build *build);
void build_assign_phases(gp_build *build);
void build_lay_out_parts(gp_build *build);

/* Where a link's capsule starts and ends, from its pivot and the direction it points in. */
static inline gp_capsule link_capsule(const link_build *link, gp_vec2 pivot, gp_vec2 direction)
{
    return (gp_capsule){vec_along(pivot, direction, link->start),
                        vec_along(pivot, direction, link->start + link->length), link->radius};
}

static inline double given_or(double given, double fallback)
{
    return isnan(given) ? fallback : given;
}

static inline double leg_values_length(const leg_values *leg)
{
    double length = 0;
    for (int i = 0; i < MAX_BONES; i++)
        length += given_or(leg->bones[i], 0);
    return length;
}

#endif
