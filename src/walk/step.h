/* One substep of one creature. Start reading here. */
#pragma once

#include "walk/walker.h"

void creature_step(walker *w);
