/* What drawing, traces and framing need to know about a build. Lengths include body.scale. */
#pragma once

#include "ik/chain.h"

enum { MAX_LEGS = 64, MAX_PARTS = 80, PIECE_NAME_SIZE = 40 };
enum { MAX_PIECES = MAX_PARTS + MAX_LEGS * (MAX_BONES + 1) };

/* A tail's root is this many of the rump's radii from its middle. */
static const double TAIL_STARTS_OUT = 0.7;

typedef enum side { SIDE_NEAR, SIDE_FAR, SIDE_MIDDLE } side;

typedef enum piece_kind {
    PIECE_TORSO, /* also each further segment of a spine */
    PIECE_NECK,
    PIECE_HEAD, /* from the back of the skull to the face; it carries the eye */
    PIECE_SNOUT,
    PIECE_EAR,
    PIECE_ANTENNA,
    PIECE_ARM,
    PIECE_TAIL,
    PIECE_BONE,
    PIECE_FOOT /* the triangle of ankle, heel and toe */
} piece_kind;

/* What a creature can climb: nothing, steep slopes and ledges, walls too, or ceilings too. */
typedef enum grip { GRIP_NONE, GRIP_SCRAMBLE, GRIP_HANDS, GRIP_CLING } grip;

typedef enum paint {
    PAINT_BODY,
    PAINT_LEGS,
    PAINT_HEAD,
    PAINT_ACCENT,
    PAINT_BELLY,
    PAINT_HAIR,
    PAINT_MARKINGS,
    PAINT_COUNT
} paint;

/* The settings that only change how it is drawn. Each list is in the order of its words. */
typedef struct look {
    enum { HEAD_ROUND, HEAD_MUZZLE, HEAD_LONG, HEAD_JAWS, HEAD_BEAK, HEAD_BUG } face;
    enum { EARS_POINTED, EARS_FLOPPY } ears;
    enum { TAIL_SMOOTH, TAIL_BUSHY, TAIL_HAIR, TAIL_PLUMES } tail;
    enum { COVER_SMOOTH, COVER_FUR, COVER_FEATHERS, COVER_SHELL } cover;
    enum { HAIR_NONE, HAIR_SHORT, HAIR_MANE, HAIR_RUFF, HAIR_CREST } hair;
    enum { FEET_SHOES, FEET_PAWS, FEET_HOOVES, FEET_CLAWS, FEET_PADS } feet;
    enum { MARKINGS_NONE, MARKINGS_SADDLE, MARKINGS_STRIPES, MARKINGS_SPOTS } markings;
    bool clothes;
    bool angular; /* machine-like: square ends and visible joints */
    double waist, eyes;
} look;

typedef struct rig_piece {
    char name[PIECE_NAME_SIZE];
    piece_kind kind;
    side side;
    paint paint;
    int leg;   /* of a bone or a foot, else -1 */
    int index; /* a bone's place in its leg, or a part's in gp_pose.parts */
    int copy;  /* which of several tails or pairs of arms, from 0 */
    double length;
    double start_radius, end_radius; /* a part's capsule has the larger of the two */
} rig_piece;

typedef struct rig_leg {
    char name[PIECE_NAME_SIZE]; /* "hind.near" */
    side side;                  /* near or far; single legs take turns */
    double at;                  /* along the body, from 0 at the rear to 1 */
    gp_bend bend;
    int bone_count;
    double bones[MAX_BONES];
    int first_piece;       /* its bones' place in pieces; its foot follows them */
    bool footed, haunched; /* it does not end in a point; it swells into the body */
} rig_leg;

typedef struct rig {
    const char *method;            /* "natural", or "mixed" if the stages come from several */
    double leg_length;             /* L, the longest leg */
    double hip_height;             /* of the root, standing */
    gp_box bounds;                 /* standing and facing right, about the ground under the root */
    double walk_speed, run_speed;  /* comfortable ones at this size */
    uint32_t colours[PAINT_COUNT]; /* 0xrrggbb */
    grip grip;
    look look;
    int leg_count, part_count, piece_count;
    rig_leg legs[MAX_LEGS];
    int part_pieces[MAX_PARTS];   /* each part's place in pieces */
    rig_piece pieces[MAX_PIECES]; /* in drawing order */
} rig;

/* Meaningful only if gp_build_problem gives NULL. */
const rig *build_rig(const gp_build *build);
