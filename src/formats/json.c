#include "formats/json.h"

#include "base/number.h"
#include "formats/json_scan.h"
#include "formats/limits.h"
#include "text/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A smaller tree keeps even its long lists, which saves parsing them again. The fuzzers set it to
 * 0. */
#ifndef LARGE_TREE_BYTES
#define LARGE_TREE_BYTES (1 << 20)
#endif

enum {
    LONG_LIST_BYTES = 1 << 14, /* of text */
    /* A tree then fills about 100 MB. The text of a value takes at least two bytes. */
    MOST_TREE_TEXT_MEGABYTES = 4,
    MOST_TREE_VALUES = (MOST_TREE_TEXT_MEGABYTES << 20) / 2,
};

/* A tree is one block of memory, in which each value is followed by its key, its text if it is a
 * string, and the values inside it. */
struct json_value {
    uint8_t type; /* a json_type */
    bool lenient; /* as in the parser that read it */
    int line;
    uint32_t head_size, size; /* bytes to the first value inside this one, and past the last */
    union {
        double number; /* NAN if it is too large */
        struct {
            uint32_t text_length, number_lists; /* of a list */
        };
    };
    const char *long_list; /* the text of a list whose elements are not in the tree, or NULL */
    char key[];
};

/* An object or a list whose closing bracket has not come yet. */
typedef struct container {
    const char *text;
    json_type type;
    size_t offset, values_before, number_lists_before;
} container;

typedef struct parser {
    const char *name, *text;
    failure *why;
    const char *at;      /* the end of the last token */
    const char *line_at; /* how far lines have been counted */
    int line;
    bool lenient; /* json_scan reads a copy of the text from disguise_as_strict */
    bool after_key, finished, invalid, found_key;

    buffer tree, key;
    size_t value_count, number_lists;
    container open[LIMIT_NESTING];
    int depth;
    int long_depth; /* the depth inside the long list that is being left out, or 0 */

    json_visitor *visit; /* if not NULL, it is given each element of the outermost list */
    void *context;
    const char *const *wanted_keys; /* if not NULL, one of these in the outermost object ends it */
} parser;

/* ---- JSON as people type it ---- */

/* Neither byte can occur in UTF-8. */
static const char DISGUISED_LINE_END = '\xfe', DISGUISED_TAB = '\xff';

/* People type line ends and tabs in strings, and numbers such as 01, 1., .5 and +1, which JSON
 * forbids. This hides them without moving anything, so values and messages can still be taken from
 * the original. */
static void disguise_as_strict(char *text)
{
    bool quoted = false;
    for (char *c = text; *c; c++) {
        double unused;
        bool starts_value = !quoted && (c == text || strchr("[,: \t\n", c[-1]));
        size_t number_length = starts_value ? number_read(c, &unused) : 0;
        if (number_length > 0) {
            memset(c, ' ', number_length);
            *c = '0';
            c += number_length - 1;
        } else if (quoted && *c == '\\' && c[1]) {
            c++;
        } else if (quoted && (unsigned char)*c < ' ') {
            *c = (char)(*c == '\n' ? DISGUISED_LINE_END : *c == '\t' ? DISGUISED_TAB : ' ');
        } else {
            quoted ^= *c == '"';
        }
    }
}

static void remove_disguise(char *text)
{
    for (char *c = text; *c; c++)
        *c = (char)(*c == DISGUISED_LINE_END ? '\n' : *c == DISGUISED_TAB ? '\t' : *c);
}

/* ---- Building the tree. Each step returns false to stop. ---- */

static json_value *value_at(const parser *p, size_t offset)
{
    return (json_value *)(void *)(p->tree.data + offset);
}

static void leave_out_if_long(parser *p)
{
    const container *c = &p->open[p->depth - 1];
    if (c->type != JSON_LIST || p->at - c->text < LONG_LIST_BYTES)
        return;
    json_value *list = value_at(p, c->offset);
    list->long_list = c->text;
    buffer_cut(&p->tree, c->offset + list->head_size);
    p->value_count = c->values_before + 1;
    p->long_depth = p->depth;
}

