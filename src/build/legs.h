/* Turns the groups of a build into legs, and finds where each can usefully put its foot. */
#pragma once

#include "build/build.h"

void build_lay_out_legs(gp_build *build);
