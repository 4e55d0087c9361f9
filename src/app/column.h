/* Lays controls out one below another, in an area that scrolls. */
#ifndef GAITPAD_APP_COLUMN_H
#define GAITPAD_APP_COLUMN_H

#include "app/ui.h"

/* Kept from frame to frame. Starts as {0}. */
typedef struct scrolling {
    double offset, content_height;
} scrolling;

typedef struct column {
    ui *ui;
    scrolling *scroll;
    rect area;
    rect rest;  /* what is left below the rows so far */
    rect chips; /* what is left of the present row of chips */
} column;

/* The rows keep UI_PADDING from the area's sides. */
column column_begin(ui *u, rect area, scrolling *scroll);
void column_end(column *c);
/* Scrolls just enough to show a row, from the next frame on. */
void column_reveal(column *c, rect row);

rect column_row(column *c, double height);
void column_heading(column *c, const char *text);
void column_note(column *c, const char *text);
bool column_switch(column *c, const char *label, bool on);
/* The place for a small button, beside the last one if there is room. */
rect column_chip_area(column *c, const char *label);
bool column_chip(column *c, const char *label, bool chosen);

typedef struct scale {
    double min, max, step;
    const char *unit;
} scale;

/* A slider under its label and value. */
void column_slider(column *c, const char *label, double *value, scale range);

#endif
