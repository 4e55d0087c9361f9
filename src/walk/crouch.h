/* How low the hips are carried: a creature crouches when told to, and ducks under a roof. */
#pragma once

#include "walk/walker.h"

void crouch_update(walker *w);
/* How far the hips are let down, at a place on the route. */
double crouch_depth(const walker *w, const route_sample *there);
/* The height over the ground at which a kinematic body keeps them. */
double kinematic_hip_height(const walker *w);