static bool add_value(parser *p, json_type type, const void *text, size_t length)
{
    if (p->long_depth)
        return true;
    p->line += text_count_lines(p->line_at, p->at);
    p->line_at = p->at;
    if (++p->value_count > MOST_TREE_VALUES)
        return FAIL(p->why, p->name, p->line,
                    "an object holds more than the limit of %d MB outside its long lists",
                    MOST_TREE_TEXT_MEGABYTES);
    const size_t alignment = _Alignof(json_value), key_size = p->key.length + 1;
    size_t size = (sizeof(json_value) + key_size + length + alignment) / alignment * alignment;
    json_value *value = (void *)buffer_extend(&p->tree, size);
    if (!value || p->key.failed)
        return out_of_memory_reading(p->why, p->name);
    *value =
        (json_value){(uint8_t)type, p->lenient, p->line, (uint32_t)size, .size = (uint32_t)size};
    memcpy(value->key, buffer_text(&p->key), key_size);
    memcpy(value->key + key_size, text, length);
    value->key[key_size + length] = '\0';
    buffer_cut(&p->key, 0);
    if (p->lenient) {
        remove_disguise(value->key);
        remove_disguise(value->key + key_size);
    }
    return true;
}

static bool end_value(parser *p)
{
    p->finished = p->depth == 0;
    if (p->finished || p->long_depth)
        return !p->finished;
    if (p->visit && p->depth == 1) {
        size_t element = value_at(p, 0)->head_size;
        bool visited = p->visit(p->context, value_at(p, element));
        buffer_cut(&p->tree, element);
        p->value_count = 1;
        return visited;
    }
    if (p->tree.length > LARGE_TREE_BYTES)
        leave_out_if_long(p);
    return true;
}

/* The number is read from the original text, since the token may be a disguise. */
static bool on_number(parser *p, size_t length)
{
    size_t offset = p->tree.length;
    if (p->long_depth && !p->lenient)
        return true;
    double number = NAN;
    size_t true_length = number_read(p->at - length, &number);
    p->at += true_length > length ? true_length - length : 0;
    if (!add_value(p, JSON_NUMBER, "", 0))
        return false;
    if (!p->long_depth)
        value_at(p, offset)->number = number;
    return end_value(p);
}

static bool on_key(parser *p, const char *text, size_t length)
{
    if (!p->long_depth)
        buffer_add_bytes(&p->key, text, strnlen(text, length));
    for (const char *const *key = p->wanted_keys; key && *key && p->depth == 1; key++)
        p->found_key |= word_equal(buffer_text(&p->key), *key);
    return !p->found_key;
}

static bool on_open(parser *p, json_type type)
{
    if (p->depth == LIMIT_NESTING)
        return FAIL(p->why, p->name, value_at(p, 0)->line,
                    "brackets are nested more than the limit of %d deep", LIMIT_NESTING);
    p->open[p->depth++] =
        (container){p->at - 1, type, p->tree.length, p->value_count, p->number_lists};
    return add_value(p, type, "", 0);
}

static bool on_close(parser *p)
{
    if (p->long_depth == p->depth)
        p->long_depth = 0;
    const container *c = &p->open[--p->depth];
    if (!p->long_depth) {
        json_value *value = value_at(p, c->offset);
        value->size = (uint32_t)(p->tree.length - c->offset);
        value->text_length = (uint32_t)(p->at - c->text);
        value->number_lists = (uint32_t)(p->number_lists - c->number_lists_before);
    }
    return end_value(p);
}

