/* The order of footfalls, from the number of legs and where they are. */
#pragma once

#include "build/build.h"

void build_assign_phases(gp_build *build);
