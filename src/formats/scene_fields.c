#include "formats/scene_fields.h"

#include "text/text.h"

#include <math.h>
#include <stdarg.h>
#include <string.h>

bool reader_fail(scene_reader *r, const json_value *value, const char *format, ...)
{
    if (r->failed)
        return false;
    char cause[FAILURE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    r->failed = true;
    return FAIL(r->why, r->in->name, json_line(value), "%s", cause);
}

bool reader_check(scene_reader *r, bool succeeded)
{
    r->failed |= !succeeded;
    return !r->failed;
}

double field_number(scene_reader *r, const json_value *object, const char *key, double least,
                    double most, double fallback)
{
    const json_value *value = json_member(object, key);
    double number = fallback;
    if (!value || (json_number(value, &number) && number >= least && number <= most))
        return number;
    reader_fail(r, value, "\"%s\" must be a number from %.0f to %.0f", key, least, most);
    return fallback;
}

int field_whole(scene_reader *r, const json_value *object, const char *key, int least, int most,
                int fallback)
{
    double number = field_number(r, object, key, least, most, fallback);
    if (number != floor(number))
        reader_fail(r, json_member(object, key), "\"%s\" must be a whole number", key);
    return (int)number;
}

bool field_switch(scene_reader *r, const json_value *object, const char *key, bool fallback)
{
    const json_value *value = json_member(object, key);
    bool on = fallback;
    if (value && !json_boolean(value, &on))
        reader_fail(r, value, "\"%s\" must be true or false", key);
    return on;
}

const char *field_string(scene_reader *r, const json_value *object, const char *key)
{
    const json_value *value = json_member(object, key);
    if (value && !json_string(value))
        reader_fail(r, value, "\"%s\" must be text in double quotes", key);
    return json_string(value);
}

int field_word(scene_reader *r, const json_value *object, const char *key, const char *const *words,
               size_t count, int fallback)
{
    const char *word = field_string(r, object, key);
    if (!word && fallback >= 0)
        return fallback;
    for (size_t i = 0; word && i < count; i++)
        if (word_equal(word, words[i]))
            return (int)i;
    buffer known = {0};
    for (size_t i = 0; i < count; i++)
        buffer_printf(&known, "%s%s", i == 0 ? "" : i + 1 < count ? ", " : " or ", words[i]);
    reader_fail(r, word ? json_member(object, key) : object, "\"%s\" must be %s", key,
                buffer_text(&known));
    buffer_free(&known);
    return 0;
}

gp_vec2 field_place(scene_reader *r, const json_value *object, const char *key, gp_vec2 fallback)
{
    const json_value *value = json_member(object, key);
    gp_vec2 place = {0, GP_TOP};
    if (!value)
        return fallback;
    if ((json_number(value, &place.x) || json_point(value, &place)) && place_in_range(place))
        return place;
    reader_fail(r, value, "\"%s\" must be [x, y] or x, in metres within 10,000 km", key);
    return fallback;
}

void field_each(scene_reader *r, const json_value *object, const char *key, json_visitor *visit,
                void *context)
{
    if (!r->failed)
        reader_check(r, json_each(r->in, json_member(object, key), visit, context, r->why));
}

typedef struct joining {
    scene_reader *r;
    const char *key, *between;
    buffer *joined;
} joining;

static bool join_string(void *context, const json_value *value)
{
    const joining *j = context;
    if (!json_string(value))
        return reader_fail(j->r, value, "\"%s\" must be text, or a list of texts", j->key);
    if (j->joined->length > 0)
        buffer_add(j->joined, j->between);
    buffer_add(j->joined, json_string(value));
    return !j->joined->failed || reader_fail(j->r, value, "out of memory");
}

void field_join(scene_reader *r, const json_value *object, const char *key, const char *between,
                buffer *joined)
{
    const json_value *value = json_member(object, key);
    joining j = {r, key, between, joined};
    if (value && !r->failed)
        reader_check(r, json_is(value, JSON_LIST) ? json_each(r->in, value, join_string, &j, r->why)
                                                  : join_string(&j, value));
}

void field_text(scene_reader *r, const json_value *object, const char *key, const char *between,
                char *text, size_t size)
{
    buffer joined = {0};
    field_join(r, object, key, between, &joined);
    if (joined.length < size)
        memcpy(text, buffer_text(&joined), joined.length + 1);
    else
        reader_fail(r, json_member(object, key), "\"%s\" is too long; the most is %zu bytes", key,
                    size - 1);
    buffer_free(&joined);
}

static bool is_listed(const char *key, const char *keys)
{
    for (const char *at = keys; *at; at += strspn(at, ", ")) {
        size_t length = strcspn(at, ",");
        if (strlen(key) == length && text_starts(at, key))
            return true;
        at += length;
    }
    return false;
}

bool reader_expect_keys(scene_reader *r, const json_value *object, const char *what,
                        const char *keys)
{
    if (!json_is(object, JSON_OBJECT))
        return reader_fail(r, object, "%s must be an object in { }, with any of %s", what, keys);
    for (const json_value *member = NULL; (member = json_next(object, member)) != NULL;)
        if (!is_listed(json_key(member), keys))
            return reader_fail(r, member, "%s has no key \"%.60s\"; its keys are %s", what,
                               json_key(member), keys);
    return !r->failed;
}

void path_beside(const char *scene_path, const char *name_or_path, char resolved[PATH_SIZE])
{

    bool relative = name_or_path[0] != '/' && strpbrk(name_or_path, "./");
    int folder_length = relative ? (int)(file_base_name(scene_path) - scene_path) : 0;
    if (strcmp(name_or_path, "-") == 0)
        name_or_path = "./-"; /* a scene must not make gaitpad read standard input */
    path_printf(resolved, "%.*s%s", folder_length, scene_path, name_or_path);
}

/* ---- Writing ---- */

void write_key(buffer *out, const char *key) { buffer_printf(out, ",\n \"%s\": ", key); }

void write_text(buffer *out, const char *key, const char *text)
{
    if (*text) {
        write_key(out, key);
        buffer_add_json(out, text);
    }
}
