/* The path of a swinging foot: from rest to rest, over whatever lies between. */
#pragma once

#include "walk/forecast.h"

void swing_path_plan(const walker *w, const limb *leg, const forecast *expected,
                     const nearby_ground *ground);

/* At progress t. `running` is 0 in a walk and 1 in a run. */
gp_vec2 swing_ankle_at(const walker *w, const swing_path *path, double t);
double swing_pitch_at(const foot *f, double running, double t);
double swing_fold_at(const leg_build *leg, const foot *f, double running, double t);
