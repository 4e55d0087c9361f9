/* Takes one foot through the stages: when to step, where to, and how to get there. */
#pragma once

#include "walk/method.h"

void leg_update(walker *w, int index);

/* How long a step that starts now takes, with the stages and the leg's own settings all heard. */
step_timing leg_timing(const walker *w, const limb *leg, step_timing scheduled);
/* The stage that moves this foot. Landings are natural's, whatever the method. */
const travel_stage *leg_travel(const walker *w, const foot *f);
