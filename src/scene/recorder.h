/* Writing a history. */
#ifndef GAITPAD_SCENE_RECORDER_H
#define GAITPAD_SCENE_RECORDER_H

#include "scene/cast.h"
#include "scene/history.h"

/* A sample is measured against the two poses before it, so recording starts this much earlier. */
enum { HISTORY_LEAD_TICKS = HISTORY_TICKS + 2 };

history *history_create(void);
void history_destroy(history *h);

/* Forgets everything, to follow this creature from this tick on. */
void history_restart(history *h, int creature, int64_t tick);
bool history_is_of(const history *h, int creature, int64_t tick);

/* Call these around each tick of the cast. False: out of memory. */
void history_watch(history *h, const cast *c, int lane);
bool history_record(history *h, const cast *c, int lane);

#endif
