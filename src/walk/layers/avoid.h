/* Keeps the torso, head, arms and tail out of the ground, by turning each spring bone aside. */
#pragma once

#include "walk/walker.h"

void avoid_ground(walker *w);
