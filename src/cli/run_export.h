/* `gaitpad shot`, `record` and `bake`. */
#ifndef GAITPAD_CLI_RUN_EXPORT_H
#define GAITPAD_CLI_RUN_EXPORT_H

#include "cli/setup.h"

bool run_export(const request *r, setup *given, failure *why);

#endif
