/* The one line of text that is being typed. */
#pragma once

#include "platform/events.h"
#include "platform/file.h"

enum { FIELD_NAME_SIZE = 96, FIELD_COMPOSING_SIZE = 64 };

typedef struct field {
    char name[FIELD_NAME_SIZE]; /* of the control that has the keyboard; "" for none */
    char text[PATH_SIZE];
    char composing[FIELD_COMPOSING_SIZE]; /* an input method's unfinished text, at the cursor */
    size_t capacity;                      /* in bytes, with the final zero */
    size_t cursor;                        /* in bytes */
    bool selected;                        /* all of it, so that typing replaces it */
    bool entered;                         /* Enter was pressed, and the control has yet to see it */
} field;

static inline bool field_active(const field *f) { return f->name[0] != '\0'; }

/* Takes the keyboard, with all the text selected. */
void field_begin(field *f, const char *name, const char *text, size_t capacity);
void field_end(field *f);

/* Inserts the text at the cursor, if all of it fits. */
void field_type(field *f, const char *text);
void field_compose(field *f, const char *text);
/* False if the key means nothing in a line of text. */
bool field_key(field *f, keystroke key);
