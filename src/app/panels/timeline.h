/* The strip along the bottom for rewinding and slow motion. */
#pragma once

#include "app/model/playback.h"
#include "app/widgets/ui.h"

enum { TIMELINE_HEIGHT = 40 };

typedef struct timeline {
    double from, to; /* the seconds at the track's ends, fixed while it is dragged */
    bool in_use;     /* the pointer is on it, so it must not vanish */
} timeline;

/* It is hidden during ordinary play. */
bool timeline_wanted(const timeline *t, const playback *p, const scene *s);
void timeline_show(timeline *t, ui *u, rect area, playback *p, document *d);
