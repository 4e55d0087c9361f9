/* Keeps the route fresh, and says whether there are obstacles near. */
#pragma once

#include "walk/walker.h"

void lookahead_update(walker *w);
