/* The side panel's page for comparing methods, creatures and settings in lanes. */
#pragma once

#include "app/model/workspace.h"
#include "app/widgets/column.h"

void compare_page(column *c, workspace *w);
void compare_buttons(ui *u, rect area, workspace *w);
