/* An insect's shell: rings on a long body, and a wing case on a short, plump one. */
#pragma once

#include "draw/trunk.h"

bool has_wing_case(const figure *f);
void paint_shell(const figure *f, const trunk *t);
