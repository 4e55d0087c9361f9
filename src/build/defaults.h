/* Defaults for all that a creature file leaves out, and the reasons that a build is impossible. */
#pragma once

#include "build/build.h"

/* Fills `value` with what was given or else the default. False if the build is impossible. */
bool build_fill_values(gp_build *build);
