/* The choices that an import made, for the user to change: scale, layers and columns. */
#pragma once

#include "app/model/workspace.h"
#include "app/widgets/column.h"

enum { IMPORT_CARD_WIDTH = 250 };

/* At the top of the area, and as tall as it needs. */
void import_card_show(ui *u, rect area, scroll_state *scroll, workspace *w);
