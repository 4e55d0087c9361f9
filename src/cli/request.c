#include "cli/request.h"

#include "base/number.h"
#include "base/word.h"
#include "text/buffer.h"
#include "text/text.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *request_text(const request *r, option_id id)
{
    return r->last[id] ? r->last[id]->text : NULL;
}

double request_number(const request *r, option_id id, double otherwise)
{
    return r->last[id] ? r->last[id]->number : otherwise;
}

int numbers_read(const char *text, const char *separators, double *numbers, int max_count)
{
    for (int count = 0; count < max_count; text++) {
        text = text_skip_space(text);
        size_t length = number_read(text, &numbers[count++]);
        text = text_skip_space(text + length);
        if (length == 0 || (*text && !strchr(separators, *text)))
            return 0;
        if (!*text)
            return count;
    }
    return 0;
}

void option_failure(failure *why, option_id id, const char *text, const char *format, ...)
{
    char advice[FAILURE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(advice, sizeof advice, format, arguments);
    va_end(arguments);
    failure_set(why, NULL, 0, "--%s %.80s: %s", OPTIONS[id].name, *text ? text : "\"\"", advice);
}

/* ---- Parsing ---- */

static argument *add_argument(request *r, option_id id, const char *text)
{
    r->arguments[r->count] = (argument){.id = id, .text = text};
    r->last[id] = &r->arguments[r->count++];
    return r->last[id];
}

static bool unknown_option(const char *word, size_t length, failure *why)
{
    const int max_typos = 2;
    char name[64];
    size_t dashes = strspn(word, "-");
    snprintf(name, sizeof name, "%.*s", (int)(length - dashes), word + dashes);
    const option *nearest = OPTIONS;
    for (const option *o = OPTIONS; o < OPTIONS + OPTION_TOTAL; o++)
        if (word_distance(name, o->name) < word_distance(name, nearest->name))
            nearest = o;
    if ((int)strlen(name) > max_typos && word_distance(name, nearest->name) <= max_typos)
        return FAIL(why, NULL, 0, "there is no option %.*s; did you mean --%s?", (int)length, word,
                    nearest->name);
    return FAIL(why, NULL, 0, "there is no option %.*s; --help lists them", (int)length, word);
}

static const option *find_option(const char *word, size_t length)
{
    for (const option *o = OPTIONS; o < OPTIONS + OPTION_TOTAL; o++) {
        bool by_letter = length == 2 && word[1] == o->letter;
        bool by_name = word[1] == '-' && strlen(o->name) + 2 == length &&
                       strncmp(word + 2, o->name, length - 2) == 0;
        if (by_letter || by_name)
            return o;
    }
    return NULL;
}

/* A value may start with a dash, as -2 does, but another option means that it was forgotten. */
static bool is_value(const char *word)
{
    return word && !(word[0] == '-' && word[1] && find_option(word, strcspn(word, "=")));
}

/* Reads --NAME, --NAME=VALUE or --NAME VALUE, leaving *words at the last word that it took. */
static bool read_option(request *r, char ***words, char **end, failure *why)
{
    const char *word = **words;
    size_t length = strcspn(word, "=");
    const option *o = find_option(word, length);
    if (!o)
        return unknown_option(word, length, why);
    argument *read = add_argument(r, (option_id)(o - OPTIONS), "");
    if (o->kind == VALUE_NONE)
        return !word[length] || FAIL(why, NULL, 0, "--%s takes no value", o->name);
    if (word[length])
        read->text = word + length + 1;
    else if (*words + 1 < end && is_value((*words)[1]))
        read->text = *++*words;
    else
        return FAIL(why, NULL, 0, "%s needs a value: %s %s", word, word, o->value);
    return true;
}

/* The first word that is no option may name the command; "help" stands for --help. */
static bool read_verb(request *r, const char *word)
{
    if (r->verb != VERB_WINDOW || request_has(r, OPTION_FILE))
        return false;
    if (strcmp(word, "help") == 0) {
        add_argument(r, OPTION_HELP, "");
        return true;
    }
    for (int id = VERB_WINDOW + 1; id < VERB_COUNT; id++)
        if (strcmp(word, VERBS[id].name) == 0)
            r->verb = (verb_id)id;
    return r->verb != VERB_WINDOW;
}

static bool read_words(request *r, char **word, char **end, failure *why)
{
    for (bool only_files = false; word < end; word++) {
        if (!only_files && strcmp(*word, "--") == 0) {
            only_files = true;
        } else if (!only_files && (*word)[0] == '-' && (*word)[1]) {
            if (!read_option(r, &word, end, why))
                return false;
        } else if (only_files || !read_verb(r, *word)) {
            add_argument(r, OPTION_FILE, *word);
        }
    }
    return true;
}

static bool option_applies(const request *r, const option *o, failure *why)
{
    if (o->verbs & VERB_BIT(r->verb))
        return true;
    buffer verbs = {0};
    for (int id = 0; id < VERB_COUNT; id++)
        if (o->verbs & VERB_BIT(id))
            buffer_printf(&verbs, "%s%s", verbs.length ? ", " : "",
                          id == VERB_WINDOW ? "the window" : VERBS[id].name);
    failure_set(why, NULL, 0, "--%s does not apply to %s; it is for %s", o->name,
                r->verb == VERB_WINDOW ? "the window" : VERBS[r->verb].name, buffer_text(&verbs));
    buffer_free(&verbs);
    return false;
}

bool request_parse(request *r, int argc, char **argv, failure *why)
{
    *r = (request){.arguments = calloc((size_t)argc + 1, sizeof *r->arguments)};
    if (!r->arguments)
        return FAIL(why, NULL, 0, "there is not enough memory to start");
    if (!read_words(r, argv + 1, argv + argc, why))
        return false;
    if (request_has(r, OPTION_HELP) || request_has(r, OPTION_VERSION))
        return true;
    for (argument *a = r->arguments; a < r->arguments + r->count; a++)
        if (a->id != OPTION_FILE && !option_applies(r, &OPTIONS[a->id], why))
            return false;
    return true;
}

/* ---- Numbers ---- */

bool request_read_numbers(request *r, failure *why)
{
    for (argument *a = r->arguments; a < r->arguments + r->count; a++) {
        const option *o = &OPTIONS[a->id];
        if (a->id == OPTION_FILE || (o->kind != VALUE_NUMBER && o->kind != VALUE_WHOLE))
            continue;
        if (text_to_number(a->text, &a->number) && a->number >= o->min && a->number <= o->max &&
            (o->kind == VALUE_NUMBER || a->number == floor(a->number)))
            continue;
        const int decimals = 9; /* enough for the smallest limit in OPTIONS */
        char min[NUMBER_TEXT_SIZE], max[NUMBER_TEXT_SIZE];
        number_write(min, o->min, decimals);
        number_write(max, o->max, decimals);
        return BAD_OPTION(why, a->id, a->text, "give a %snumber from %s to %s",
                          o->kind == VALUE_WHOLE ? "whole " : "", min, max);
    }
    return true;
}
