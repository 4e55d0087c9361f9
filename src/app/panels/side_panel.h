/* The panel at the right, and its three shortest pages: overlays, compare and lessons. */
#ifndef GAITPAD_APP_PANELS_SIDE_PANEL_H
#define GAITPAD_APP_PANELS_SIDE_PANEL_H

#include "app/panels/file_dialog.h"
#include "app/panels/tune_page.h"

enum { SIDE_PANEL_WIDTH = 300, SIDE_PANEL_PAGES = ACTION_EXPORT - ACTION_CREATURES + 1 };

extern const char *const SIDE_PANEL_TITLES[SIDE_PANEL_PAGES];

/* Starts as {0}. */
typedef struct side_panel {
    action page; /* the action that opened it, or ACTION_NONE while it is closed */
    scroll_state scrolls[SIDE_PANEL_PAGES];
    catalog terrains;
    tuning tuning;
} side_panel;

/* Opens the page, or closes it if it is open. */
void side_panel_toggle(side_panel *s, action page, presets *p);
void side_panel_show(side_panel *s, ui *u, rect area, model *m, file_dialog *dialog,
                     bool *timings_shown);

#endif
