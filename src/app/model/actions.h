/* What each action does to the workspace. */
#pragma once

#include "app/model/keys.h"
#include "app/model/workspace.h"

/* Shift reverses some actions. Those that concern the controls or the window are ignored here. */
void workspace_act(workspace *w, action which, bool shift);
