/* How a foot travels: it chases a point along its swing path, and plants once its leg can stand. */
#pragma once

#include "walk/method.h"

bool swing_advance(walker *w, const limb *leg);
/* Planting snaps the foot to that pose, so all that it would move must be all but there. */
bool swing_can_plant(const walker *w, const limb *leg, const foot_pose *landed);
