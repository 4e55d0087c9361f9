/* All the panels together: which are open, and where each goes. */
#pragma once

#include "app/panels/dialogs.h"
#include "app/panels/lesson_card.h"
#include "app/panels/side_panel.h"
#include "app/panels/timeline.h"

/* Starts as {0}. */
typedef struct interface {
    ui ui;
    side_panel panel;
    dialogs dialogs;
    timeline timeline;
    scroll_state import_scroll;
    lesson_card lesson;
    bool hidden; /* all but dialogs and failures, for filming the screen */
} interface;

/* How much of each side of the window the panels take from the scene. */
margins interface_margins(const interface *face, const workspace *w);
/* Draws the panels. `hint` is the editor's. Returns the action of a button that was clicked. */
action interface_show(interface *face, workspace *w, const char *hint);
/* Opens or closes what the action calls for. */
void interface_act(interface *face, workspace *w, action which);
