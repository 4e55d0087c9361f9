/* The side panel's page for exporting a picture, an animation or a sprite sheet. */
#pragma once

#include "app/model/workspace.h"
#include "app/widgets/column.h"

/* Takes its space from the top of the area. */
void export_page_preview(ui *u, rect *area, workspace *w);
/* Marks on the scene the part that will be saved. */
void export_page_frame(ui *u, const workspace *w);
void export_page(column *c, workspace *w);
void export_buttons(ui *u, rect area, workspace *w);
