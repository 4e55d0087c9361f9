/* Poses set by hand. While anything is pinned the creature does not move. A NULL place lets go. */
#pragma once

#include <gaitpad/gaitpad.h>

/* The ankle reaches for the place. */
gp_result creature_pin_foot(gp_world *world, gp_creature_id id, int leg, const gp_vec2 *place);
/* Holds the root there, with the feet left where they are. */
gp_result creature_pin_root(gp_world *world, gp_creature_id id, const gp_vec2 *place);
