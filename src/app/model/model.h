/* All the window's state apart from its controls, and what each action does to it. */
#ifndef GAITPAD_APP_MODEL_MODEL_H
#define GAITPAD_APP_MODEL_MODEL_H

#include "app/model/exporter.h"
#include "app/model/keys.h"
#include "app/model/lessons.h"
#include "app/model/presets.h"

typedef struct model {
    workspace workspace;
    presets presets;
    lessons lessons;
    exporter exporter;
    overlay_set hidden_overlays; /* what ACTION_OVERLAY brings back */
} model;

/* Shift reverses some actions. Those that concern the controls or the window are ignored here. */
void model_act(model *m, action which, bool shift);

#endif
