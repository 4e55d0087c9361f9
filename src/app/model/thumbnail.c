#include "app/model/thumbnail.h"

#include "platform/clock.h"

/* In seconds: the work in one frame, and the least time between two starts. */
static const double WORK_PER_FRAME = 0.004, LEAST_INTERVAL = 0.1;
/* A start copies the scene, so a large one waits this many times as long as that took. */
static const double PATIENCE = 10;

static void show(thumbnail *t, export_job *job)
{
    export_end(t->shown);
    t->shown = job;
}

bool thumbnail_update(thumbnail *t, const exporter *e, const viewport *v, const document *d)
{
    double began = clock_seconds();
    if (!t->making && !t->fresh && began >= t->next_start) {
        t->fresh = true;
        t->making = exporter_job(e, v, d, NULL, &t->why);
        if (!t->making)
            show(t, NULL);
    }
    if (!t->making)
        return !t->fresh;
    export_status status;
    do
        status = export_step(t->making, &t->why);
    while (status == EXPORT_WORKING && clock_seconds() < began + WORK_PER_FRAME);
    t->next_start = greater(t->next_start,
                            began + greater(LEAST_INTERVAL, PATIENCE * (clock_seconds() - began)));
    if (status == EXPORT_FAILED)
        export_end(t->making);
    if (status != EXPORT_WORKING) {
        show(t, status == EXPORT_DONE ? t->making : NULL);
        t->making = NULL;
    }
    return true;
}

void thumbnail_end(thumbnail *t)
{
    export_end(t->shown);
    export_end(t->making);
    *t = (thumbnail){0};
}