static bool on_token(void *context, json_token token, const char *text, size_t length, size_t end)
{
    static const json_type TYPES[] = {
        [TOKEN_NULL] = JSON_NULL,      [TOKEN_FALSE] = JSON_FALSE,
        [TOKEN_TRUE] = JSON_TRUE,      [TOKEN_STRING] = JSON_STRING,
        [TOKEN_OPEN_LIST] = JSON_LIST, [TOKEN_OPEN_OBJECT] = JSON_OBJECT};
    parser *p = context;
    p->number_lists +=
        token == TOKEN_NUMBER && p->depth > 0 && p->at == p->open[p->depth - 1].text + 1;
    p->at = p->text + end;
    p->after_key = token == TOKEN_KEY;
    switch (token) {
    case TOKEN_NUMBER:
        return on_number(p, length);
    case TOKEN_KEY:
        return on_key(p, text, length);
    case TOKEN_OPEN_LIST:
    case TOKEN_OPEN_OBJECT:
        return on_open(p, TYPES[token]);
    case TOKEN_CLOSE:
        return on_close(p);
    default:
        return add_value(p, TYPES[token], text, length) && end_value(p);
    }
}

/* ---- Explaining a syntax error ---- */

static const char *advice_at(const char *text, const char *at)
{
    const char *before = at;
    while (before > text && text_is_space(before[-1]))
        before--;
    bool after_comma = before > text && before[-1] == ',';
    if (*at == '/' || *at == '#')
        return "JSON has no comments";
    if (*at == '`')
        return "remove the backticks around it";
    if (after_comma && (*at == ']' || *at == '}'))
        return "JSON allows no comma after the last item";
    if (*at == '\'' || text_starts(at, "\u201c"))
        return "JSON puts text in plain \"double quotes\"";
    if (text_starts(at + (*at == '-'), "nan") || text_starts(at + (*at == '-'), "inf"))
        return "numbers must be finite";
    if (text_is_letter(*at))
        return "keys and text need \"double quotes\"";
    if (after_comma && before == at && text_is_digit(*at))
        return "JSON numbers have a decimal point, not a comma";
    return "look for a missing comma, quote or bracket";
}

/* The start of the token that was refused, or the place of the fault if that is a string. */
static const char *find_fault(const parser *p, const char *stop)
{
    const char *at = text_skip_space(p->at);
    bool after_item = p->depth > 0 && p->at != p->open[p->depth - 1].text + 1;
    if (after_item && *at == (p->after_key ? ':' : ','))
        at = text_skip_space(at + 1);
    if (*at != '"' || stop <= at)
        return at;
    return stop[-1] == '\\' ? stop - 1 : at + !*stop;
}

static void explain_syntax_error(const parser *p, const char *stop)
{
    const char *at = text_skip_space(find_fault(p, stop));
    const size_t most_shown = 16;
    size_t shown = strcspn(at, "\n");
    int line = 1 + text_count_lines(p->text, at);
    for (const container *c = p->open; !at[shown] && c < p->open + p->depth; c++) {
        if (c->type == JSON_LIST && at - c->text >= LONG_LIST_BYTES && !strchr(at, ']')) {
            failure_set(p->why, p->name, 1 + text_count_lines(p->text, c->text),
                        "the list that starts here is not closed; the file was cut short, or a "
                        "bracket or quote in the list is missing");
            return;
        }
    }
    if (*at)
        failure_set(p->why, p->name, line, "not valid JSON at '%.*s'; %s",
                    (int)(shown < most_shown ? shown : most_shown), at, advice_at(p->text, at));
    else
        failure_set(p->why, p->name, line,
                    "the JSON ends too early; it was cut short, or lacks a closing bracket");
}

/* ---- Parsing ---- */

/* Reads one value from the text, which starts on p->line. The caller frees p->tree. */
static void parse(parser *p, const char *text, size_t length)
{
    buffer copy = {0};
    p->text = p->at = p->line_at = text;
    if (p->lenient) {
        buffer_add_bytes(&copy, text, length);
        if (!copy.data) {
            out_of_memory_reading(p->why, p->name);
            return;
        }
        disguise_as_strict(copy.data);
    }
    size_t fault;
    p->invalid = !json_scan(p->lenient ? copy.data : text, length, on_token, p, &fault);
    if (p->invalid)
        explain_syntax_error(p, text + fault);
    buffer_free(&p->key);
    buffer_free(&copy);
}

