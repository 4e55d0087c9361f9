/* A creature's state: one block with no pointers, so that copying it is a snapshot. */
#pragma once

#include "walk/foot.h"
#include "walk/natural/route.h"

/* A joint of the spine. An upright body has just one. */
typedef struct node {
    gp_vec2 at, was;
    double s;              /* its place on the route */
    gp_vec2 base, base_up; /* the route there */
    double lift;           /* its height over that, before the layers are added */
    double rise;           /* its speed along base_up */
    packed_vec stray;    /* how far it is from its place, after a take-off or landing; this fades */
    float gap;           /* along the route, to the next node */
    float flex;          /* what the layers add to its lift */
    turning_frame frame; /* of what grows from it; this follows base_up smoothly */
    packed_vec up_was;
} node;

typedef struct spring_bone {
    float angle, rate; /* of its spring */
    float goal;        /* of its spring, before its parent's turning is added */
    float avoidance;   /* how far it has turned to keep off the ground */
    float now, was;    /* the angle that is drawn */
} spring_bone;

typedef enum hand_mode { HAND_FREE, HAND_REACHING, HAND_HOLDING, HAND_POINTING } hand_mode;

typedef struct hand {
    gp_vec2 hold;      /* the point of the ground that it has or is reaching for, or points at */
    packed_vec normal; /* of the ground there */
    packed_vec wrist,
        from;       /* from the shoulder, as if it faced right: now, and as its move began */
    float progress; /* of the move */
    float weight;   /* 0: the arm is on its springs; 1: it goes to the wrist */
    uint8_t mode;
} hand;

static inline void hand_set_mode(hand *h, hand_mode mode)
{
    h->mode = (uint8_t)mode;
    h->from = h->wrist;
    h->progress = 0;
}

typedef struct gait {
    double cycle;     /* the clock, in cycles since the creature was made */
    double frequency; /* cycles a second */
    double duty;      /* the share of a cycle that a foot is down */
    float stroke;     /* how far the body travels over a planted foot */
    float sag;        /* how much lower than standing the hips must be for such a stroke */
    float tempo;      /* 0 walk, 1 trot or run, 2 canter, 3 gallop, and between */
    bool settled;     /* every foot is where it should be, so the clock has stopped */
} gait;

typedef enum body_mode {
    BODY_GROUNDED,
    BODY_FLYING,
    BODY_RISING /* out of ground that was drawn over it */
} body_mode;

/* A take-off that has been asked for. */
typedef struct jump {
    double time_left; /* until take-off; 0 while it waits for a foot to push with */
    gp_vec2 velocity; /* in the body's frame, where x is the least speed; of a leap, in the world */
    float gathering;  /* seconds for which it crouches first */
    bool wanted, by_command;
} jump;

/* The moving shape that it rides, or last did. Its velocities are all relative to that. */
typedef struct carrier {
    uint32_t shape; /* 0: the world */
    sighting seen;
    packed_vec velocity; /* of the shape, at the root */
} carrier;

typedef enum drive { DRIVE_NONE, DRIVE_ROOT, DRIVE_BASE } drive;

typedef enum respawning { RESPAWN_SILENTLY, RESPAWN_AND_TELL, TELL_ONLY, TOLD } respawning;

typedef struct stored_event {
    gp_vec2 position;
    float speed;
    int surface;
    uint32_t age;
    int8_t leg;
    uint8_t kind;
} stored_event;

enum { EVENTS_PER_LEG = 4 };

/* A turn's progress runs on past 1 to this, so that it faces one way for a moment between turns. */
static const float TURN_OVER = 1.12F;

