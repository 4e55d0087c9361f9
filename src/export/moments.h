/* Finds moments in a scene by watching the pose of the creature that it attends to, in the first
 * lane. So they are found alike for every method. */
#ifndef GAITPAD_EXPORT_MOMENTS_H
#define GAITPAD_EXPORT_MOMENTS_H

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

/* Runs the scene on to the first tick, up to `until`, at which such a thing has just happened, and
 * returns which of the legs it happened to: leg 0 for the whole body's moments. 0: nothing did. The
 * pose is room to work in. */
leg_set moment_next(scene *s, gp_pose *pose, moment_kind kind, leg_set legs, double until);

/* When the last command of the log is given; 0 if there is none. */
double last_command_time(const scene *s);

#endif
