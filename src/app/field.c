#include "app/field.h"

#include "app/keys.h"
#include "text/text.h"

#include <stdio.h>
#include <string.h>

void field_begin(field *f, const char *name, const char *text, size_t room)
{
    snprintf(f->name, sizeof f->name, "%s", name);
    f->room = room < sizeof f->text ? room : sizeof f->text;
    snprintf(f->text, f->room, "%s", text);
    f->cursor = strlen(f->text);
    f->selected = true;
    f->entered = false;
}

void field_end(field *f)
{
    f->name[0] = '\0';
    f->entered = false;
}

static bool continues_character(char byte) { return ((unsigned char)byte & 0xC0) == 0x80; }

static size_t place_before(const field *f)
{
    size_t at = f->cursor;
    while (at > 0 && continues_character(f->text[--at])) {
    }
    return at;
}

static size_t place_after(const field *f)
{
    size_t at = f->cursor;
    while (f->text[at] && continues_character(f->text[++at])) {
    }
    return at;
}

/* Removes the selection if there is one, else the bytes between the two places. */
static void erase(field *f, size_t from, size_t to)
{
    size_t length = strlen(f->text);
    if (f->selected) {
        from = 0;
        to = length;
    }
    memmove(f->text + from, f->text + to, length - to + 1);
    f->cursor = from;
    f->selected = false;
}

static void move_to(field *f, size_t place)
{
    f->cursor = place;
    f->selected = false;
}

void field_type(field *f, const char *text)
{
    erase(f, f->cursor, f->cursor);
    size_t length = strlen(f->text), added = strlen(text);
    if (length + added >= f->room)
        return;
    memmove(f->text + f->cursor + added, f->text + f->cursor, length - f->cursor + 1);
    memcpy(f->text + f->cursor, text, added);
    f->cursor += added;
    text_make_printable(f->text);
}

static bool shortcut(field *f, SDL_Keycode key)
{
    if (key == SDLK_a) {
        f->selected = true;
    } else if (key == SDLK_c) {
        SDL_SetClipboardText(f->text);
    } else if (key == SDLK_v) {
        char *pasted = SDL_GetClipboardText();
        pasted[strcspn(pasted, "\r\n")] = '\0';
        field_type(f, pasted);
        SDL_free(pasted);
    } else {
        return false;
    }
    return true;
}

bool field_key(field *f, SDL_Keysym key)
{
    if (key_ctrl(key.mod))
        return shortcut(f, key.sym);
    switch (key.sym) {
    case SDLK_RETURN:
    case SDLK_KP_ENTER:
        f->entered = true;
        return true;
    case SDLK_BACKSPACE:
        erase(f, place_before(f), f->cursor);
        return true;
    case SDLK_DELETE:
        erase(f, f->cursor, place_after(f));
        return true;
    case SDLK_LEFT:
        move_to(f, f->selected ? 0 : place_before(f));
        return true;
    case SDLK_RIGHT:
        move_to(f, f->selected ? strlen(f->text) : place_after(f));
        return true;
    case SDLK_HOME:
        move_to(f, 0);
        return true;
    case SDLK_END:
        move_to(f, strlen(f->text));
        return true;
    default:
        return false;
    }
}
