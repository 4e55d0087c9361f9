/* The text of --help, made from the tables of commands and options. */
#ifndef GAITPAD_CLI_HELP_H
#define GAITPAD_CLI_HELP_H

#include "cli/options.h"
#include "text/buffer.h"

void help_write(buffer *out, verb_id id);

#endif
