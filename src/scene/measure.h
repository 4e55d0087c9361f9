/* Faults of motion, measured from poses alone, so they judge every method alike. */
#pragma once

#include "build/rig.h"

/* Metres that a sole has slipped over its ground in a tick. It may roll, if some point of it stays
 * still. */
double measure_slide(const gp_terrain *terrain, gp_vec2 heel_before, gp_vec2 toe_before,
                     gp_vec2 heel, gp_vec2 toe);

/* Leg lengths that the deepest bone, sole or part of the body reaches into the terrain. */
double measure_clipping(const gp_pose *pose, const gp_terrain *terrain);

/* Every joint and end of a part in a pose, the root first. */
typedef struct pose_points {
    int count;
    gp_vec2 points[1 + MAX_LEGS * (MAX_BONES + 3) + MAX_PARTS * 2];
} pose_points;

void pose_points_collect(pose_points *t, const gp_pose *pose);

/* The greatest second difference of a point over three ticks, as a share of what a hard landing at
 * this speed would explain. */
double measure_abruptness(const pose_points *first, const pose_points *second,
                          const pose_points *third, double leg_length);