/* Leniency costs time and memory, so it is only a second try. */
static void parse_source(parser *p, const source *in)
{
    parser second = *p;
    parse(p, in->text.data, in->text.length);
    if (!p->invalid)
        return;
    buffer_free(&p->tree);
    *p = second;
    p->lenient = true;
    parse(p, in->text.data, in->text.length);
}

json_value *json_parse(const source *in, failure *why)
{
    parser p = {.name = in->name, .why = why, .line = 1};
    parse_source(&p, in);
    const char *rest = text_skip_space(p.at);
    if (p.finished && !*rest)
        return value_at(&p, 0);
    if (p.finished)
        failure_set(why, in->name, 1 + text_count_lines(p.text, rest),
                    "more text follows the end of the JSON; remove it, or look for an extra "
                    "bracket");
    buffer_free(&p.tree);
    return NULL;
}

void json_free(json_value *root) { free(root); }

/* Searching the text is many times quicker than parsing it. */
static bool may_have_key(const char *text, const char *const *keys)
{
    for (; (text = strchr(text, '"')) != NULL; text++)
        for (const char *const *key = keys; *key && text_is_letter(text[1]); key++)
            if (text_starts(text + 1, *key))
                return true;
    return false;
}

bool json_has_top_key(const source *in, const char *const *keys)
{
    if (!may_have_key(in->text.data, keys))
        return false;
    parser p = {.name = in->name, .wanted_keys = keys};
    parse_source(&p, in);
    buffer_free(&p.tree);
    return p.found_key;
}

/* ---- Reading values ---- */

const json_value *json_next(const json_value *parent, const json_value *previous)
{
    if (!parent)
        return NULL;
    const char *start = (const char *)parent;
    const char *next =
        previous ? (const char *)previous + previous->size : start + parent->head_size;
    return next < start + parent->size ? (const void *)next : NULL;
}

bool json_each(const source *in, const json_value *list, json_visitor *visit, void *context,
               failure *why)
{
    if (list && list->type != JSON_LIST)
        return FAIL(why, in->name, list->line, "\"%.40s\" must be a list in [brackets]",
                    *list->key ? list->key : "this value");
    if (list && list->long_list) {
        parser p = {in->name, .why = why, .line = list->line, .visit = visit, .context = context};
        p.lenient = list->lenient;
        parse(&p, list->long_list, list->text_length);
        buffer_free(&p.tree);
        return p.finished;
    }
    for (const json_value *element = NULL; (element = json_next(list, element)) != NULL;)
        if (!visit(context, element))
            return false;
    return true;
}

bool json_is(const json_value *value, json_type type) { return value && value->type == type; }

int json_line(const json_value *value) { return value ? value->line : 0; }

const char *json_key(const json_value *member) { return member->key; }

const json_value *json_member(const json_value *object, const char *key)
{
    for (const json_value *m = NULL; json_is(object, JSON_OBJECT) && (m = json_next(object, m));)
        if (word_equal(m->key, key))
            return m->type == JSON_NULL ? NULL : m;
    return NULL;
}

const char *json_string(const json_value *value)
{
    return json_is(value, JSON_STRING) ? value->key + strlen(value->key) + 1 : NULL;
}

bool json_boolean(const json_value *value, bool *on)
{
    if (!json_is(value, JSON_TRUE) && !json_is(value, JSON_FALSE))
        return false;
    *on = value->type == JSON_TRUE;
    return true;
}

bool json_number(const json_value *value, double *number)
{
    if (!json_is(value, JSON_NUMBER) || isnan(value->number))
        return false;
    *number = value->number;
    return true;
}

bool json_point(const json_value *value, gp_vec2 *point)
{
    const json_value *x = json_is(value, JSON_LIST) ? json_next(value, NULL) : NULL;
    const json_value *y = x ? json_next(value, x) : NULL;
    gp_vec2 read;
    if (!json_number(x, &read.x) || !json_number(y, &read.y) || json_next(value, y))
        return false;
    *point = read;
    return true;
}

size_t json_count_number_lists(const json_value *list)
{
    return json_is(list, JSON_LIST) ? list->number_lists : 0;
}
