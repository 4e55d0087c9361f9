#include "build/setting_text.h"

#include "base/number.h"
#include "base/word.h"
#include "ik/chain.h"

#include <stdio.h>
#include <string.h>

/* Given numbers are kept to this many places, so that a file written from them reads back equal. */
enum { GIVEN_DECIMALS = 9, DERIVED_DECIMALS = 4 };

static const char BLANKS[] = " \t";

static bool parse_number(const setting *s, const char **text, double *value)
{
    size_t length = number_read(*text, value);
    if (length == 0 || *value < s->min || *value > s->max)
        return false;
    char rounded[NUMBER_TEXT_SIZE];
    number_write(rounded, *value, GIVEN_DECIMALS);
    number_read(rounded, value);
    *text += length;
    return s->kind != SETTING_WHOLE || *value == floor(*value);
}

static bool parse_list(const setting *s, const char *text, double *value)
{
    int count = 0;
    while (*text) {
        if (count == MAX_BONES || !parse_number(s, &text, &value[count++]))
            return false;
        /* A comma may part numbers only with a blank after it: "1,5" could be one number. */
        if (*text == ',' && text[1] && strchr(BLANKS, text[1]))
            text++;
        size_t gap = strspn(text, BLANKS);
        if (*text && gap == 0)
            return false;
        text += gap;
    }
    for (int i = count; i < MAX_BONES; i++)
        value[i] = NAN;
    return count >= 2;
}

static bool parse_word(const char *const *words, const char *text, double *value)
{
    for (int i = 0; words[i]; i++) {
        if (word_equal(words[i], text)) {
            *value = i;
            return true;
        }
    }
    return false;
}

static bool parse_switch(const char *text, double *value)
{
    static const char *const WORDS[] = {"off", "on", "no", "yes", "false", "true", "0", "1", NULL};
    if (!parse_word(WORDS, text, value))
        return false;
    *value = fmod(*value, 2);
    return true;
}

static bool parse_colour(const char *text, double *value)
{
    static const char DIGITS[] = "0123456789abcdef";
    text += *text == '#';
    size_t length = strlen(text);
    if (length != 3 && length != 6)
        return false;
    *value = 0;
    for (size_t i = 0; i < 6; i++) {
        const char *digit = strchr(DIGITS, word_lower(text[i * length / 6]));
        if (!digit)
            return false;
        *value = *value * 16 + (double)(digit - DIGITS);
    }
    return true;
}

static void describe_range(const setting *s, char *text, size_t size)
{
    char low[NUMBER_TEXT_SIZE], high[NUMBER_TEXT_SIZE];
    number_write(low, s->min, GIVEN_DECIMALS);
    number_write(high, s->max, GIVEN_DECIMALS);
    const char *what = s->kind == SETTING_LIST    ? "2 to 8 numbers with spaces between, each"
                       : s->kind == SETTING_WHOLE ? "a whole number"
                                                  : "a number";
    snprintf(text, size, "%s from %s to %s%s%s", what, low, high, *s->unit ? " " : "", s->unit);
}

static void describe_choices(const char *const *choices, char *text, size_t size)
{
    size_t used = 0;
    for (int i = 0; choices[i] && used < size; i++) {
        const char *joint = i == 0 ? "" : choices[i + 1] ? ", " : " or ";
        used += (size_t)snprintf(text + used, size - used, "%s%s", joint, choices[i]);
    }
}

bool setting_parse(const setting *s, const char *key, const char *text, double *value,
                   char message[SETTING_MESSAGE_SIZE])
{
    char wanted[160] = "";
    const char *rest = text;
    switch (s->kind) {
    case SETTING_NUMBER:
    case SETTING_WHOLE:
        if (parse_number(s, &rest, value) && !*rest)
            return true;
        describe_range(s, wanted, sizeof wanted);
        break;
    case SETTING_LIST:
        if (parse_list(s, text, value))
            return true;
        describe_range(s, wanted, sizeof wanted);
        break;
    case SETTING_CHOICE:
        if (parse_word(s->choices, text, value))
            return true;
        describe_choices(s->choices, wanted, sizeof wanted);
        break;
    case SETTING_SWITCH:
        if (parse_switch(text, value))
            return true;
        snprintf(wanted, sizeof wanted, "on or off");
        break;
    case SETTING_COLOUR:
        if (parse_colour(text, value))
            return true;
        snprintf(wanted, sizeof wanted, "a colour such as #3d7fc4");
        break;
    }
    snprintf(message, SETTING_MESSAGE_SIZE, "%.63s is \"%.60s\", but must be %s", key, text,
             wanted);
    return false;
}

void setting_format(const setting *s, const double *value, bool given,
                    char text[SETTING_VALUE_SIZE])
{
    if (isnan(*value)) {
        snprintf(text, SETTING_VALUE_SIZE, "auto");
    } else if (s->kind == SETTING_CHOICE) {
        snprintf(text, SETTING_VALUE_SIZE, "%s", s->choices[(int)*value]);
    } else if (s->kind == SETTING_SWITCH) {
        snprintf(text, SETTING_VALUE_SIZE, "%s", *value > 0 ? "on" : "off");
    } else if (s->kind == SETTING_COLOUR) {
        snprintf(text, SETTING_VALUE_SIZE, "#%06x", (unsigned)*value);
    } else {
        size_t used = 0;
        for (int i = 0; i < setting_width(s) && !isnan(value[i]); i++) {
            char number[NUMBER_TEXT_SIZE];
            number_write(number, value[i], given ? GIVEN_DECIMALS : DERIVED_DECIMALS);
            used += (size_t)snprintf(text + used, SETTING_VALUE_SIZE - used, "%s%s", i ? " " : "",
                                     number);
        }
    }
}
