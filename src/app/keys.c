#include "app/keys.h"

#include "base/vec.h"

// clang-format off
#define HEADING(text) {ACTION_NONE, false, text, NULL, {{0, 0}}}
#define MOUSE(gesture, does) {ACTION_NONE, false, gesture, does, {{0, 0}}}
#define ONCE(action, keys, does, ...) {ACTION_##action, false, keys, does, {__VA_ARGS__}}
#define REPEATING(action, keys, does, ...) {ACTION_##action, true, keys, does, {__VA_ARGS__}}
#define KEY(name) {SDLK_##name, 0}
#define SHIFT(name) {SDLK_##name, KEY_SHIFT}
#define CTRL(name) {SDLK_##name, KEY_CTRL}
#define CTRL_SHIFT(name) {SDLK_##name, KEY_CTRL | KEY_SHIFT}
#define TYPED(character) {character, KEY_TYPED}
// clang-format on

static const key_row ROWS[] = {
    HEADING("Move"),
    ONCE(LEFT, "← or A", "Walk left; Shift runs", KEY(LEFT), KEY(a)),
    ONCE(RIGHT, "→ or D", "Walk right; Shift runs", KEY(RIGHT), KEY(d)),
    ONCE(JUMP, "Space", "Jump", KEY(SPACE), KEY(UP), KEY(w)),
    ONCE(CROUCH, "↓ or S", "Crouch", KEY(DOWN), KEY(s)),
    ONCE(PUSH, "X", "Push; Shift from the front", KEY(x)),
    ONCE(WANDER, "Q", "Wander, or stop", KEY(q)),

    HEADING("Creature"),
    ONCE(PRESET, "1 to 9", "Switch creature", KEY(UNKNOWN)),
    ONCE(METHOD, "M", "Next method; Shift: back", KEY(m)),
    ONCE(BEND, "B", "Flip knee and ankle", KEY(b)),
    ONCE(LEG_OFF, "U", "Switch a leg off", KEY(u)),
    ONCE(LEGS_ON, "Shift+U", "Switch all legs on", SHIFT(u)),
    ONCE(NEXT_CREATURE, "Tab", "Follow the next creature", KEY(TAB)),

    HEADING("Time"),
    ONCE(PAUSE, "P", "Pause or play", KEY(p)),
    REPEATING(FRAME_BACK, "Comma", "A frame back", TYPED(',')),
    REPEATING(FRAME_ON, "Full stop", "A frame on", TYPED('.')),
    REPEATING(SECOND_BACK, "<", "A second back", TYPED('<')),
    REPEATING(SECOND_ON, ">", "A second on", TYPED('>')),
    ONCE(SLOWER, "[", "Slower", TYPED('[')),
    ONCE(FASTER, "]", "Faster", TYPED(']')),

    HEADING("Draw"),
    MOUSE("Left drag", "Draw ground"),
    MOUSE("Shift+drag", "Draw a thin line"),
    ONCE(ENTER, "Enter", "End the line (or right click)", KEY(RETURN), KEY(KP_ENTER)),
    REPEATING(BACKSPACE, "Backspace", "Drop the line's last point", KEY(BACKSPACE)),
    ONCE(DELETE, "Delete", "Delete what is selected", KEY(DELETE)),
    ONCE(ESCAPE, "Esc", "Cancel, or close", KEY(ESCAPE)),
    REPEATING(UNDO, "Ctrl+Z", "Undo", CTRL(z)),
    REPEATING(REDO, "Ctrl+Shift+Z", "Redo", CTRL_SHIFT(z), CTRL(y)),
    ONCE(GRID, "V", "Snap to the grid", KEY(v)),

    HEADING("Tools"),
    ONCE(PENCIL, "G", "Ground pencil", KEY(g)),
    ONCE(SEGMENTS, "L", "Straight segments", KEY(l)),
    ONCE(LINE, "T", "Thin line", KEY(t)),
    ONCE(SOLID, "I", "Solid", KEY(i)),
    ONCE(STAIRS, "R", "Stairs", KEY(r)),
    ONCE(ERASER, "E", "Eraser", KEY(e)),
    ONCE(POINTS, "N", "Edit points", KEY(n)),
    ONCE(CREATURE_TOOL, "K", "Pick up and add creatures", KEY(k)),
    ONCE(POSE, "J", "Drag a foot or the hip", KEY(j)),

    HEADING("View"),
    MOUSE("Right drag", "Pan; two fingers do too"),
    MOUSE("Wheel", "Zoom at the pointer"),
    REPEATING(ZOOM_IN, "+", "Zoom in", TYPED('+'), TYPED('='), CTRL(EQUALS)),
    REPEATING(ZOOM_OUT, "-", "Zoom out", TYPED('-'), CTRL(MINUS)),
    ONCE(FOLLOW, "F", "Follow the creature", KEY(f)),
    ONCE(SHOW_ALL, "Home", "Show all the ground", KEY(HOME)),
    ONCE(OVERLAY, "O", "Overlays on or off", KEY(o)),
    ONCE(THEME, "Y", "Light or dark", KEY(y)),
    ONCE(TIMINGS, "F9", "Time spent on each frame", KEY(F9)),
    ONCE(FULL_SCREEN, "F11", "Full screen", KEY(F11)),

    HEADING("Panels"),
    ONCE(CREATURES, "F2", "Creatures and ground", KEY(F2)),
    ONCE(OVERLAYS, "F3", "Overlays", KEY(F3)),
    ONCE(TUNE, "F4", "Tune every setting", KEY(F4)),
    ONCE(COMPARE, "F5", "Compare in lanes", KEY(F5)),
    ONCE(LESSONS, "F6", "Lessons", KEY(F6)),
    ONCE(EXPORT, "F7", "Export a figure or a loop", KEY(F7), CTRL(e)),
    ONCE(LESSON_BACK, "Page Up", "Previous lesson", KEY(PAGEUP)),
    ONCE(LESSON_ON, "Page Down", "Next lesson", KEY(PAGEDOWN)),
    ONCE(HELP, "F1 or ?", "Help", KEY(F1), TYPED('?')),

    HEADING("Files"),
    ONCE(MENU, "F10", "Menu", KEY(F10)),
    ONCE(OPEN, "Ctrl+O", "Open…", CTRL(o)),
    ONCE(RECOVER, "Ctrl+R", "Recover unsaved work", CTRL(r)),
    ONCE(SAVE, "Ctrl+S", "Save", CTRL(s)),
    ONCE(SAVE_AS, "Ctrl+Shift+S", "Save as…", CTRL_SHIFT(s)),
    ONCE(SAVE_TAKE, "Ctrl+T", "Save the take…", CTRL(t)),
    ONCE(SAVE_CREATURE, "Ctrl+K", "Save the creature…", CTRL(k)),
    ONCE(SAVE_GROUND, "Ctrl+G", "Export the ground…", CTRL(g)),
    ONCE(SCREENSHOT, "F12 or C", "Save a picture", KEY(F12), KEY(c)),
    ONCE(COPY, "Ctrl+C", "Copy the picture", CTRL(c)),
    ONCE(QUIT, "Ctrl+Q", "Quit", CTRL(q)),
};

