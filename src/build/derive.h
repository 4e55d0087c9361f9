/* Works out a build's anatomy: the sizes and limits that the stepping rules read. */
#pragma once

#include "build/build.h"

/* Fills in all but `given` and the groups' given values. */
void build_derive(gp_build *build);