typedef struct creature {
    uint64_t fingerprint; /* of its build */
    uint64_t revision;    /* of the ground, when it last checked its footholds */
    uint64_t random;
    uint32_t age; /* in substeps; it may wrap */
    uint16_t first_event, event_count;

    double wanted_speed; /* as told */
    gp_vec2 root, root_was, velocity;
    turning_frame frame;   /* the route's at the root; in the air it turns toward landing_up */
    packed_vec landing_up; /* the frame that it expects to land in */
    double s, speed;       /* of the root along the route, rightward in that frame */
    gp_vec2 aim;           /* where a leap is to bring the root */
    gp_vec2 shove;         /* velocity that a push has still to give it */
    double goal_speed;     /* the wanted speed, as far as the ground allows it */
    float acceleration;    /* smoothed */
    float wanted_crouch;   /* as told */
    float crouch, duck;    /* from 0 to 1: as told, and under a roof */
    float airborne;        /* seconds since a foot was last planted */
    float bump; /* the jolt of a landing or a sudden slope, fading; about 1 for a hard one */
    double facing, facing_was;
    float turning;              /* progress of a turn, from 0; 1 or more when there is none */
    float rolling, rolling_was; /* from 1 down to 0, as it rolls over in the air */
    float settling;             /* from 0 to 1, since the spine last took a new route */
    float room;                 /* between floor and roof or two walls, where one of them moves */
    float heave;                /* how far its shoulders are above their recent height */
    gp_vec2 home;               /* a place where it lately stood safe; while it rises, where to */
    gp_vec2 driven_at;          /* the root, when a game moves it */
    packed_vec driven_velocity;
    float driven_gravity; /* how fast the game's root gains downward speed */
    float bounce;         /* of the hips, over the height at which the game has them */
    packed_vec look;      /* the point that it looks at, if `looking` */
    float gaze;           /* the angle by which it has turned its head toward that */
    float drop_height;    /* of the one-way line that it is falling through, if `dropping` */
    carrier carrier;
    gait gait;
    jump jump;
    route route;
    route_sample here;    /* the route at the root */
    int8_t wanted_facing; /* as told; 0 for the way that it goes */
    int8_t planted;       /* how many feet are */
    int8_t heading;       /* the way that it faces or is turning to */
    uint8_t mode;
    bool in_the_open;    /* its last substep had no obstacles near */
    bool wants_to_climb; /* as told */
    bool leaping;        /* it is gathering for a bound that it has planned, or in the air on one */
    uint8_t step_ticks, ticks_ahead; /* in its last step, and how many of them are still to come */
    bool blocked;                    /* by the end of its route */
    bool resting;                    /* its body lies on the ground */
    uint8_t driven;                  /* a drive: what the game owns */
    bool freshly_driven;             /* it has just said where that is */
    bool changed_carrier;
    bool near_movers; /* or near one-way lines: either way its route soon goes stale */
    bool looking, dropping;
    uint8_t respawning;
    bool root_pinned, posed; /* posed: the root or a foot is pinned */
    uint32_t stood;          /* substeps since it last moved */
    hand hands[2];
    /* Then come its feet, nodes, spring bones, events and route knots. */
} creature;

static inline bool creature_is_held_up(const creature *c)
{
    return c->planted > 0 || c->hands[0].mode == HAND_HOLDING || c->hands[1].mode == HAND_HOLDING;
}

/* As facing mirrors it in a turn, this does in a roll: from -1 to 1, and otherwise 1. */
static inline double roll_scale(double rolling) { return 1 - 2 * ease(rolling); }

static inline double knee_facing(const creature *c) { return c->facing * roll_scale(c->rolling); }

/* The game has it on the ground, with nothing to stand on yet. */
static inline bool creature_needs_a_foot(const creature *c)
{
    return c->driven && c->planted == 0 && c->mode == BODY_GROUNDED;
}

static inline gp_vec2 carrier_velocity(const creature *c)
{
    return vec_unpack(c->carrier.velocity);
}

/* How fast the coming jump is to leave the ground, along the frame's up. */
static inline double jump_rise(const creature *c)
{
    return c->leaping ? vec_dot(c->jump.velocity, c->frame.up) : c->jump.velocity.y;
}

_Static_assert(sizeof(spring_bone) % _Alignof(stored_event) == 0, "events follow spring bones");

static inline size_t creature_size(const anatomy *a)
{
    return sizeof(creature) +
           (size_t)a->leg_count * (sizeof(foot) + EVENTS_PER_LEG * sizeof(stored_event)) +
           (size_t)a->node_count * sizeof(node) +
           (size_t)a->spring_bone_count * sizeof(spring_bone) +
           (size_t)a->knot_count * sizeof(knot);
}

/* Makes it check, in its next substep, that it is not in the ground and its footholds are there. */
static inline void creature_recheck_ground(creature *c) { c->revision--; }
