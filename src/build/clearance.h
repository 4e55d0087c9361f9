/* Whether a creature's parts leave it room to stand. */
#pragma once

#include "build/build.h"

/* Sets the build's problem if a part would hold its feet off level ground. */
void build_check_clearance(gp_build *build);
