/* Keeps the route fresh, and says whether there are obstacles near. */
#pragma once

#include "walk/walker.h"

void lookahead_update(walker *w);
/* Lays it now, from where the root is. */
void lookahead_lay_route(walker *w);
/* The same for a body that has no pose yet. It is draped over any wall that is in its way. */
void lookahead_lay_first_route(walker *w);
