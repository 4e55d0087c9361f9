/* The page's input, on its way to events_poll. */
#pragma once

#include "platform/events.h"

/* Copies the event and its text. */
void events_push(event e);
bool events_waiting(void);
/* From a KeyboardEvent's `key` and `code`. */
keystroke keystroke_named(const char *key, const char *code, int modifiers);
