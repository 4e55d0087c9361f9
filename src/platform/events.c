#include "platform/events.h"

#include "base/vec.h"

#include <SDL.h>

_Static_assert((int)SDL_NUM_SCANCODES <= SCANCODE_COUNT, "SDL's scancodes are passed on unchanged");

static int key_code(SDL_Keycode key)
{
    static const int NAMED[][2] = {
        {SDLK_LEFT, KEY_LEFT},      {SDLK_RIGHT, KEY_RIGHT},        {SDLK_UP, KEY_UP},
        {SDLK_DOWN, KEY_DOWN},      {SDLK_HOME, KEY_HOME},          {SDLK_END, KEY_END},
        {SDLK_PAGEUP, KEY_PAGE_UP}, {SDLK_PAGEDOWN, KEY_PAGE_DOWN}, {SDLK_KP_ENTER, KEY_ENTER},
        {SDLK_KP_PLUS, '+'},        {SDLK_KP_MINUS, '-'},           {SDLK_KP_PERIOD, '.'}};
    for (size_t i = 0; i < COUNT_OF(NAMED); i++)
        if (NAMED[i][0] == key)
            return NAMED[i][1];
    if (key >= SDLK_F1 && key <= SDLK_F12)
        return KEY_F1 + (key - SDLK_F1);
    return key <= KEY_LAST_CHARACTER ? key : KEY_NONE;
}

/* SDL tells what a key types only in the next event, which is left in the queue for text fields. */
static int typed_character(void)
{
    SDL_Event next;
    bool typed = SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) == 1 &&
                 next.type == SDL_TEXTINPUT;
    return typed && next.text.text[0] && !next.text.text[1] ? (unsigned char)next.text.text[0] : 0;
}

static event key_event(const SDL_KeyboardEvent *e)
{
    int held = e->keysym.mod;
    int modifiers = (held & KMOD_SHIFT ? MODIFIER_SHIFT : 0) |
                    (held & (KMOD_CTRL | KMOD_GUI) ? MODIFIER_CTRL : 0) |
                    (held & (KMOD_ALT | KMOD_MODE) ? MODIFIER_ALT : 0);
    return (event){
        .kind = EVENT_KEY,
        .down = e->state == SDL_PRESSED,
        .repeat = e->repeat,
        .key = {key_code(e->keysym.sym), (int)e->keysym.scancode, modifiers, typed_character()}};
}

static event button_event(const SDL_MouseButtonEvent *e)
{
    event_kind kind = e->button == SDL_BUTTON_LEFT     ? EVENT_LEFT_BUTTON
                      : e->button == SDL_BUTTON_MIDDLE ? EVENT_MIDDLE_BUTTON
                      : e->button == SDL_BUTTON_RIGHT  ? EVENT_RIGHT_BUTTON
                                                       : EVENT_MOUSE_MOVE;
    return (event){.kind = kind,
                   .down = e->state == SDL_PRESSED,
                   .clicks = e->clicks,
                   .position = vec(e->x, e->y)};
}

static event translate(const SDL_Event *e)
{
    switch (e->type) {
    case SDL_MOUSEMOTION:
        return (event){.kind = EVENT_MOUSE_MOVE, .position = vec(e->motion.x, e->motion.y)};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return button_event(&e->button);
    case SDL_MOUSEWHEEL:
#if SDL_VERSION_ATLEAST(2, 0, 18)
        return (event){.kind = EVENT_SCROLL, .scroll = vec(e->wheel.preciseX, e->wheel.preciseY)};
#else
        return (event){.kind = EVENT_SCROLL, .scroll = vec(e->wheel.x, e->wheel.y)};
#endif
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return key_event(&e->key);
    case SDL_TEXTINPUT:
        return (event){.kind = EVENT_TEXT, .text = e->text.text};
    case SDL_TEXTEDITING:
        return (event){.kind = EVENT_COMPOSING, .text = e->edit.text};
    case SDL_DROPFILE:
        return (event){.kind = EVENT_DROP_FILE, .text = e->drop.file};
    case SDL_WINDOWEVENT:
        if (e->window.event == SDL_WINDOWEVENT_LEAVE)
            return (event){.kind = EVENT_MOUSE_LEAVE};
        return (event){.kind = e->window.event == SDL_WINDOWEVENT_SIZE_CHANGED ? EVENT_RESIZE
                                                                               : EVENT_OTHER};
    default:
        return (event){.kind = e->type == SDL_QUIT ? EVENT_QUIT : EVENT_OTHER};
    }
}

bool events_poll(event *e)
{
    static SDL_Event last; /* owns the text of the event that was last returned */
    if (last.type == SDL_DROPFILE || last.type == SDL_DROPTEXT)
        SDL_free(last.drop.file);
    last.type = SDL_FIRSTEVENT;
    bool found = SDL_PollEvent(&last);
    *e = translate(&last);
    return found;
}

void events_wait(double seconds) { SDL_WaitEventTimeout(NULL, (int)(seconds * 1000)); }
