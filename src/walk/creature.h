/* A creature's state: one block with no pointers, so that copying it is a snapshot. */
#ifndef GAITPAD_WALK_CREATURE_H
#define GAITPAD_WALK_CREATURE_H

#include "walk/natural/route.h"
#include "walk/sole.h"
#include "world/world.h"

typedef enum foot_mode {
    FOOT_PLANTED,
    FOOT_SWINGING, /* on its way to `hold` */
    FOOT_HANGING   /* with nowhere to go */
} foot_mode;

typedef enum reason {
    WAIT_AT_EASE,
    WAIT_IN_REACH,
    WAIT_NEAR_REST,
    WAIT_TIMER,
    WAIT_CLOCK,
    WAIT_NEIGHBOUR,
    WAIT_SUPPORT,
    WAIT_NO_FOOTHOLD,
    WAIT_IN_AIR,
    WAIT_SWITCHED_OFF,
    WAIT_PINNED,
    STEP_OUT_OF_REACH,
    STEP_TIMER,
    STEP_FAR_FROM_REST,
    STEP_CLOCK,
    STEP_TIDY,
    STEP_CRAMPED,
    STEP_GROUND_CHANGED,
    STEP_LANDING
} reason;

static inline bool calls_for_a_step(reason why) { return why >= STEP_OUT_OF_REACH; }

/* The path of a swinging ankle. */
typedef struct arc {
    gp_vec2 from, to;
    float push_x, push_y; /* its velocity at the start, times the duration */
    float from_pitch, from_side;
    float roll;        /* of the foot as it lands */
    float lift, droop; /* how high it rises, and how far the toe hangs down meanwhile */
    float peak;        /* when it is highest, from 0 to 1 */
    float lag;         /* how much it hangs back in the middle */
    float early, late; /* extra height in each half, to clear the ground */
    float pause;       /* the share of the time at each end in which it moves only up or down */
} arc;

typedef struct foot {
    foot_pose now, was; /* `was` is at the tick before */
    gp_vec2 velocity;   /* of the ankle */
    double pitch;       /* the angle of now.turn */
    footing hold;       /* where it stands or is going: the lerp position */
    arc arc;
    double progress, duration; /* of the swing; progress runs from 0 to 1 */
    double clock;              /* seconds since its mode last changed */
    double aimed_at;           /* the x that it would have liked, when `hold` was chosen */
    float centre, trail; /* the stroke: its middle ahead of the hip, and its length behind that */
    float spin;          /* the rate of `pitch` */
    float dip;   /* how much lower than usual the hip must be for it to land, or to stay down */
    float slack; /* how far from straight the leg was at the last step of simulation */
    float timer; /* its own cycle, for the predict method */
    uint8_t mode, why;
    bool passed; /* its turn has come in this cycle */
    bool pinned;
} foot;

/* A joint of the spine. An upright body has just one. */
typedef struct node {
    gp_vec2 at, was;
    double y, vy; /* at.y less the pose layers */
} node;

typedef struct link_state {
    double angle, rate; /* of its spring */
    float goal;         /* of its spring, before its parent's turning is added */
    float dodge;        /* how far it has turned to keep off the ground */
    float now, was;     /* the angle that shows */
} link_state;

typedef struct gait {
    double cycle;     /* the clock, in cycles since the creature was made */
    double frequency; /* cycles a second */
    double duty;      /* the share of a cycle that a foot is down */
    double stroke;    /* how far the body travels over a planted foot */
    double sag;       /* how much lower than standing the hips must be for such a stroke */
    double tempo;     /* 0 walk, 1 trot or run, 2 gallop, and between */
    bool settled;     /* every foot is where it should be, so the clock has stopped */
} gait;

typedef enum body_mode { BODY_GROUNDED, BODY_FLYING, BODY_RISING } body_mode;

/* A take-off that has been asked for. */
typedef struct leap {
    double time_left; /* until take-off; 0 while it waits for a foot to push with */
    gp_vec2 velocity; /* x is the least forward speed that it needs */
    bool wanted, by_command;
} leap;

typedef struct stored_event {
    gp_vec2 position;
    float speed;
    int surface;
    uint32_t step;
    int8_t leg;
    uint8_t kind;
} stored_event;

enum { EVENTS_PER_LEG = 4 };

