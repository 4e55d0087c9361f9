/* Messages that show for a while and take no input. */
#ifndef GAITPAD_APP_TOASTS_H
#define GAITPAD_APP_TOASTS_H

#include "app/ui.h"

typedef enum toast_kind {
    TOAST_STATUS,  /* what a key just did; the next takes its place */
    TOAST_NEWS,    /* where a file went, or what an import found */
    TOAST_FAILURE, /* also goes to standard error */
    TOAST_MISTAKE, /* in a creature file; it stays until it is cleared */
    TOAST_KINDS
} toast_kind;

/* The latest of each kind. Starts as {0}. */
typedef struct toasts {
    char text[TOAST_KINDS][2 * FAILURE_SIZE];
    double until[TOAST_KINDS];
    bool fresh; /* one has come or gone since they were last drawn */
} toasts;

void toast(toasts *t, toast_kind kind, const char *format, ...) PRINTF_LIKE(3);
void toast_clear(toasts *t, toast_kind kind);

/* Removes those whose time is up. True if the window should be drawn again. */
bool toasts_changed(toasts *t, double now);
/* Stacks them down from the top of the area. */
void toasts_draw(toasts *t, ui *u, rect area);

#endif
