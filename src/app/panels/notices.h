/* Small messages over the scene. Those that are given a pointer to an area take their space from
 * its top. */
#ifndef GAITPAD_APP_PANELS_NOTICES_H
#define GAITPAD_APP_PANELS_NOTICES_H

#include "app/model/exporter.h"
#include "app/widgets/ui.h"

/* The seconds that each part of a frame takes, smoothed. */
typedef struct timings {
    bool shown;
    double stepping, drawing, presenting, frame;
} timings;

void notices_hint(ui *u, rect area, const char *text, text_align align);
/* A hint that lists the main keys. */
void notices_keys(ui *u, rect area, const document *d);
void notices_timings(ui *u, rect area, const timings *t, int creature_count);
void notices_recovery(ui *u, rect *area, workspace *w);
void notices_export(ui *u, rect *area, exporter *e, toasts *t);
void notices_toasts(ui *u, rect *area, toasts *t);

#endif
