/* The side panel's page for exporting a picture, an animation or a sprite sheet. */
#pragma once

#include "app/model/workspace.h"
#include "app/widgets/column.h"

void export_page(column *c, workspace *w);
void export_buttons(ui *u, rect area, workspace *w);
