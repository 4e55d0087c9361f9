/* Turns the speed that is asked for into a facing, and the speed that ground and legs allow. */
#pragma once

#include "walk/walker.h"

/* The pace below which the legs never hold the body back, and a driven root does not turn it. */
static const double CREEPING_PACE = 0.06;

void steering_update(walker *w);
/* It is doing as it is told, and has been for a while. */
bool steering_is_steady(const creature *c);

/* How far the root can go before its nose is at a wall, or its toes at a brink: AHEAD or BEHIND. */
double distance_to_end(const walker *w, int which);

/* The place on the route of the root or a hip, and the facing, after a time, if nothing new is
 * asked. */
double predict_s(const walker *w, double time);
double predict_hip_s(const walker *w, const limb *leg, double time);
double predict_facing(const walker *w, double time);
