/* Immediate-mode widgets: one call draws a control and says whether it was used.
 *
 * Controls need no ids, because the one being dragged is the one in which the press began. Sizes
 * are in the picture's points. */
#pragma once

#include "app/widgets/area.h"
#include "app/widgets/field.h"
#include "app/widgets/icons.h"
#include "draw/picture_text.h"
#include "draw/theme.h"
#include "platform/window.h"

enum { UI_SMALL_GAP = 4, UI_GAP = 8, UI_PADDING = 12, UI_ROW = 26, UI_CORNER = 6 };
enum { UI_MAX_CARDS = 16, UI_TIP_SIZE = 512 };

typedef struct tooltip {
    rect column; /* the list that the control is in, which it must not hide; else empty */
    rect over;   /* the control that it explains */
    char title[UI_TIP_SIZE], keys[UI_TIP_SIZE], text[UI_TIP_SIZE];
    double since; /* when the pointer came to the control */
    bool wanted;  /* in this frame */
} tooltip;

typedef struct ui {
    picture *picture;
    const theme *theme;
    double now;

    /* Set from events. Only a press on a card is reported here; any other goes to the scene. */
    gp_vec2 pointer, press_point;
    bool pointing; /* the pointer is in the window, and is not dragging in the scene */
    bool held;
    bool pressed, released; /* in this frame */
    int clicks;
    double wheel, swipe; /* in notches up, and in points down */
    bool touch;          /* the pointer is a finger, and there may be no keyboard */
    field field;

    bool blocked; /* what is being drawn lies under a dialog, and takes no input */
    rect clip;
    rect cards[UI_MAX_CARDS];
    int card_count;
    tooltip tip;
    bool field_drawn;
    bool unsettled; /* something in this frame needs another, such as a list that has grown */
    gp_vec2 caret;  /* the bottom of the active field, under its cursor */
    int command;    /* the caller's own code for what a control asked for in this frame, or 0 */
} ui;

void ui_begin(ui *u, picture *p, const theme *t, double now);
/* Draws the tooltip. True if another frame is needed, even with no input. */
bool ui_end(ui *u);

/* A phone held upright, where the panels are stacked. A desktop window is scaled down instead. */
static inline bool ui_narrow(const ui *u) { return u->picture->area.width < NARROW_WIDTH; }

/* Whether the last frame had a card at the point. */
bool ui_covers(const ui *u, gp_vec2 point);
/* Keeps the pointer's presses in this area from the scene. */
void ui_cover(ui *u, rect area);
/* A rounded box with a shadow, which does not block the pointer. */
void ui_box(ui *u, rect area);
/* A box that holds controls, and so covers the scene. */
void ui_card(ui *u, rect area);

bool ui_hovered(const ui *u, rect area);
/* The button went down in the area and is still down, or came up in this frame. */
bool ui_dragged(const ui *u, rect area);
/* Explains the area while the pointer rests on it. `keys` and `text` may be NULL. */
void ui_tip(ui *u, rect area, const char *title, const char *keys, const char *text);

typedef enum text_role { TEXT_PLAIN, TEXT_FAINT, TEXT_KEY, TEXT_STRONG, TEXT_TITLE } text_role;

text_style ui_style(const ui *u, text_role role);
double ui_text_width(const ui *u, const char *text, text_role role);
/* In whole points, when it is wrapped to the width. */
double ui_text_height(const ui *u, double width, const char *text, text_role role);
/* One line in the middle of the area's height, cut short if it is too wide. */
void ui_label(ui *u, rect area, const char *text, text_role role, text_align align);

typedef struct button {
    const char *label; /* NULL for an icon alone */
    const char *icon;  /* NULL for a label alone */
    bool chosen, disabled;
    bool flat; /* no background until the pointer is on it */
} button;

double ui_button_width(const ui *u, button b);
bool ui_button(ui *u, rect area, button b);
bool ui_close_button(ui *u, rect area);
/* A row of a list or a menu, with a faint note at its right. */
bool ui_item(ui *u, rect area, button b, const char *note);
/* A label with a switch at its right. True if it was flipped. */
bool ui_switch(ui *u, rect area, const char *label, bool on);
/* `fraction` runs from 0 to 1; NaN shows no knob. True while it is dragged. */
bool ui_slider(ui *u, rect area, double *fraction);
void ui_progress(ui *u, rect area, double fraction);
/* A line of text, which a click lets the user edit. True once, when they have changed it and
 * pressed Enter or clicked elsewhere. The name tells it from other fields. */
bool ui_field(ui *u, rect area, const char *name, char *text, size_t size, const char *placeholder);
/* Draws the field that has the keyboard, for a caller that deals with Enter itself. */
void ui_active_field(ui *u, rect area);
