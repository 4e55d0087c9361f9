/* Input from the keyboard, the mouse and the desktop. */
#pragma once

#include <gaitpad/gaitpad.h>

/* A key's code is the Unicode character on it, in lower case, or else one of these. */
enum {
    KEY_NONE = 0,
    KEY_BACKSPACE = '\b',
    KEY_TAB = '\t',
    KEY_ENTER = '\r',
    KEY_ESCAPE = 0x1B,
    KEY_DELETE = 0x7F,
    KEY_LAST_CHARACTER = 0x10FFFF,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_F1
};
#define KEY_F(number) (KEY_F1 - 1 + (number))

/* A scancode is a key's position, the same on every layout, as USB numbers it. A to Z follow one
 * another, and so do 1 to 9 and 0. */
enum { SCANCODE_A = 4, SCANCODE_1 = 30, SCANCODE_KEYPAD_1 = 89, SCANCODE_COUNT = 512 };

enum { MODIFIER_SHIFT = 1, MODIFIER_CTRL = 2 /* or Cmd */, MODIFIER_ALT = 4 /* or AltGr */ };

typedef struct keystroke {
    int code, scancode, modifiers;
    int typed; /* the ASCII character that it gives on this layout, with its modifiers; or 0 */
} keystroke;

typedef enum event_kind {
    EVENT_OTHER,
    EVENT_MOUSE_MOVE,
    EVENT_LEFT_BUTTON,
    EVENT_MIDDLE_BUTTON,
    EVENT_RIGHT_BUTTON,
    EVENT_SCROLL,
    EVENT_SWIPE, /* one finger on a list, or two anywhere */
    EVENT_MOUSE_LEAVE,
    EVENT_KEY,
    EVENT_TEXT,
    EVENT_COMPOSING, /* an input method's text so far, which is not typed yet */
    EVENT_DROP_FILE,
    EVENT_RESIZE,
    EVENT_QUIT
} event_kind;

typedef struct event {
    event_kind kind;
    bool down;        /* a button or a key was pressed, not released */
    bool repeat;      /* the key is being held */
    int clicks;       /* 2 for the second press of a double click */
    gp_vec2 position; /* of a move or a button, in mouse units from the top left corner */
    gp_vec2 scroll;   /* in notches of the wheel, right and up */
    gp_vec2 moved;    /* by a swipe, in mouse units */
    double spread;    /* how many times farther apart its fingers now are */
    keystroke key;
    const char *text; /* what was typed, or the dropped path; valid until the next poll */
} event;

/* False if no event is waiting. */
bool events_poll(event *e);
/* Sleeps until an event is waiting, or the time is up. */
void events_wait(double seconds);
