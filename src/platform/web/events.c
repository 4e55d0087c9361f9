#include "platform/web/events.h"

#include "base/array.h"
#include "base/vec.h"
#include "base/word.h"
#include "text/text.h"

#include <stdlib.h>
#include <string.h>

/* ---- The queue ---- */

static struct {
    event *items;
    size_t count, capacity, next;
} queue;

void events_push(event e)
{
    char *text = strdup(e.text ? e.text : "");
    e.text = text;
    if (!text || !ARRAY_APPEND(queue.items, queue.count, queue.capacity, e))
        free(text);
}

bool events_waiting(void) { return queue.next < queue.count; }

bool events_poll(event *e)
{
    if (events_waiting()) {
        *e = queue.items[queue.next++];
        return true;
    }
    for (size_t i = 0; i < queue.count; i++)
        free((char *)queue.items[i].text);
    queue.count = queue.next = 0;
    return false;
}

/* A page must not wait. */
void events_wait(double seconds) { (void)seconds; }

/* ---- Keys ---- */

typedef struct named_number {
    const char *name;
    int number;
} named_number;

static const named_number KEYS[] = {
    {"Backspace", KEY_BACKSPACE}, {"Tab", KEY_TAB},       {"Enter", KEY_ENTER},
    {"Escape", KEY_ESCAPE},       {"Delete", KEY_DELETE}, {"ArrowLeft", KEY_LEFT},
    {"ArrowRight", KEY_RIGHT},    {"ArrowUp", KEY_UP},    {"ArrowDown", KEY_DOWN},
    {"Home", KEY_HOME},           {"End", KEY_END},       {"PageUp", KEY_PAGE_UP},
    {"PageDown", KEY_PAGE_DOWN},  {NULL, KEY_NONE}};

/* Besides letters and digits, only keys that may be held or that stand in for Latin ones matter. */
static const named_number PLACES[] = {{"Digit0", 39},       {"Numpad0", 98},    {"BracketLeft", 47},
                                      {"BracketRight", 48}, {"Semicolon", 51},  {"Comma", 54},
                                      {"Period", 55},       {"ArrowRight", 79}, {"ArrowLeft", 80},
                                      {"ArrowDown", 81},    {NULL, 0}};

static int number_named(const named_number *table, const char *name)
{
    while (table->name && strcmp(table->name, name) != 0)
        table++;
    return table->number;
}

static int scancode_of(const char *code)
{
    const struct {
        const char *prefix;
        char first, last;
        int scancode;
    } runs[] = {{"Key", 'A', 'Z', SCANCODE_A},
                {"Digit", '1', '9', SCANCODE_1},
                {"Numpad", '1', '9', SCANCODE_KEYPAD_1}};
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        const char *end = text_starts(code, runs[i].prefix) ? code + strlen(runs[i].prefix) : "";
        if (*end >= runs[i].first && *end <= runs[i].last)
            return runs[i].scancode + *end - runs[i].first;
    }
    return number_named(PLACES, code);
}

keystroke keystroke_named(const char *key, const char *code, int modifiers)
{
    keystroke stroke = {number_named(KEYS, key), scancode_of(code), modifiers, 0};
    if (key[0] && !key[1]) {
        stroke.code = (unsigned char)word_lower(key[0]);
        stroke.typed = (unsigned char)key[0];
    } else if (key[0] == 'F' && text_is_digit(key[1])) {
        stroke.code = KEY_F((int)strtol(key + 1, NULL, 10));
    } else if ((unsigned char)key[0] > KEY_DELETE || strcmp(key, "Dead") == 0) {
        stroke.code = KEY_LAST_CHARACTER; /* it goes by its place, so which one does not matter */
    }
    return stroke;
}
