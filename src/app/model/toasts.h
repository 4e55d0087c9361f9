/* Messages that show for a while and take no input. */
#ifndef GAITPAD_APP_MODEL_TOASTS_H
#define GAITPAD_APP_MODEL_TOASTS_H

#include "text/failure.h"

typedef enum toast_kind {
    TOAST_STATUS,     /* what a key just did; the next takes its place */
    TOAST_INFO,       /* where a file went, or what an import found */
    TOAST_FAILURE,    /* also goes to standard error */
    TOAST_FILE_ERROR, /* in a creature file; it stays until it is cleared */
    TOAST_KINDS
} toast_kind;

/* The latest of each kind. Starts as {0}. */
typedef struct toasts {
    char text[TOAST_KINDS][2 * FAILURE_SIZE];
    double until[TOAST_KINDS];
    bool changed; /* one has come or gone since they were last drawn */
} toasts;

void toast(toasts *t, toast_kind kind, const char *format, ...) PRINTF_LIKE(3);
void toast_failure(toasts *t, const failure *why);
void toast_clear(toasts *t, toast_kind kind);

/* Removes those whose time is up. */
void toasts_expire(toasts *t, double now);

#endif
