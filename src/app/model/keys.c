#include "app/model/keys.h"

#include "platform/browser.h"
#include "text/text.h"

#include <stddef.h>

// clang-format off
#define HEADING(text) {ACTION_NONE, false, text, NULL, {{0}}}
#define MOUSE(gesture, does) {ACTION_NONE, false, gesture, does, {{0}}}
#define ONCE(action, keys, does, ...) {ACTION_##action, false, keys, does, {__VA_ARGS__}}
#define REPEATING(action, keys, does, ...) {ACTION_##action, true, keys, does, {__VA_ARGS__}}
#define TOOL(tool, keys, does, chord) {ACTION_FIRST_TOOL + TOOL_##tool, false, keys, does, {chord}}
#define KEY(code) {code, 0}
#define SHIFT(code) {code, MODIFIER_SHIFT}
#define CTRL(code) {code, MODIFIER_CTRL}
#define CTRL_SHIFT(code) {code, MODIFIER_CTRL | MODIFIER_SHIFT}
/* A browser keeps a few shortcuts from its pages. */
#if IN_BROWSER
#define RESERVED(action, key, does, code) ONCE(action, "Alt+" key, does, {code, MODIFIER_ALT})
#else
#define RESERVED(action, key, does, code) ONCE(action, "Ctrl+" key, does, CTRL(code))
#endif
// clang-format on

/* Punctuation goes by what is typed. Its second chord is where a US keyboard has it, for layouts
 * that cannot type it. */
