/* A button for one of the key table's actions. The action is left in ui.command, to be done once
 * all the controls are drawn, so a panel needs no access to what the action changes. */
#pragma once

#include "app/model/keys.h"
#include "app/widgets/ui.h"

/* Its tooltip names the action and its keys. */
static inline void action_button(ui *u, rect area, button b, action which)
{
    ui_tip(u, area, key_row_of(which)->does, key_row_of(which)->keys, NULL);
    if (ui_button(u, area, b))
        u->command = (int)which;
}
