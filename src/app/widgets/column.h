/* Lays controls out one below another, in an area that scrolls. */
#pragma once

#include "app/widgets/ui.h"

/* Kept from frame to frame. Starts as {0}. */
typedef struct scroll_state {
    double offset, content_height;
} scroll_state;

typedef struct column {
    ui *ui;
    scroll_state *scroll;
    rect area;
    rect rest;  /* where the next row goes; its height is minus that of the rows so far */
    rect chips; /* what is left of the present row of chips */
} column;

/* The rows keep UI_PADDING from the area's sides. */
column column_begin(ui *u, rect area, scroll_state *scroll);
void column_end(column *c);
/* Scrolls just enough to show a row, from the next frame on. */
void column_reveal(column *c, rect row);

rect column_row(column *c, double height);
void column_heading(column *c, const char *text);
void column_note(column *c, const char *text);
bool column_switch(column *c, const char *label, bool on);
/* A chip is a small button. It goes beside the previous one if it fits, else on a new row. */
rect column_chip_area(column *c, const char *label);
bool column_chip(column *c, const char *label, bool chosen);

typedef struct slider_range {
    double min, max, step;
    const char *unit;
} slider_range;

/* A slider under its label and value. True if that has changed. */
bool column_slider(column *c, const char *label, double *value, slider_range range);
