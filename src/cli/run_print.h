/* The commands that print a scene as text: its terrain, its creature, or a trace of its motion. */
#ifndef GAITPAD_CLI_RUN_PRINT_H
#define GAITPAD_CLI_RUN_PRINT_H

#include "cli/setup.h"

bool run_terrain(const request *r, setup *given, failure *why);
bool run_creature(const request *r, setup *given, failure *why);
bool run_trace(const request *r, setup *given, failure *why);

#endif
