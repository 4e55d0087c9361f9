/* A command line, taken apart. */
#ifndef GAITPAD_CLI_REQUEST_H
#define GAITPAD_CLI_REQUEST_H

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
} request;

/* Returns an exit status: STATUS_DONE if all is well. Free the request whatever it returns. */
int request_parse(request *r, int argc, char **argv, failure *why);
void request_free(request *r);

/* Of an option that is given twice, the later counts. NULL if it is not given. */
const char *request_text(const request *r, option_id id);
double request_number(const request *r, option_id id, double otherwise);
static inline bool request_has(const request *r, option_id id) { return request_text(r, id); }

/* Reads up to `most` finite numbers with one of the separators between. Returns how many there
 * were, or 0 if the text holds anything else. */
int numbers_read(const char *text, const char *separators, double *numbers, int most);

/* Says "--NAME TEXT: " and what would be right. */
void option_failure(failure *why, option_id id, const char *text, const char *format, ...)
    PRINTF_LIKE(4);

#define BAD_OPTION(...) (option_failure(__VA_ARGS__), false)

#endif
