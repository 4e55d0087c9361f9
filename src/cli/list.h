/* `gaitpad list`: every name that an option takes, from the tables that define them. */
#ifndef GAITPAD_CLI_LIST_H
#define GAITPAD_CLI_LIST_H

#include "cli/request.h"
#include "text/buffer.h"

bool list_write(buffer *out, const request *r, failure *why);

#endif
