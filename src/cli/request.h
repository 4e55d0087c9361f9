/* A command line, parsed into its command and its arguments. */
#pragma once

#include "cli/options.h"
#include "text/failure.h"

typedef struct argument {
    option_id id;
    const char *text; /* its value; "" if it takes none */
    double number;    /* of a VALUE_NUMBER or VALUE_WHOLE */
} argument;

typedef struct request {
    verb_id verb;
    argument *arguments; /* in the order given */
    int count;
    argument *last[OPTION_FILE + 1]; /* of each option, or NULL */
} request;

/* False for wrong usage, or with no `arguments` if memory ran out. Free those either way. */
bool request_parse(request *r, int argc, char **argv, failure *why);
/* Fills in each argument's number, and checks its range. */
bool request_read_numbers(request *r, failure *why);

/* Of an option that is given twice, the later counts. NULL if it is not given. */
const char *request_text(const request *r, option_id id);
double request_number(const request *r, option_id id, double otherwise);
static inline bool request_has(const request *r, option_id id) { return r->last[id]; }

/* Reads up to `max_count` finite numbers with one of the separators between. Returns how many there
 * were, or 0 if the text holds anything else. */
int numbers_read(const char *text, const char *separators, double *numbers, int max_count);

/* Says "--NAME TEXT: " and what would be right. */
void option_failure(failure *why, option_id id, const char *text, const char *format, ...)
    PRINTF_LIKE(4);

#define BAD_OPTION(...) (option_failure(__VA_ARGS__), false)
#define OUT_OF_MEMORY(why) FAIL(why, NULL, 0, "there is not enough memory for the scene")
