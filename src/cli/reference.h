/* --help, --version and `gaitpad list`, made from the tables that define what they describe. */
#ifndef GAITPAD_CLI_REFERENCE_H
#define GAITPAD_CLI_REFERENCE_H

#include "cli/request.h"

bool reference_print(const request *r, failure *why);

#endif
