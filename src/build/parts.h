/* Lays out the spine, torso, neck, head, arms and tail, and lists every piece in drawing order. */
#pragma once

#include "build/build.h"

void build_lay_out_parts(gp_build *build);
