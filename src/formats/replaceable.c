#include "formats/replaceable.h"

#include "formats/json.h"
#include "text/text.h"

#include <string.h>

/* The keys whose meaning a saved scene keeps. A key that is not listed, such as a take's "log" and
 * "time" or a terrain's "start", makes Ctrl+S choose a new file. */
static const char *const SCENE_KEYS[] = {
    "version", "seed",  "terrain", "shapes",  "creature", "creatures",      "script",  "compare",
    "title",   "text",  "try",     "caption", "overlays", "theme",          "focus",   "camera",
    "picture", "style", "pass",    "labels",  "lanes",    "lane_creatures", "sliders", NULL};
static const char *const SHAPE_KEYS[] = {"kind",   "points", "holes",   "surface",
                                         "motion", "belt",   "one_way", NULL};

typedef struct checker {
    const source *in;
    failure *why;
} checker;

static bool would_lose(const checker *c, const char *what)
{
    return FAIL(c->why, NULL, 0, "%s would lose \"%.60s\"", file_base_name(c->in->name), what);
}

static bool has_only(const checker *c, const json_value *object, const char *const *keys)
{
    for (const json_value *member = NULL; (member = json_next(object, member));) {
        const char *const *key = keys;
        while (*key && !word_equal(*key, json_key(member)))
            key++;
        if (!*key)
            return would_lose(c, json_key(member));
    }
    return true;
}

/* A saved scene holds its own copy of what another file gave, and no longer follows that file. */
static bool names_no_file(const checker *c, const json_value *value)
{
    const char *name = json_string(value);
    return !name || !strpbrk(name, "./") || would_lose(c, name);
}

static bool check_shape(void *context, const json_value *shape)
{
    return !json_is(shape, JSON_OBJECT) || has_only(context, shape, SHAPE_KEYS);
}

static bool check_creature(void *context, const json_value *entry)
{
    return names_no_file(context, entry) && names_no_file(context, json_member(entry, "preset"));
}

/* A lane's setting may hold a full stop, so only a creature file's ending tells it from a name. */
static bool check_lanes(void *context, const json_value *lanes)
{
    const char *text = json_string(lanes);
    return !text || !(text_holds(text, ".ini") || strchr(text, '/')) || would_lose(context, text);
}

bool file_is_replaceable(const char *path, failure *why)
{
    source in;
    if (!source_open(&in, path, why))
        return false;
    checker c = {&in, why};
    json_value *root = json_parse(&in, why);
    const json_value *lanes = json_member(root, "compare");
    bool replaceable =
        root &&
        (json_is(root, JSON_OBJECT) ||
         FAIL(why, NULL, 0, "%s is not a scene", file_base_name(path))) &&
        has_only(&c, root, SCENE_KEYS) && names_no_file(&c, json_member(root, "terrain")) &&
        check_creature(&c, json_member(root, "creature")) &&
        json_each(&in, json_member(root, "creatures"), check_creature, &c, why) &&
        json_each(&in, json_member(root, "lane_creatures"), check_creature, &c, why) &&
        (json_is(lanes, JSON_LIST) ? json_each(&in, lanes, check_lanes, &c, why)
                                   : check_lanes(&c, lanes)) &&
        json_each(&in, json_member(root, "shapes"), check_shape, &c, why);
    json_free(root);
    source_close(&in);
    return replaceable;
}
