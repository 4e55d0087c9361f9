/* Everything that a key can do, in one table. The keyboard, the help screen, the menu and the
 * tooltips all read it. */
#pragma once

#include "editor/input.h"
#include "platform/events.h"

typedef enum action {
    ACTION_NONE,
    /* Held down */
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_CROUCH,
    /* The creature */
    ACTION_JUMP,
    ACTION_PUSH,
    ACTION_WANDER,
    ACTION_CLIMB,
    ACTION_PRESET,
    ACTION_PRESET_PAGE,
    ACTION_METHOD,
    ACTION_BEND,
    ACTION_LEG_OFF,
    ACTION_LEGS_ON,
    ACTION_NEXT_CREATURE,
    ACTION_RESTART,
    /* Time */
    ACTION_PAUSE,
    ACTION_FRAME_BACK,
    ACTION_FRAME_ON,
    ACTION_SECOND_BACK,
    ACTION_SECOND_ON,
    ACTION_SLOWER,
    ACTION_FASTER,
    ACTION_PASS_BACK,
    ACTION_PASS_ON,
    /* Editing */
    ACTION_FIRST_TOOL, /* add a `tool` to it */
    ACTION_LAST_TOOL = ACTION_FIRST_TOOL + TOOL_COUNT - 1,
    ACTION_ENTER,
    ACTION_BACKSPACE,
    ACTION_DELETE,
    ACTION_ESCAPE,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_GRID,
    /* The view */
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_FOLLOW,
    ACTION_SHOW_ALL,
    ACTION_OVERLAY,
    ACTION_THEME,
    ACTION_STYLE,
    ACTION_HIDE,
    ACTION_TIMINGS,
    ACTION_FULL_SCREEN,
    /* The side panel's pages, in the order of their tabs */
    ACTION_CREATURES,
    ACTION_MAKE,
    ACTION_OVERLAYS,
    ACTION_TUNE,
    ACTION_COMPARE,
    ACTION_LESSONS,
    ACTION_EXPORT,
    ACTION_LESSON_BACK,
    ACTION_LESSON_ON,
    ACTION_HELP,
    /* Files */
    ACTION_MENU,
    ACTION_NEW,
    ACTION_OPEN,
    ACTION_RECOVER,
    ACTION_KEPT_WORK,
    ACTION_SAVE,
    ACTION_SAVE_AS,
    ACTION_SAVE_TAKE,
    ACTION_SAVE_CREATURE,
    ACTION_SAVE_GROUND,
    ACTION_SCREENSHOT,
    ACTION_COPY,
    ACTION_COPY_LINK, /* only in a browser */
    ACTION_QUIT,      /* only outside one */
    ACTION_EXPORT_AS, /* the only one with no key, and so no row */
    ACTION_COUNT
} action;

/* A key with its modifiers. One without Shift also works with it, unless Shift has its own chord.
 */
typedef struct chord {
    int code, modifiers;
} chord;

enum { MAX_CHORDS = 3 };

/* A row with no `does` is a heading, and one with no action describes a use of the mouse. */
typedef struct key_row {
    action action;
    bool repeats;     /* while it is held */
    const char *keys; /* as they are shown */
    const char *does;
    chord chords[MAX_CHORDS];
} key_row;

/* A row with no `keys` ends it, and is the row of any action that this system lacks. */
extern const key_row KEY_ROWS[];
const key_row *key_row_of(action a);

/* The action of a key that went down. */
action key_action(keystroke key);
/* 1 to 9 for the keys in those positions, on any layout, and 10 for the 0 after them; else 0. */
int key_digit(keystroke key);
