/* `gaitpad trace`: the focused creature's motion, frame by frame, as JSON Lines or CSV. */
#ifndef GAITPAD_CLI_RUN_TRACE_H
#define GAITPAD_CLI_RUN_TRACE_H

#include "cli/setup.h"

bool run_trace(const request *r, setup *given, failure *why);

#endif
