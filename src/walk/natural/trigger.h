/* When a foot steps: at its turn on the gait clock, or sooner if its leg cannot hold it there. */
#pragma once

#include "walk/method.h"

reason trigger_check(walker *w, const limb *leg);
step_schedule trigger_schedule(const walker *w, const limb *leg);
double trigger_cadence(const walker *w);
reason trigger_check_stance(const walker *w, const limb *leg, foot_pose *pose, double *roll);
