/* Defaults for all that a creature file leaves out, and the reasons that a build is impossible. */
#ifndef GAITPAD_BUILD_DEFAULTS_H
#define GAITPAD_BUILD_DEFAULTS_H

#include "build/build.h"

/* Fills `value` with what was given or else the default. False if the build is impossible. */
bool build_fill_values(gp_build *build);

#endif
