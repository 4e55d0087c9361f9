#include "formats/json.h"

#include "base/number.h"
#include "formats/limits.h"
#include "text/text.h"

#include <math.h>
#include <string.h>

/* A short value goes to cJSON whole. A long object is put together member by member. A long array
 * becomes a cJSON_Raw whose valuedouble is its offset in the source. Every valueint is a line. */

enum {
    SHORT_BYTES = 1 << 14,
    MOST_TREE_BYTES = 1 << 22 /* of short values in one tree, which then fills 200 MB at worst */
};

typedef struct parser {
    const source *in;
    const char *at;
    int line;
    size_t tree_bytes;
    failure *why;
} parser;

static const char *skip_space(const char *at, int *line)
{
    for (; text_is_space(*at); at++)
        *line += *at == '\n';
    return at;
}

static char peek(parser *p)
{
    p->at = skip_space(p->at, &p->line);
    return *p->at;
}

static bool take(parser *p, char expected)
{
    if (peek(p) != expected)
        return false;
    p->at++;
    return true;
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

static bool syntax_error(const parser *p, const char *at)
{
    const char *text = p->in->text.data;
    at = text_skip_space(at);
    int line = 1 + text_count_lines(text, at);
    if (!*at)
        return FAIL(p->why, p->in->name, line,
                    "the JSON ends too early; it was cut short, or lacks a closing bracket");
    const size_t most_shown = 16;
    size_t shown = strcspn(at, "\n");
    return FAIL(p->why, p->in->name, line, "not valid JSON at '%.*s'; %s",
                (int)(shown < most_shown ? shown : most_shown), at, advice_at(text, at));
}

/* ---- Finding where a value ends, without parsing it ---- */

static const char *string_end(const char *at)
{
    for (at++; *at && *at != '"' && *at != '\n'; at++)
        at += at[0] == '\\' && at[1] && at[1] != '\n';
    return at + (*at == '"');
}

static const char *word_end(const char *at)
{
    while (*at && *at != ',' && *at != ']' && *at != '}' && !text_is_space(*at))
        at++;
    return at;
}

/* Stops once it has gone `most` bytes. NULL if the nesting is too deep. */
static const char *value_end(const char *start, size_t most, int *line)
{
    if (*start != '[' && *start != '{')
        return *start == '"' ? string_end(start) : word_end(start);
    const char *at = start;
    int depth = 0;
    do {
        char c = *at;
        at = c == '"' ? string_end(at) : at + 1;
        *line += c == '\n';
        depth += (c == '[' || c == '{') - (c == ']' || c == '}');
        if (depth > LIMIT_NESTING)
            return NULL;
    } while (depth > 0 && *at && (size_t)(at - start) < most);
    return at;
}

/* ---- Parsing ---- */

/* Walks the text beside the tree that cJSON made of it. Returns the value's end. */
static const char *stamp_lines(cJSON *value, const char *at, int *line)
{
    at = skip_space(at, line);
    value->valueint = *line;
    if (*at != '[' && *at != '{')
        return *at == '"' ? string_end(at) : word_end(at);
    for (cJSON *child = value->child; child; child = child->next) {
        at = skip_space(at + 1, line); /* past the bracket or comma */
        if (child->string && *at == '"')
            at = skip_space(string_end(at), line);
        at = skip_space(stamp_lines(child, at + (*at == ':'), line), line);
        if (!*at)
            return at;
    }
    at = value->child ? at : skip_space(at + 1, line);
    return at + (*at != '\0');
}

static cJSON *parse_short(parser *p)
{
    const char *end = p->at;
    size_t left = p->in->text.length - (size_t)(p->at - p->in->text.data);
    cJSON *value = cJSON_ParseWithLengthOpts(p->at, left + 1, &end, false);
    if (!value) {
        /* cJSON points one past the start of a key that has no quotes. */
        const char *key = end - (end > p->at), *before = key;
        while (before > p->at && text_is_space(before[-1]))
            before--;
        bool in_key = before > p->at && strchr(",{", before[-1]) && !text_is_space(*key) &&
                      !text_is_digit(*key) && *key != '"' && *key != '[' && *key != '{';
        syntax_error(p, in_key ? key : end);
        return NULL;
    }
    stamp_lines(value, p->at, &p->line);
    p->tree_bytes += cJSON_IsString(value) ? 2 : (size_t)(end - p->at);
    p->at = end;
    return value;
}

static cJSON *parse_value(parser *p, int depth);

static bool parse_member(parser *p, cJSON *object, int depth)
{
    if (p->tree_bytes > MOST_TREE_BYTES)
        return FAIL(p->why, p->in->name, p->line,
                    "an object holds more than the limit of %d MB outside its long lists",
                    MOST_TREE_BYTES >> 20);
    cJSON *key = peek(p) == '"' ? parse_short(p) : NULL;
    if (!key || !take(p, ':')) {
        cJSON_Delete(key);
        return syntax_error(p, p->at);
    }
    cJSON *value = parse_value(p, depth + 1);
    if (value) {
        value->string = key->valuestring;
        key->valuestring = NULL;
        cJSON_AddItemToArray(object, value);
    }
    cJSON_Delete(key);
    return value != NULL;
}

static bool parse_members(parser *p, cJSON *object, int depth)
{
    p->at++;
    if (take(p, '}'))
        return true;
    do {
        if (!parse_member(p, object, depth))
            return false;
    } while (take(p, ','));
    return take(p, '}') || syntax_error(p, p->at);
}

static bool too_deep(const parser *p)
{
    return FAIL(p->why, p->in->name, p->line, "brackets are nested more than the limit of %d deep",
                LIMIT_NESTING);
}

static bool skip_array(parser *p, cJSON *array)
{
    array->type = cJSON_Raw;
    array->valuedouble = (double)(p->at - p->in->text.data);
    p->at = value_end(p->at, SIZE_MAX, &p->line);
    if (!p->at)
        return too_deep(p);
    return p->at[-1] == ']' ||
           FAIL(p->why, p->in->name, array->valueint,
                "the list that starts here is not closed; the file was cut short, or a bracket "
                "or quote in the list is missing");
}

static cJSON *parse_value(parser *p, int depth)
{
    char first = peek(p);
    int lines = 0;
    const char *end = depth < LIMIT_NESTING ? value_end(p->at, SHORT_BYTES, &lines) : NULL;
    if (!end) {
        too_deep(p);
        return NULL;
    }
    if (end - p->at < SHORT_BYTES || (first != '[' && first != '{'))
        return parse_short(p);
    cJSON *value = cJSON_CreateObject();
    if (!value) {
        failure_set(p->why, p->in->name, 0, "there is not enough memory to read it");
        return NULL;
    }
    value->valueint = p->line;
    if (first == '{' ? parse_members(p, value, depth) : skip_array(p, value))
        return value;
    cJSON_Delete(value);
    return NULL;
}

cJSON *json_parse(const source *in, failure *why)
{
    parser p = {.in = in, .at = in->text.data, .line = 1, .why = why};
    cJSON *root = parse_value(&p, 0);
    if (!root || !peek(&p))
        return root;
    cJSON_Delete(root);
    failure_set(why, in->name, p.line,
                "more text follows the end of the JSON; remove it, or look for an extra bracket");
    return NULL;
}

/* ---- Visiting arrays ---- */

static bool take_number(parser *p, cJSON *number)
{
    peek(p);
    *number = (cJSON){.type = cJSON_Number, .valueint = p->line};
    size_t length = number_read(p->at, &number->valuedouble);
    p->at += length;
    return length > 0;
}

/* Nearly all of a big file is numbers and [x, y] pairs. Their nodes need no heap. */
static bool take_simple(parser *p, cJSON nodes[3])
{
    parser ahead = *p;
    if (take(&ahead, '[')) {
        nodes[0] = (cJSON){.type = cJSON_Array, .valueint = ahead.line, .child = &nodes[1]};
        if (!take_number(&ahead, &nodes[1]) || !take(&ahead, ',') ||
            !take_number(&ahead, &nodes[2]) || !take(&ahead, ']'))
            return false;
        nodes[1].next = &nodes[2];
    } else if (!take_number(&ahead, &nodes[0])) {
        return false;
    }
    *p = ahead;
    return true;
}

static bool visit_long_array(parser *p, json_visitor *visit, void *context)
{
    p->at++;
    if (take(p, ']'))
        return true;
    do {
        cJSON simple[3];
        p->tree_bytes = 0;
        cJSON *element = take_simple(p, simple) ? simple : parse_value(p, 0);
        bool visited = element && visit(context, element);
        if (element != simple)
            cJSON_Delete(element);
        if (!visited)
            return false;
    } while (take(p, ','));
    return take(p, ']') || syntax_error(p, p->at);
}

bool json_each(const source *in, const cJSON *array, json_visitor *visit, void *context,
               failure *why)
{
    if (!array)
        return true;
    if (cJSON_IsRaw(array)) {
        parser p = {in, in->text.data + (size_t)array->valuedouble, array->valueint, 0, why};
        return visit_long_array(&p, visit, context);
    }
    if (!cJSON_IsArray(array))
        return FAIL(why, in->name, json_line(array), "\"%.40s\" must be a list in [brackets]",
                    array->string ? array->string : "this value");
    for (const cJSON *element = array->child; element; element = element->next)
        if (!visit(context, element))
            return false;
    return true;
}

/* ---- Reading values ---- */

int json_line(const cJSON *value) { return value ? value->valueint : 0; }

bool json_is_array(const cJSON *value) { return cJSON_IsArray(value) || cJSON_IsRaw(value); }

const cJSON *json_member(const cJSON *object, const char *key)
{
    for (const cJSON *m = cJSON_IsObject(object) ? object->child : NULL; m; m = m->next)
        if (text_same(m->string, key))
            return cJSON_IsNull(m) ? NULL : m;
    return NULL;
}

bool json_number(const cJSON *value, double *number)
{
    if (!value || !cJSON_IsNumber(value) || !isfinite(value->valuedouble))
        return false;
    *number = value->valuedouble;
    return true;
}

bool json_point(const cJSON *value, gp_vec2 *point)
{
    const cJSON *x = value && cJSON_IsArray(value) ? value->child : NULL;
    gp_vec2 read;
    if (!x || !json_number(x, &read.x) || !json_number(x->next, &read.y) || x->next->next)
        return false;
    *point = read;
    return true;
}

bool json_has_top_key(const source *in, const char *const *keys)
{
    parser p = {.in = in, .at = in->text.data};
    for (bool more = take(&p, '{'); more && peek(&p) == '"'; more = take(&p, ',')) {
        for (const char *const *key = keys; *key; key++)
            if (text_starts(p.at + 1, *key) && p.at[1 + strlen(*key)] == '"')
                return true;
        p.at = string_end(p.at);
        if (!take(&p, ':') || !peek(&p))
            return false;
        p.at = value_end(p.at, SIZE_MAX, &p.line);
        if (!p.at)
            return false;
    }
    return false;
}

size_t json_count_number_lists(const source *in, const cJSON *array)
{
    if (!array || !cJSON_IsRaw(array))
        return 0;
    int lines = 0;
    size_t count = 0;
    const char *at = in->text.data + (size_t)array->valuedouble,
               *end = value_end(at, SIZE_MAX, &lines);
    while (end && (at = strchr(at, '[')) != NULL && at < end) {
        at = text_skip_space(at + 1);
        count += *at == '-' || text_is_digit(*at);
    }
    return count;
}
