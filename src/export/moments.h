/* Finds events in a scene by watching the focused creature's pose, in the first lane. That works
 * alike for every walking method. */
#pragma once

#include "scene/scene.h"

/* Seconds in which a creature that starts from rest gets into its stride. */
#define SETTLING_TIME 2.0

typedef enum moment_kind {
    MOMENT_LIFTOFF,
    MOMENT_FOOTFALL,
    MOMENT_JUMP, /* it leaves the ground, by a jump or a fall */
    MOMENT_APEX,
    MOMENT_LANDING,
    MOMENT_KIND_COUNT
} moment_kind;

/* A bit for each leg. */
typedef uint64_t leg_set;

#define LEG_BIT(leg) ((leg_set)1 << (leg))
#define ALL_LEGS (~(leg_set)0)

/* Runs the scene on to the first tick, up to `until`, at which such an event has just happened.
 * Returns the legs that it happened to, leg 0 for an event of the whole body, or the empty set if
 * there was none. The pose is scratch space. */
leg_set moment_next(scene *s, gp_pose *pose, moment_kind kind, leg_set legs, double until);

/* False if there is no focused creature. */
bool inspect_focus(const scene *s, creature_report *report);

/* When the last command of the log is given; 0 if there is none. */
double last_command_time(const scene *s);
