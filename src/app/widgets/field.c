#include "app/widgets/field.h"

#include "platform/clipboard.h"
#include "text/text.h"

#include <stdio.h>
#include <string.h>

void field_begin(field *f, const char *name, const char *text, size_t capacity)
{
    snprintf(f->name, sizeof f->name, "%s", name);
    f->capacity = capacity < sizeof f->text ? capacity : sizeof f->text;
    snprintf(f->text, f->capacity, "%s", text);
    f->cursor = strlen(f->text);
    f->selected = true;
    f->entered = false;
    f->composing[0] = '\0';
}

void field_end(field *f)
{
    f->name[0] = '\0';
    f->entered = false;
}

/* In UTF-8, each byte of a character but its first is 10xxxxxx. */
static size_t previous_offset(const field *f)
{
    size_t at = f->cursor;
    while (at > 0 && utf8_continues(f->text[--at])) {
    }
    return at;
}

static size_t next_offset(const field *f)
{
    size_t at = f->cursor;
    while (f->text[at] && utf8_continues(f->text[++at])) {
    }
    return at;
}

/* Removes the selection if there is one, else the bytes between the two offsets. */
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

static void move_to(field *f, size_t offset)
{
    f->cursor = offset;
    f->selected = false;
}

void field_type(field *f, const char *text)
{
    erase(f, f->cursor, f->cursor);
    f->composing[0] = '\0';
    size_t length = strlen(f->text), added = strlen(text);
    if (length + added >= f->capacity)
        return;
    memmove(f->text + f->cursor + added, f->text + f->cursor, length - f->cursor + 1);
    memcpy(f->text + f->cursor, text, added);
    f->cursor += added;
    text_make_printable(f->text);
}

void field_compose(field *f, const char *text)
{
    if (text[0])
        erase(f, f->cursor, f->cursor);
    snprintf(f->composing, sizeof f->composing, "%s", text);
    text_make_printable(f->composing);
}

static bool shortcut(field *f, int key)
{
    if (key == 'a') {
        f->selected = true;
    } else if (key == 'c') {
        clipboard_set_text(f->text);
    } else if (key == 'v') {
        buffer pasted = {0};
        clipboard_get_text(&pasted);
        buffer_cut(&pasted, strcspn(buffer_text(&pasted), "\r\n"));
        field_type(f, buffer_text(&pasted));
        buffer_free(&pasted);
    } else {
        return false;
    }
    return true;
}

bool field_key(field *f, keystroke key)
{
    if (key.modifiers & MODIFIER_CTRL)
        return shortcut(f, key.code);
    if (f->composing[0]) /* the key is the input method's, though some systems pass it on */
        return true;
    if (key.code == KEY_ENTER)
        f->entered = true;
    else if (key.code == KEY_BACKSPACE)
        erase(f, previous_offset(f), f->cursor);
    else if (key.code == KEY_DELETE)
        erase(f, f->cursor, next_offset(f));
    else if (key.code == KEY_LEFT || key.code == KEY_HOME)
        move_to(f, key.code == KEY_HOME || f->selected ? 0 : previous_offset(f));
    else if (key.code == KEY_RIGHT || key.code == KEY_END)
        move_to(f, key.code == KEY_END || f->selected ? strlen(f->text) : next_offset(f));
    else
        return false;
    return true;
}
