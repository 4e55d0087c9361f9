/* The state of one foot, and the leg that it belongs to. */
#pragma once

#include "base/portable.h"
#include "walk/foothold.h"

typedef enum foot_mode {
    FOOT_PLANTED,
    FOOT_SWINGING, /* on its way to its lerp position */
    FOOT_HANGING   /* with nowhere to go */
} foot_mode;

/* Why a foot waits or steps. report.c has the words that the `why` overlay shows. */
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
    STEP_FOUND_FOOTHOLD,
    STEP_OVERSTRETCHED, /* it cannot stay, even if there is no better place */
    STEP_CRAMPED,       /* likewise */
    STEP_GROUND_CHANGED,
    STEP_LANDING
} reason;

static inline bool calls_for_a_step(reason why) { return why >= STEP_OUT_OF_REACH; }

/* The path of a swinging ankle. */
typedef struct swing_path {
    gp_vec2 from, to;
    float from_pitch, from_side;
    float lift; /* how high it rises */

    /* The rest is the natural method's. */
    packed_vec push;   /* its velocity at the start, times the duration */
    float droop;       /* how far the toe hangs down on the way, in radians */
    float peak;        /* when it is highest, from 0 to 1 */
    float lag;         /* how much it hangs back in the middle */
    float early, late; /* extra height in each half, to clear the ground */
    float pause;       /* the share of the time at each end in which it moves only up or down */
    gp_vec2 up;        /* the frame that it lifts in */
} swing_path;

/* Where a moving shape was when last seen. What holds on to it follows it from there. Rounding does
 * not add up, since each move starts from the rounded end of the last. */
typedef struct sighting {
    float x, y, angle;
} sighting;

typedef struct foot {
    foot_pose now, was;     /* `was` is at the tick before */
    gp_vec2 velocity;       /* of the ankle */
    foothold target;        /* where it would go if it stepped; the `where` stage updates it */
    foothold lerp_position; /* the target that it took at its last step, and stands on or nears */
    swing_path path;
    double progress; /* of the swing, from 0 to 1 */
    float duration;  /* of the swing */
    float dial;      /* when in the gait's cycle it lands; see gait_take_turn */
    float mode_time; /* seconds since its mode last changed */
    float ideal_x;   /* the forecast's ideal from path.from, when the lerp position was chosen */
    float stroke_centre; /* how far ahead of the hip the middle of its stroke is */
    float stroke_trail;  /* how far the stroke runs on behind that */
    float tilt;          /* the pitch at which it lies flat on its lerp position */
    float landing_roll;  /* as in foothold_pose, for when it is planted */
    float pitch;         /* the angle of now.turn */
    float spin;          /* the rate of `pitch` */
    float folding;       /* the rate of now.fold */
    float dip;     /* how much lower than usual the hip must be for it to land, or to stay down */
    float slack;   /* see leg_slack; from the last substep */
    float timer;   /* its own cycle, for the predict method */
    sighting seen; /* of the shape that its lerp position is on */
    uint8_t mode, why;
    bool had_turn; /* a timer or the gait clock has picked it in this cycle */
    bool pinned;
} foot;

/* One leg at this moment: what a stage of a step works on. */
typedef struct limb {
    const leg_build *build;
    foot *foot;
    gp_vec2 hip, up;
    int index;
} limb;

static inline bool limb_out_of_reach(const limb *leg)
{
    return vec_distance(leg->hip, leg->foot->now.ankle) > leg->build->chain.length;
}

/* The x of the rest point, where the foot stands at ease. */
static inline double limb_rest_x(const limb *leg, double facing)
{
    return leg->hip.x + (leg->build->splay + leg->build->stagger) * facing;
}

/* Slack is the square root of the share by which a leg is short of straight. The knee stands out
 * from the line of the leg in proportion to it, so limiting its rate limits the knee's speed. */
static inline double leg_slack(const leg_build *leg, gp_vec2 hip, gp_vec2 ankle)
{
    return sqrt(greater(0, 1 - vec_distance(hip, ankle) / leg->chain.length));
}

/* How far the foothold is ahead of the hip, in the hip's frame. */
static inline double limb_foot_x(const limb *leg)
{
    return to_frame(leg->up, vec_sub(leg->foot->lerp_position.place, leg->hip)).x;
}

/* The knee of a folded leg moves farther than its foot does. This is the foot's share, up to 1. */
static inline double leg_leverage(double slack)
{
    const double GAIN = 1.7; /* times the leg's extension */
    return lesser(GAIN * (1 - square(slack)), 1);
}

/* With less slack than this, a small move of the ankle throws the knee a long way. */
static const double NEARLY_STRAIGHT = 0.2;

/* The longest that a leg may be stretched and still stand: a little more than is planned for.
 */
static inline double leg_limit(const leg_build *leg)
{
    const double SHARE_OF_THE_REST = 0.4;
    return mix(leg->longest, leg->chain.length, SHARE_OF_THE_REST);
}

static inline void foot_set_lerp_position(foot *f, const foothold *hold)
{
    f->lerp_position = *hold;
    f->tilt = (float)(f->pitch +
                      remainder(portable_atan2(hold->along.y, hold->along.x) - f->pitch, 2 * PI));
}

/* How far a planted foot has rolled: onto its heel above 0, onto its toe below. */
static inline double foot_roll(const foot *f)
{
    return (f->pitch - f->tilt) * f->lerp_position.side;
}

/* The seconds left of a swing; negative once it is overdue. */
static inline double foot_time_left(const foot *f) { return (1 - f->progress) * f->duration; }