const key_row KEY_ROWS[] = {
    HEADING("Move"),
    ONCE(LEFT, "← or A", "Walk left; Shift runs", KEY(KEY_LEFT), KEY('a')),
    ONCE(RIGHT, "→ or D", "Walk right; Shift runs", KEY(KEY_RIGHT), KEY('d')),
    ONCE(JUMP, "Space", "Jump", KEY(' '), KEY(KEY_UP), KEY('w')),
    ONCE(CROUCH, "↓ or S", "Crouch, or drop through", KEY(KEY_DOWN), KEY('s')),
    ONCE(CLIMB, "H", "Climb, or let go", KEY('h')),
    ONCE(PUSH, "X", "Push; Shift from the front", KEY('x')),
    ONCE(WANDER, "Q", "Wander, or stop", KEY('q')),

    HEADING("Creature"),
    ONCE(PRESET, "1 to 9", "Switch creature", KEY(KEY_NONE)),
    ONCE(PRESET_PAGE, "0", "Next page of creatures", KEY(KEY_NONE)),
    ONCE(METHOD, "M", "Next method; Shift: back", KEY('m')),
    ONCE(BEND, "B", "Flip knee and ankle", KEY('b')),
    ONCE(LEG_OFF, "U", "Switch a leg off", KEY('u')),
    ONCE(LEGS_ON, "Shift+U", "Switch all legs on", SHIFT('u')),
    ONCE(NEXT_CREATURE, "Tab", "Follow the next creature", KEY(KEY_TAB)),
    ONCE(RESTART, "Shift+R", "Restart, keeping the drawing", SHIFT('r')),

    HEADING("Time"),
    ONCE(PAUSE, "P", "Pause or play", KEY('p')),
    REPEATING(FRAME_BACK, "Comma", "A frame back", KEY(',')),
    REPEATING(FRAME_ON, "Full stop", "A frame on", KEY('.')),
    REPEATING(SECOND_BACK, "<", "A second back", KEY('<'), SHIFT(',')),
    REPEATING(SECOND_ON, ">", "A second on", KEY('>'), SHIFT('.')),
    ONCE(SLOWER, "[", "Slower", KEY('[')),
    ONCE(FASTER, "]", "Faster", KEY(']')),
    REPEATING(PASS_ON, "Shift+F", "FABRIK: a half-pass on", SHIFT('f')),
    REPEATING(PASS_BACK, "Shift+B", "FABRIK: a half-pass back", SHIFT('b')),

    HEADING("Draw"),
    MOUSE("Left drag", "Draw ground"),
    MOUSE("Shift+drag", "Draw a thin line"),
    ONCE(ENTER, "Enter", "End the line (or right click)", KEY(KEY_ENTER)),
    REPEATING(BACKSPACE, "Backspace", "Drop the line's last point", KEY(KEY_BACKSPACE)),
    ONCE(DELETE, "Delete", "Delete what is selected", KEY(KEY_DELETE)),
    ONCE(ESCAPE, "Esc", "Cancel, or close", KEY(KEY_ESCAPE)),
    REPEATING(UNDO, "Ctrl+Z", "Undo", CTRL('z')),
    REPEATING(REDO, "Ctrl+Shift+Z", "Redo", CTRL_SHIFT('z'), CTRL('y')),
    ONCE(GRID, "V", "Snap to the grid", KEY('v')),

    HEADING("Tools"),
    TOOL(PENCIL, "G", "Ground pencil", KEY('g')),
    TOOL(SEGMENTS, "L", "Straight segments", KEY('l')),
    TOOL(LINE, "T", "Thin line", KEY('t')),
    TOOL(SOLID, "I", "Solid", KEY('i')),
    TOOL(STAIRS, "R", "Stairs", KEY('r')),
    TOOL(ERASER, "E", "Eraser", KEY('e')),
    TOOL(POINTS, "N", "Edit points", KEY('n')),
    TOOL(MOTION, "Shift+N", "Make a shape move", SHIFT('n')),
    TOOL(CREATURE, "K", "Pick up and add creatures", KEY('k')),
    TOOL(POSE, "J", "Drag a foot or the hip", KEY('j')),
    TOOL(BODY, "Shift+J", "Reshape the creature", SHIFT('j')),
    TOOL(LABEL, "Z", "Labels, arrows and a title", KEY('z')),

    HEADING("View"),
    MOUSE("Right drag", "Pan; two fingers do too"),
    MOUSE("Wheel", "Zoom at the pointer"),
    REPEATING(ZOOM_IN, "+", "Zoom in", KEY('+'), KEY('='), CTRL('=')),
    REPEATING(ZOOM_OUT, "-", "Zoom out", KEY('-'), CTRL('-')),
    ONCE(FOLLOW, "F", "Follow the creature", KEY('f')),
    ONCE(SHOW_ALL, "Home", "Show all the ground", KEY(KEY_HOME)),
    ONCE(OVERLAY, "O", "Overlays on or off", KEY('o')),
    ONCE(THEME, "Y", "Light or dark", KEY('y')),
    ONCE(STYLE, "Shift+Y", "Skin or diagram", SHIFT('y')),
    ONCE(HIDE, "F8", "Hide the interface", KEY(KEY_F(8))),
    ONCE(TIMINGS, "F9", "Time spent on each frame", KEY(KEY_F(9))),
    ONCE(FULL_SCREEN, "F11", "Full screen", KEY(KEY_F(11))),

    HEADING("Panels"),
    ONCE(CREATURES, "F2", "Creatures and ground", KEY(KEY_F(2))),
    ONCE(MAKE, "Shift+K", "Make a creature", SHIFT('k')),
    ONCE(OVERLAYS, "F3", "Overlays", KEY(KEY_F(3))),
    ONCE(TUNE, "F4", "Tune every setting", KEY(KEY_F(4))),
    ONCE(COMPARE, "F5", "Compare in lanes", KEY(KEY_F(5))),
    ONCE(LESSONS, "F6", "Lessons", KEY(KEY_F(6))),
    ONCE(EXPORT, "F7", "Export a figure or a clip", KEY(KEY_F(7)), CTRL('e')),
    ONCE(LESSON_BACK, "Page Up", "Previous lesson", KEY(KEY_PAGE_UP)),
    ONCE(LESSON_ON, "Page Down", "Next lesson", KEY(KEY_PAGE_DOWN)),
    ONCE(HELP, "F1 or ?", "Help", KEY(KEY_F(1)), KEY('?'), SHIFT('/')),

    HEADING("Files"),
    ONCE(MENU, "F10", "Menu", KEY(KEY_F(10))),
    RESERVED(NEW, "N", "New", 'n'),
    ONCE(OPEN, "Ctrl+O", "Open…", CTRL('o')),
    ONCE(RECOVER, "Ctrl+R", "Recover unsaved work", CTRL('r')),
    ONCE(KEPT_WORK, "Ctrl+Shift+R", "List unsaved work…", CTRL_SHIFT('r')),
    ONCE(SAVE, "Ctrl+S", "Save", CTRL('s')),
    ONCE(SAVE_AS, "Ctrl+Shift+S", "Save as…", CTRL_SHIFT('s')),
    RESERVED(SAVE_TAKE, "T", "Save the take…", 't'),
    ONCE(SAVE_CREATURE, "Ctrl+K", "Save the creature…", CTRL('k')),
    ONCE(SAVE_GROUND, "Ctrl+G", "Export the ground…", CTRL('g')),
    ONCE(SCREENSHOT, "F12 or C", "Save a picture", KEY(KEY_F(12)), KEY('c')),
    ONCE(COPY, "Ctrl+C", "Copy the picture", CTRL('c')),
#if IN_BROWSER
    ONCE(COPY_LINK, "Shift+C", "Copy link", SHIFT('c')),
#else
    ONCE(QUIT, "Ctrl+Q", "Quit", CTRL('q')),
#endif
    HEADING(NULL),
};

