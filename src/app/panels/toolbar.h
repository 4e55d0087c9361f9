/* The strip along the top: the menu's button, the tools, and the side panel's tabs. */
#pragma once

#include "app/model/document.h"
#include "app/panels/action_button.h"

enum { TOOLBAR_HEIGHT = 40, NARROW_TOOLBAR_HEIGHT = 88 };

void toolbar_show_tools(ui *u, rect *bar, const document *d, bool paused, bool menu_open);
/* `open_page` is the action that opened the side panel, or ACTION_NONE. */
void toolbar_show_tabs(ui *u, rect bar, action open_page);
/* Both of those, in the two rows of a narrow window. */
void toolbar_show_narrow(ui *u, rect bar, const document *d, bool paused, action open_page);
