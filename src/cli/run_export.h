/* `gaitpad shot`, `record` and `bake`. */
#pragma once

#include "cli/setup.h"

bool run_export(const request *r, setup *given, failure *why);
