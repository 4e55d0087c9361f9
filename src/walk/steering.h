/* Turns the speed that is asked for into a facing, and the speed that ground and legs allow. */
#pragma once

#include "walk/walker.h"

/* The pace below which the legs never hold the body back, and a driven root does not turn it. */
static const double CREEPING_PACE = 0.06;

void steering_update(walker *w);

/* The root's x and the facing after a time, if nothing new is asked. */
double predict_root_x(const walker *w, double time);
double predict_facing(const walker *w, double time);
