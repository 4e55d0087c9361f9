/* The side panel's page with a control for every row of the settings table. */
#pragma once

#include "app/model/workspace.h"
#include "app/widgets/column.h"

void tune_page(column *c, workspace *w);
/* The control of one setting, under another name. */
void tune_setting(column *c, workspace *w, const char *key, const char *name);
void tune_buttons(ui *u, rect area, workspace *w);
