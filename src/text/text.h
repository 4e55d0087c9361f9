/* Reading UTF-8, and comparing text in the same way in every locale. */
#pragma once

#include "base/word.h"

#include <stddef.h>
#include <stdint.h>

enum { UTF8_REPLACEMENT = 0xFFFD };

/* The character at *text, which moves past it. A byte that is not UTF-8 gives UTF8_REPLACEMENT. */
uint32_t utf8_next(const char **text);
static inline bool utf8_continues(char byte) { return ((unsigned char)byte & 0xC0) == 0x80; }
/* text[length] must be a zero byte. */
bool utf8_valid(const char *text, size_t length);

/* Turns control characters into spaces and bytes that are not UTF-8 into question marks. */
void text_make_printable(char *text);

static inline bool text_is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
static inline bool text_is_digit(char c) { return c >= '0' && c <= '9'; }
static inline bool text_is_letter(char c) { return word_lower(c) >= 'a' && word_lower(c) <= 'z'; }

static inline const char *text_skip_space(const char *text)
{
    while (text_is_space(*text))
        text++;
    return text;
}

/* These three ignore letter case. */
bool text_starts(const char *text, const char *start);
bool text_ends(const char *text, const char *end);
bool text_holds(const char *text, const char *part);

/* Whether the whole text, spaces aside, is a finite number, with a decimal point or comma. */
bool text_to_number(const char *text, double *value);

/* How many line ends lie between the two places. */
int text_count_lines(const char *from, const char *to);
