/* Lifting and planting a foot, with the events that tell a game of it. */
#pragma once

#include "walk/walker.h"

/* Starts a swing from where the foot is. Its lerp position and path are still to be set. */
void foot_lift(walker *w, const limb *leg, reason why, double duration);
/* Plants it at its lerp position, rolled by an angle as in foothold_pose. */
void foot_plant(walker *w, const limb *leg, double roll);
/* Lets it hang. */
void foot_let_go(walker *w, int index, reason why);
