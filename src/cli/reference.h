/* --help, --version and `gaitpad list`, made from the tables that define what they describe. */
#pragma once

#include "cli/request.h"

bool reference_print(const request *r, failure *why);
