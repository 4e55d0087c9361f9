/* Text or bytes that grow as they are added to. Start from {0}. Adding never reports failure:
 * check `failed` once, at the end. */
#pragma once

#include "text/failure.h"

typedef struct buffer {
    char *data; /* NULL, or followed by a zero byte */
    size_t length, capacity;
    bool failed; /* memory ran out, and something is missing */
} buffer;

void buffer_free(buffer *out);
/* Shortens it, keeping the memory. */
void buffer_cut(buffer *out, size_t length);
/* The data, or "" while there is none. */
const char *buffer_text(const buffer *out);
/* Lengthens it and returns the new bytes for the caller to fill in, or NULL. */
char *buffer_extend(buffer *out, size_t count);

void buffer_add(buffer *out, const char *text);
void buffer_add_char(buffer *out, char c);
void buffer_add_bytes(buffer *out, const void *bytes, size_t count);
/* Not for doubles, which printf writes with the locale's decimal mark. */
void buffer_printf(buffer *out, const char *format, ...) PRINTF_LIKE(2);
void buffer_add_number(buffer *out, double value, int decimals);
void buffer_add_number_after(buffer *out, const char *text, double value, int decimals);

/* A user's text, made safe. Bytes that are not UTF-8 become U+FFFD. */
void buffer_add_json(buffer *out, const char *text); /* a string, with its quotes */
void buffer_add_xml(buffer *out, const char *text);  /* content, or the inside of an attribute */
void buffer_add_csv(buffer *out, const char *text);  /* one field, never a formula */
