/* A method answers four questions: when a foot steps, where to, how it travels, and what carries
 * the body. Each answer is a stage. A build may take each stage from another method, so a stage
 * knows the others only through these tables. Members marked optional may be left out. */
#pragma once

#include "walk/walker.h"

struct forecast;

/* In seconds: how long a step is in the air, and how long the foot then stays down. */
typedef struct step_timing {
    double swing, stance;
} step_timing;

/* How a leg stands with its `when` stage. */
typedef struct step_schedule {
    step_timing timing;    /* of a step that starts now */
    double timer;          /* from 0 to 1, when the foot steps; NO_TIMER if none decides that */
    double trigger_radius; /* about the rest point; 0 if there is none */
} step_schedule;

enum { NO_TIMER = -1 };

/* A foot has arrived when it is this many leg lengths from its lerp position. */
static const double ARRIVED = 0.01;

typedef struct when_stage {
    /* Gives a reason to step or to wait, in each substep, for a planted or swinging foot. */
    reason (*check)(walker *w, const limb *leg);
    step_schedule (*schedule)(const walker *w, const limb *leg);
    /* Optional: the rate of its clock, in gait cycles a second. */
    double (*cadence)(const walker *w);
    /* Optional: may undo the roll that a planted foot is about to make, or force it to step. */
    reason (*check_stance)(const walker *w, const limb *leg, foot_pose *pose, double *roll);
    /* Feet lift and land at their phases of natural/gait.h, so that others can plan by those. */
    bool keeps_gait_phases;
} when_stage;

typedef struct where_stage {
    /* Updates the foot's target, or returns false if there is nowhere to stand. It leaves the
     * ground that it searched in `ground`, for the travel stage. */
    bool (*find_target)(const walker *w, const limb *leg, const struct forecast *expected,
                        nearby_ground *ground);
    /* It is asked again in mid-swing, if the forecast changes. */
    bool retargets;
} where_stage;

typedef struct travel_stage {
    /* Moves a swinging foot on by one substep. True once it has arrived. */
    bool (*advance)(walker *w, const limb *leg);
    /* Shapes the foot's path, when it has a new lerp position. */
    void (*plan)(const walker *w, const limb *leg, const struct forecast *expected,
                 const nearby_ground *ground);
    /* Where the ankle is on that path at progress t. */
    gp_vec2 (*ankle_at)(const walker *w, const swing_path *path, double t);
    /* A swing takes step.move_time, whatever the `when` stage expects. */
    bool takes_move_time;
    /* The heel rises before the foot lifts. */
    bool rolls_off_toe;
} travel_stage;

typedef struct body_stage {
    /* Sets the rise of each node of the spine. */
    void (*carry)(walker *w);
    /* Optional: the highest speed at which the body will go on, with its feet where they are. */
    double (*speed_limit)(const walker *w);
    /* The legs push it along the route, so it speeds up gradually, slows for rough ground, pushes
     * off to jump and can stumble. If not it is kinematic, and goes where it is put. */
    bool dynamic;
} body_stage;

typedef struct method {
    when_stage when;
    where_stage where;
    travel_stage travel;
    body_stage body;
} method;