const key_row *key_row_of(action a)
{
    const key_row *row = KEY_ROWS;
    while (row->keys && row->action != a)
        row++;
    return row;
}

static action action_of(int code, int modifiers)
{
    for (const key_row *row = KEY_ROWS; code != KEY_NONE && row->keys; row++)
        for (const chord *c = row->chords; c < row->chords + MAX_CHORDS; c++)
            if (c->code == code && c->modifiers == modifiers)
                return row->action;
    return ACTION_NONE;
}

/* A layout with no Latin letters, such as Russian, uses the keys of the US layout. */
static int latin_code(keystroke key)
{
    /* By scancode from A on, with a space for each key that is left as it is. */
    static const char US[] = "abcdefghijklmnopqrstuvwxyz                 []     ,.";
    bool beyond_ascii = key.code > KEY_DELETE && key.code <= KEY_LAST_CHARACTER;
    size_t place = (size_t)(key.scancode - SCANCODE_A);
    return beyond_ascii && place < sizeof US - 1 && US[place] != ' ' ? US[place] : key.code;
}

action key_action(keystroke key)
{
    /* A key of the top row is a digit by its place, whatever it types, until it is modified. */
    bool digit = key_digit(key) && !(key.modifiers & (MODIFIER_CTRL | MODIFIER_ALT));
    bool punctuation = key.typed > ' ' && !text_is_letter((char)key.typed) &&
                       !(key.modifiers & MODIFIER_CTRL) && (!digit || key.modifiers);
    if (punctuation && action_of(key.typed, 0))
        return action_of(key.typed, 0);
    if (digit)
        return key_digit(key) == 10 ? ACTION_PRESET_PAGE : ACTION_PRESET;
    action exact = action_of(latin_code(key), key.modifiers);
    return exact ? exact : action_of(latin_code(key), key.modifiers & ~MODIFIER_SHIFT);
}

int key_digit(keystroke key)
{
    int digit =
        1 + key.scancode - (key.scancode < SCANCODE_KEYPAD_1 ? SCANCODE_1 : SCANCODE_KEYPAD_1);
    return digit >= 1 && digit <= 10 ? digit : 0;
}
