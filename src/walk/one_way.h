/* One-way lines hold what comes from above. To a creature that is not above one, it is not there.
 */
#pragma once

#include "walk/walker.h"

/* For a ground_view whose viewer is a walker. */
bool one_way_holds(const void *viewer, const gp_edge *line);
/* A drop is over once the body is too low for the line to hold it, or the feet have stayed up. */
void one_way_end_drop(walker *w);
