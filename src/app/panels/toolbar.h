/* The strip along the top: the menu's button, the tools, and the side panel's tabs. */
#pragma once

#include "app/model/document.h"
#include "app/panels/action_button.h"

enum { TOOLBAR_HEIGHT = 40 };

void toolbar_show_tools(ui *u, rect *bar, const document *d, bool paused, bool menu_open);
/* `open_page` is the action that opened the side panel, or ACTION_NONE. */
void toolbar_show_tabs(ui *u, rect bar, action open_page);
