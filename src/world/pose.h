/* Solves the pose between the last two ticks, which changes no state. This is what drawing needs
 * from a pose beyond its public fields. */
#pragma once

#include "build/rig.h"
#include "ik/fabrik.h"

/* The rig of the creature that was posed last; NULL if none has been. */
const rig *pose_rig(const gp_pose *pose);

/* The poses through which FABRIK went for this leg. The last is the leg as posed. */
void pose_fabrik_history(const gp_pose *pose, int leg, fabrik_history *history);
/* The leg's joints had it bent the other way. */
void pose_other_bend(const gp_pose *pose, int leg, gp_vec2 *joints);

/* The unit vector from a sole toward its ankle. A leg that ends in a point has one too. */
gp_vec2 pose_sole_up(const gp_pose *pose, int leg);

/* The unit vector along which the eye looks, and how far it is open, from 0 to 1. */
gp_vec2 pose_gaze(const gp_pose *pose);
double pose_eye_opening(const gp_pose *pose);
