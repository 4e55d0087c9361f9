/* Turns the groups of a build into legs, and finds where each can usefully put its foot. */
#ifndef GAITPAD_BUILD_LEGS_H
#define GAITPAD_BUILD_LEGS_H

#include "build/build.h"

void build_lay_out_legs(gp_build *build);

#endif
