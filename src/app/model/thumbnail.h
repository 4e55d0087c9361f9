/* The Export page's preview. The export itself makes it, as a job that saves nothing, so it cannot
 * differ from what is saved. */
#pragma once

#include "app/model/exporter.h"

/* Starts as {0}. */
typedef struct thumbnail {
    export_job *shown, *making; /* either may be NULL */
    failure why;                /* nothing is shown */
    bool fresh;                 /* clear it when the scene or a choice may have changed */
    double next_start;          /* in clock_seconds */
} thumbnail;

/* Does a little of the work. True while there is more to do. */
bool thumbnail_update(thumbnail *t, const exporter *e, const viewport *v, const document *d);
void thumbnail_end(thumbnail *t);
