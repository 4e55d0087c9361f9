/* The order of footfalls, from the number of legs and where they are. */
#ifndef GAITPAD_BUILD_PHASES_H
#define GAITPAD_BUILD_PHASES_H

#include "build/build.h"

void build_assign_phases(gp_build *build);

#endif
