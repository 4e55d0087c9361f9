/* One-way lines hold what comes from above. To a creature that is not above one, it is not there.
 */
#pragma once

#include <gaitpad/gaitpad.h>

/* For a ground_view whose viewer is a walker. */
bool one_way_holds(const void *viewer, const gp_edge *line);
