/* The panel at the right, and its three shortest pages. */
#pragma once

#include "app/model/actions.h"
#include "app/widgets/column.h"

enum { SIDE_PANEL_WIDTH = 300, SIDE_PAGE_COUNT = ACTION_EXPORT - ACTION_CREATURES + 1 };

typedef struct side_page {
    const char *title, *icon;
    void (*rows)(column *c, workspace *w);
    void (*buttons)(ui *u, rect area, workspace *w); /* below the rows, not scrolled; or NULL */
    void (*top)(ui *u, rect *area, workspace *w);    /* above them; it cuts off its own space */
} side_page;

/* In the order of their actions. */
extern const side_page SIDE_PAGES[SIDE_PAGE_COUNT];

/* Starts as {0}. */
typedef struct side_panel {
    action page; /* the action that opened it, or ACTION_NONE while it is closed */
    scroll_state scrolls[SIDE_PAGE_COUNT];
} side_panel;

/* Opens the page, or closes it if it is open. */
void side_panel_toggle(side_panel *s, action page, workspace *w);
void side_panel_show(side_panel *s, ui *u, rect area, workspace *w);
