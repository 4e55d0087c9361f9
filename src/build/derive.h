/* Works out a build's anatomy: the sizes and limits that the stepping rules read. */
#ifndef GAITPAD_BUILD_DERIVE_H
#define GAITPAD_BUILD_DERIVE_H

#include "build/build.h"

/* Fills in all but `given` and the groups' given values. */
void build_derive(gp_build *build);

#endif
