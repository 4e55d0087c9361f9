/* The chosen tool's own controls, in a row under the toolbar. */
#pragma once

#include "app/widgets/ui.h"
#include "editor/editor.h"

/* They take their space from the left of the row. */
void tool_options_show(ui *u, rect *row, editor *e);
/* Ends any typing of a label's text, and keeps it. False if there was none. */
bool tool_options_keep_label_text(ui *u, editor *e);
