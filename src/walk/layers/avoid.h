/* Keeps the torso, head, arms and tail out of the ground, by turning each spring bone aside. */
#ifndef GAITPAD_WALK_LAYERS_AVOID_H
#define GAITPAD_WALK_LAYERS_AVOID_H

#include "walk/walker.h"

void avoid_ground(walker *w);

#endif
