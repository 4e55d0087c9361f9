/* What each command does to a simulation. */
#pragma once

#include "scene/simulation.h"

/* Any command but COMMAND_TERRAIN. One that does not apply, such as a cue for a creature that
 * was removed, does nothing. False: out of memory, or too many creatures. */
bool simulation_apply(simulation *sim, const command *cmd);
