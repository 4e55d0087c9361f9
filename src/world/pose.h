/* What drawing needs from a pose beyond the public fields. */
#ifndef GAITPAD_WORLD_POSE_H
#define GAITPAD_WORLD_POSE_H

#include "build/rig.h"

/* The rig of the creature that was posed last; NULL if none has been. */
const rig *pose_rig(const gp_pose *pose);

/* The unit vector along which the eye looks, and how far it is open, from 0 to 1. */
gp_vec2 pose_gaze(const gp_pose *pose);
double pose_eye_opening(const gp_pose *pose);

#endif
