/* What each command does. One that returns false has set the failure, and printed nothing. */
#ifndef GAITPAD_CLI_VERBS_H
#define GAITPAD_CLI_VERBS_H

#include "cli/setup.h"

/* These take the scene that the command line describes. */
bool run_export(const request *r, setup *given, failure *why); /* shot, record and bake */
bool run_trace(const request *r, setup *given, failure *why);
bool run_terrain(const request *r, setup *given, failure *why);
bool run_creature(const request *r, setup *given, failure *why);
bool run_bench(const request *r, setup *given, failure *why);

/* These add to text for standard output. */
bool write_list(buffer *out, const request *r, failure *why);
void write_help(buffer *out, verb_id id);

/* Prints "gaitpad: " and the line on standard error, unless it is NULL or empty. */
void say(const char *line);

/* Where -o points; "-", standard output, if it is not given. */
const char *output_path(const request *r);

#endif
