/* The side panel's page with a control for every row of the settings table. */
#ifndef GAITPAD_APP_PANELS_TUNE_PAGE_H
#define GAITPAD_APP_PANELS_TUNE_PAGE_H

#include "app/model/presets.h"
#include "app/widgets/column.h"

/* Kept from frame to frame. Starts as {0}. */
typedef struct tuning {
    char section[SETTING_KEY_SIZE]; /* the one that is unfolded */
    double drag_min, drag_max;      /* the slider's range, fixed while it is dragged */
} tuning;

void tune_page(column *c, tuning *state, document *d, presets *files, toasts *t);

#endif
