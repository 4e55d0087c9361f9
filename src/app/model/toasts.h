/* Messages that show for a while and take no input. Like standard error, they can be written from
 * anywhere. The latest of each kind is kept. */
#pragma once

#include "text/failure.h"

typedef enum toast_kind {
    TOAST_STATUS,     /* what a key just did; the next takes its place */
    TOAST_INFO,       /* where a file went, or what an import found */
    TOAST_FAILURE,    /* also goes to standard error */
    TOAST_FILE_ERROR, /* in a creature file; it stays until it is cleared */
    TOAST_KINDS
} toast_kind;

void toast(toast_kind kind, const char *format, ...) PRINTF_LIKE(2);
void toast_failure(const failure *why);
void toast_clear(toast_kind kind);
/* "" if there is none. */
const char *toast_text(toast_kind kind);

/* Removes those whose time is up. True if one has come or gone since the last call. */
bool toasts_update(double now);
