/* What takes all the input while it is open: the menu, the help screen, the file chooser and the
 * list of unsaved work. */
#pragma once

#include "app/model/actions.h"
#include "app/panels/kept_dialog.h"
#include "app/widgets/chooser.h"

/* Starts as {0}. */
typedef struct dialogs {
    action open; /* the action that opened the one that is shown, or ACTION_NONE */
    chooser chooser;
    kept_dialog kept;
    scroll_state help_scroll;
} dialogs;

/* Closes the one that is open, and opens the one that the action asks for, if that is another. */
void dialogs_act(dialogs *d, ui *u, workspace *w, action which);
void dialogs_show(dialogs *d, ui *u, workspace *w);
