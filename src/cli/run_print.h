/* The commands that need a scene's parts and not its motion: `terrain`, `creature` and `bench`. */
#ifndef GAITPAD_CLI_RUN_PRINT_H
#define GAITPAD_CLI_RUN_PRINT_H

#include "cli/setup.h"

bool run_terrain(const request *r, setup *given, failure *why);
bool run_creature(const request *r, setup *given, failure *why);
bool run_bench(const request *r, setup *given, failure *why);

#endif
