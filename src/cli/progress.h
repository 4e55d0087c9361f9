/* A bar on the terminal, for work that takes long enough to wonder about. */
#pragma once

#include <stdbool.h>

/* Starts as {0}. */
typedef struct progress {
    double due; /* in clock_seconds: when to draw it next */
    bool drawn;
} progress;

/* Call it often. Quick work shows nothing, and nor does a standard error that is no terminal. */
void progress_show(progress *p, double fraction);
/* Wipes the bar. */
void progress_end(progress *p);
