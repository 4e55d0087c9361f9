/* Overlays of how a leg is solved. */
#pragma once

#include "draw/subject.h"

overlay_painter paint_ik, paint_ghost, paint_reach, paint_fabrik;

/* How many poses the `fabrik` overlay can step through just now; 0 if no leg has three bones. The
 * pose is scratch space. */
int fabrik_pose_count(const scene *from, bool one_leg, gp_pose *pose);
