/* Lays out the spine, torso, neck, head, arms and tail, and lists every piece in drawing order. */
#ifndef GAITPAD_BUILD_PARTS_H
#define GAITPAD_BUILD_PARTS_H

#include "build/build.h"

void build_lay_out_parts(gp_build *build);

#endif
