/* Words over the scene: hints, timings, banners and toasts. */
#pragma once

#include "app/model/workspace.h"
#include "app/widgets/ui.h"

void notices_hint(ui *u, rect area, const char *text, text_align align);
/* A hint that lists the main keys. */
void notices_keys(ui *u, rect area, const document *d);
void notices_timings(ui *u, rect area, const timings *t, int creature_count);

/* The offer to recover, an export's progress and the toasts, from the top of the area down. */
void notices_banners(ui *u, rect area, workspace *w);

/* Only those from this kind on. */
void notices_toasts(ui *u, rect area, toast_kind least);