typedef struct creature {
    uint64_t fingerprint, revision, random;
    uint32_t step; /* steps of simulation so far; it may wrap */
    uint16_t first_event, event_count;

    double wanted_speed, wanted_crouch;
    gp_vec2 root, root_was, velocity;
    gp_vec2 shove;       /* velocity that a push has still to give it */
    double aim;          /* the speed that it is making for */
    double acceleration; /* smoothed */
    double crouch, duck, bump;
    double facing, facing_was;
    double turning;  /* progress of a turn, from 0; 1 or more when there is none */
    double airborne; /* seconds since a foot was last planted */
    gp_vec2 home;    /* a place where it lately stood safe; while it rises, where to */
    gp_vec2 held_at, held_velocity; /* the root, when a game or a hand holds it */
    gait gait;
    leap leap;
    route route;
    int planted;    /* how many feet are */
    int8_t heading; /* the way that it faces or is turning to */
    uint8_t mode;
    bool blocked, resting;       /* resting: its body lies on the ground */
    bool driven, freshly_driven; /* a game owns the root; it has just said where that is */
    bool root_pinned, posed;     /* posed: the root or a foot is pinned */
    /* Then come its feet, nodes, links, knots and events. */
} creature;

_Static_assert(sizeof(knot) % _Alignof(stored_event) == 0, "events follow knots");

/* A creature with all that stepping it takes. Every stage of the pipeline is given one. */
typedef struct walker {
    const gp_build *build;
    const anatomy *a;
    creature *c;
    foot *feet;
    node *nodes;
    link_state *links;
    knot *knots;
    stored_event *events;

    const gp_ground *ground;
    observer *observe;
    void *observer_context;
    gp_creature_id id;

    /* Worked out afresh in each step. */
    route_sample here; /* at the root */

    bool careful; /* a limb could meet the ground, so each must be checked */
} walker;

size_t creature_size(const anatomy *a);
/* Unobserved, and with nothing worked out yet. */
static inline void walker_bind(walker *w, creature *c, const gp_build *build,
                               const gp_ground *ground)
{
    const anatomy *a = &build->anatomy;
    w->build = build;
    w->a = a;
    w->c = c;
    w->feet = (foot *)(c + 1);
    w->nodes = (node *)(w->feet + a->leg_count);
    w->links = (link_state *)(w->nodes + a->node_count);
    w->knots = (knot *)(w->links + a->link_count);
    w->events = (stored_event *)(w->knots + a->knot_count);
    w->ground = ground;
    w->observe = NULL;
    w->here = (route_sample){0};
    w->careful = true;
}

/* Stands it at rest on the first surface below the place, or lets it fall from there. */
void creature_stand(walker *w, gp_vec2 place);
/* Makes the present pose the previous one too, so that a change shows at once. */
void creature_keep_pose(walker *w);
void creature_tick(walker *w);

void creature_note(walker *w, gp_event_kind kind, int leg, gp_vec2 position, int surface);
/* From 0 up to 1. */
double creature_random(creature *c);

static inline gp_vec2 walker_hip(const walker *w, int i)
{
    const leg_build *leg = &w->build->legs[i];
    const node *n = &w->nodes[leg->node];
    return w->a->upright ? n->at : vec_mix(n[0].at, n[1].at, leg->share);
}

static inline route_sample walker_route(const walker *w, double x)
{
    return route_at(&w->c->route, w->knots, w->a, x);
}

static inline bool walker_inside(const walker *w, gp_vec2 point)
{
    return w->ground->inside && w->ground->inside(w->ground->context, point);
}

static inline uint64_t ground_revision(const gp_ground *ground)
{
    return ground->revision ? ground->revision(ground->context) : 0;
}

/* The ground within `margin` of the box. */
static inline void walker_gather(const walker *w, patch *p, gp_box box, double margin)
{
    patch_gather(p, w->ground, box_grown(box, margin), 0.004 * w->a->size);
}

/* What only sets the goal of a spring need not be worked out in every step while all is calm. */
static inline bool walker_reviews(const walker *w) { return w->careful || w->c->step % 4 == 0; }

static inline void walker_show(const walker *w, observation seen)
{
    if (w->observe)
        w->observe(w->observer_context, w->id, &seen);
}

/* Moves toward the goal by at most `most`. */
static inline double approach(double value, double goal, double most)
{
    return clamp(goal, value - most, value + most);
}

#endif