int key_row_count(void) { return (int)COUNT_OF(ROWS); }

const key_row *key_row_at(int index) { return &ROWS[index]; }

const key_row *key_row_of(action a)
{
    for (size_t i = 0; i < COUNT_OF(ROWS); i++)
        if (ROWS[i].action == a)
            return &ROWS[i];
    return &ROWS[0];
}

static action action_of(SDL_Keycode key, int flags)
{
    for (size_t i = 0; key != SDLK_UNKNOWN && i < COUNT_OF(ROWS); i++)
        for (int j = 0; j < MAX_CHORDS; j++)
            if (ROWS[i].chords[j].key == key && ROWS[i].chords[j].flags == flags)
                return ROWS[i].action;
    return ACTION_NONE;
}

/* A layout with no Latin letters, such as Russian, uses the letters of the US layout. */
static SDL_Keycode latin_key(SDL_Keysym key)
{
    bool foreign = key.sym > SDLK_DELETE && !(key.sym & SDLK_SCANCODE_MASK);
    if (foreign && key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z)
        return SDLK_a + (SDL_Keycode)(key.scancode - SDL_SCANCODE_A);
    return key.sym;
}

action key_action(SDL_Keysym key)
{
    /* Alt belongs to the desktop, and AltGr types characters. */
    if (key.mod & (KMOD_ALT | KMOD_MODE))
        return ACTION_NONE;
    int flags = key_ctrl(key.mod) ? KEY_CTRL : 0;
    if (!flags && key_digit(key))
        return ACTION_PRESET;
    action shifted = key.mod & KMOD_SHIFT ? action_of(latin_key(key), flags | KEY_SHIFT) : 0;
    return shifted ? shifted : action_of(latin_key(key), flags);
}

action key_typed_action(const char *text)
{
    return text[0] && !text[1] ? action_of(text[0], KEY_TYPED) : ACTION_NONE;
}

int key_digit(SDL_Keysym key)
{
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_9)
        return (int)key.scancode - SDL_SCANCODE_1 + 1;
    if (key.scancode >= SDL_SCANCODE_KP_1 && key.scancode <= SDL_SCANCODE_KP_9)
        return (int)key.scancode - SDL_SCANCODE_KP_1 + 1;
    return 0;
}

bool key_ctrl(unsigned modifiers) { return modifiers & (KMOD_CTRL | KMOD_GUI); }
