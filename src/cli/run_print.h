/* The commands that print a scene as text: its terrain, its creature, or a trace of its motion. */
#pragma once

#include "cli/setup.h"

bool run_terrain(const request *r, setup *given, failure *why);
bool run_creature(const request *r, setup *given, failure *why);
bool run_trace(const request *r, setup *given, failure *why);
