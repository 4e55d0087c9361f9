/* Torso, neck, head, arms and tail. Each bone is a spring that chases an angle: its rest angle,
 * plus some of its parent's turning, plus the pose layers. Follow-through is the springs' lag. */
#pragma once

#include "walk/walker.h"

void spring_bones_rest(walker *w);
void spring_bones_update(walker *w);
