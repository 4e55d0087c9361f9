/* A build: the settings that were given, and the anatomy worked out from them. It holds no pointer
 * to itself, so assignment copies it. */
#pragma once

#include "build/settings.h"
#include "build/spring_bone.h"
#include "build/values.h"
#include "ik/solve.h"

static const double GRAVITY = 9.81; /* m/s^2 */

enum { GROUP_NAME_SIZE = 24, MAX_NODES = 25 };

/* One [legs NAME] or [leg NAME] of a creature file. */
typedef struct leg_group {
    char name[GROUP_NAME_SIZE];
    bool pair;
    leg_values given, value;
    leg_values side_given[2]; /* by SIDE_NEAR and SIDE_FAR */
} leg_group;

/* The footfall patterns that speed blends between. */
typedef enum tempo { TEMPO_WALK, TEMPO_TROT, TEMPO_CANTER, TEMPO_GALLOP, TEMPO_COUNT } tempo;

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
    ik_chain chain;
} leg_build;

/* A torso that leans by less than this many degrees carries its head on top. */
static const double UPRIGHT_TILT = 45;
/* A full duck lowers the hips by this share of the way to their lowest, and takes this share of the
 * height off all that stands up from the body. */
static const double FULL_DUCK = 0.6, FULL_STOOP = 0.7;
/* Hips that are closer to the ground than this share of their lowest height are squashed. */
static const double SQUASHED = 0.7;

/* In leg lengths: the route starts this far behind the body, and is laid anew after this far. */
static const double ROUTE_BEHIND = 1.5, ROUTE_RENEWAL = 2.75;
enum { MAX_KNOTS = 192 };

/* The cosine of the steepest slope that a grip holds on. */
static inline double grip_steepest(grip grip)
{
    const double SCRAMBLING = 0.21, WITH_HANDS = -0.4; /* 78 degrees, and 24 past the vertical */
    return grip == GRIP_CLING ? -2 : grip == GRIP_HANDS ? WITH_HANDS : SCRAMBLING;
}

/* The stepping rules measure lengths in leg lengths and times in beats, so that they suit any size.
 * A speed in leg lengths a beat is a "pace"; its square is the Froude number. */
typedef struct anatomy {
    double leg_length;   /* L, of the longest leg */
    double beat;         /* sqrt(L / g), in seconds */
    double unit_speed;   /* sqrt(g L): the speed at a pace of 1 */
    int ticks;           /* in a substep: 1, or 2 when it is cruising */
    int substeps;        /* in a tick; a small creature needs several */
    double dt, dt_beats; /* a substep, in seconds and in beats */
    double per_leg_length, per_beat, per_speed, per_dt; /* reciprocals, since dividing is slow */

    double height, rough_height; /* of the hips, standing, and on rough ground */
    double moving_height;        /* a very low body lifts itself to walk */
    double lowest;               /* the lowest that its legs can carry the hips */
    double radius, length;       /* of the body */
    double half_length;          /* from the root to the farther end of the spine */
    double cling;  /* 0: on a slope its legs stay upright; 1: they stay square to the ground */
    double stroke; /* the farthest that the body can travel over one planted foot */
    double ahead, behind, top; /* how far it extends from the root, and up from the ground */
    double stoop_depth;        /* how much of `top` it can fold away */
    double headroom;           /* the lowest roof that it gets under */
    double ledge, acceleration, jump_speed, turn_time, strike; /* from the settings */
    double take_off_lift; /* how far above its standing height it leaves the ground */
    gp_vec2 max_slope;    /* its cosine and sine */

    grip grip;
    double knee_room; /* a hip that is this far from all ground cannot knock a knee on it */
    double disc;      /* the radius of the disc whose track the route follows */
    double wall_distance, wall_hang; /* on a wall the hips are this far out, and above the feet */
    double climbing_height;          /* the length of those two together */
    double climbing_pace;
    bool tilts; /* its frame turns with steep ground; that takes all four of natural's stages */
    bool erect; /* its torso stays upright when that happens */
    int arm;    /* the first of the four spring bones of its arms, or -1 */

    bool upright;   /* the spine has no length, and the torso is the first spring bone */
    bool tall;      /* on gentle ground no knee or belly can touch */
    bool can_stand; /* enough legs are switched on */
    bool gallops;
    bool sprawls;     /* it is low on four legs, and stays low as it moves */
    bool on_its_toes; /* it has up to four legs and no heels, as a dog or a bird has */
    method_id when, where, travel, body;

    int node_count, leg_count, spring_bone_count, knot_count, enabled_count;
    double segment_length; /* of the spine */
    int root_node;         /* the root is between this node and the next ... */
    double root_share;     /* ... this far along */
    double root_at;        /* along the body, from 0 to 1 */
    double node_radii[MAX_NODES];
    double node_phases[MAX_NODES]; /* when in a walking cycle each node is lowest */
    pattern patterns[TEMPO_COUNT]; /* its footfalls at each tempo, if it has four legs */
    double vault;                  /* how much of a biped's rise and fall it has */
    double knot_spacing, per_knot; /* of the route, and its reciprocal */
    double knots_behind;           /* of the root, when it is laid */
    double knot_unit;              /* of their coordinates */
} anatomy;

struct gp_build {
    anatomy anatomy;
    anatomy cruising; /* the same with a substep of two ticks, if it is big enough for that */
    values value;     /* the settings in force: given, or else the default */
    leg_build legs[MAX_LEGS];
    spring_bone_build spring_bones[MAX_SPRING_BONES];
    rig rig;

    values given; /* NAN where nothing was */
    int group_count;
    leg_group groups[MAX_LEGS];
    uint64_t fingerprint; /* of everything given */
    char problem[SETTING_MESSAGE_SIZE], problem_key[SETTING_KEY_SIZE];
};

/* How far a node of the spine is ahead of the root. */
static inline double node_offset(const anatomy *a, int node)
{
    return node * a->segment_length - a->root_at * a->length;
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
