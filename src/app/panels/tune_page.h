/* The side panel's page with a control for every row of the settings table. */
#ifndef GAITPAD_APP_PANELS_TUNE_PAGE_H
#define GAITPAD_APP_PANELS_TUNE_PAGE_H

#include "app/model/workspace.h"
#include "app/widgets/column.h"

void tune_page(column *c, workspace *w);
void tune_buttons(ui *u, rect area, workspace *w);

#endif
