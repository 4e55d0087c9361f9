/* The strip along the top: the menu's button, the tools, and the side panel's tabs. */
#pragma once

#include "app/model/document.h"
#include "app/panels/action_button.h"

enum { TOOLBAR_HEIGHT = 40 };

void toolbar_show_tools(ui *u, rect *bar, const document *d, bool paused, bool menu_open);
/* `open_page` is the action that opened the side panel, or ACTION_NONE. */
void toolbar_show_tabs(ui *u, rect bar, action open_page);
/* The chosen tool's own controls, if it has any. They take their space from the left of the row. */
void toolbar_show_options(ui *u, rect *row, editor *e);
/* Ends any typing of a label's text, and keeps it. False if there was none. */
bool toolbar_keep_label_text(ui *u, editor *e);
