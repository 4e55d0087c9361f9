#include "formats/scene_creatures.h"

#include "build/keys.h"
#include "build/rig.h"
#include "formats/creature_file.h"
#include "scene/build_text.h"
#include "text/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Each entry is built as it is read, so their number is limited to keep reading quick. */
enum { MOST_ENTRIES = 2000, VALUE_DECIMALS = 9 };

typedef struct creature_reader {
    scene_reader *r;
    gp_vec2 usual_start;
    int first; /* the number of the creature being read */
    int leg, leg_count;
} creature_reader;

/* A setting may be written as any JSON value: 0.4, true, [0.44, 0.43] or "knee". */
static bool add_value(buffer *text, const json_value *value)
{
    double number = 0;
    bool on = false;
    if (json_string(value))
        buffer_add(text, json_string(value));
    else if (json_boolean(value, &on))
        buffer_add(text, on ? "on" : "off");
    else if (json_number(value, &number))
        buffer_add_number(text, number, VALUE_DECIMALS);
    else
        return false;
    return true;
}

static bool add_list_item(void *context, const json_value *item)
{
    buffer *text = context;
    if (text->length > 0)
        buffer_add(text, " ");
    return add_value(text, item);
}

static void apply_settings(scene_reader *r, const json_value *settings, gp_build *build)
{
    if (settings && !json_is(settings, JSON_OBJECT))
        reader_fail(r, settings, "settings must be an object, such as {\"body.scale\": 2}");
    for (const json_value *item = NULL; !r->failed && (item = json_next(settings, item));) {
        buffer value = {0};
        char message[SETTING_MESSAGE_SIZE];
        bool read = json_is(item, JSON_LIST) ? json_each(r->in, item, add_list_item, &value, NULL)
                                             : add_value(&value, item);
        if (!read)
            reader_fail(r, item, "\"%.60s\" must be a number, a word or a list", json_key(item));
        else if (build_set(build, json_key(item), buffer_text(&value), message) != GP_OK)
            reader_fail(r, item, "%s", message);
        buffer_free(&value);
    }
}

static gp_build *load_preset(scene_reader *r, const json_value *entry, const char *preset)
{
    char path[PATH_SIZE];
    failure cause;
    path_beside(r->in->name, preset, path);
    gp_build *build = creature_load(path, &cause);
    if (!build)
        reader_fail(r, entry, "%s", cause.text);
    return build;
}

static gp_build *read_build(scene_reader *r, const json_value *entry, const char *preset)
{
    const json_value *own_build = json_member(entry, "build");
    if (!own_build == !preset) {
        reader_fail(r, entry,
                    "a creature needs either a \"preset\", such as \"bob\", or a \"build\"");
        return NULL;
    }
    gp_build *build = preset ? load_preset(r, entry, preset) : gp_build_create();
    if (!build) {
        reader_fail(r, entry, "out of memory");
        return NULL;
    }
    apply_settings(r, own_build, build);
    apply_settings(r, json_member(entry, "settings"), build);
    if (gp_build_problem(build))
        reader_fail(r, entry, "%s", gp_build_problem(build));
    return build;
}

static bool add_pin(creature_reader *c, const json_value *value, int leg)
{
    command pin = {.kind = COMMAND_PIN, .creature = c->first, .leg = leg, .on = true};
    if (!json_point(value, &pin.place) || !point_in_range(pin.place))
        return reader_fail(c->r, value, "a hip or a foot must be [x, y], within 10,000 km");
    return command_list_add(&c->r->def->log, &pin) || reader_fail(c->r, value, "out of memory");
}

static bool read_foot(void *context, const json_value *value)
{
    creature_reader *c = context;
    if (c->leg == c->leg_count)
        return reader_fail(c->r, value, "\"feet\" lists more than the creature's %d legs", c->leg);
    int leg = c->leg++;
    return json_is(value, JSON_NULL) || add_pin(c, value, leg);
}

static void read_pose(creature_reader *c, const json_value *entry, const gp_build *build)
{
    const json_value *hip = json_member(entry, "hip");
    c->leg = 0;
    c->leg_count = build_rig(build)->leg_count;
    if (!hip || add_pin(c, hip, ROOT))
        field_each(c->r, entry, "feet", read_foot, c);
}

static int read_facing(scene_reader *r, const json_value *entry)
{
    const char *facing = field_string(r, entry, "facing");
    if (facing && !word_equal(facing, "left") && !word_equal(facing, "right"))
        reader_fail(r, json_member(entry, "facing"), "\"facing\" must be \"left\" or \"right\"");
    return facing && word_equal(facing, "left") ? -1 : 1;
}

static void add_creature(creature_reader *c, const json_value *entry, const char *preset,
                         const gp_build *build)
{
    scene_reader *r = c->r;
    char name[CREATURE_NAME_SIZE] = "creature";
    if (json_member(entry, "name"))
        field_text(r, entry, "name", " ", name, sizeof name);
    else if (preset)
        creature_name(preset, name, sizeof name);
    text_make_printable(name);
    creature_def *added = scene_def_add_creature(r->def, name, build);
    if (!added) {
        reader_fail(r, entry, "out of memory");
        return;
    }
    added->start = field_place(r, entry, "start", c->usual_start);
    added->facing = read_facing(r, entry);
    added->count = field_whole(r, entry, "count", 1, MAX_CREATURES, 1);
    if (!r->failed)
        read_pose(c, entry, build);
    c->first += added->count;
}

static bool read_creature(void *context, const json_value *entry)
{
    static const char KEYS[] = "name, preset, settings, build, start, facing, count, hip, feet";
    creature_reader *c = context;
    scene_reader *r = c->r;
    if (r->def->creature_count == MOST_ENTRIES || c->first >= MAX_CREATURES)
        return reader_fail(r, entry, "too many creatures; the most is %d, or %d in crowds",
                           MOST_ENTRIES, MAX_CREATURES);
    if (!json_string(entry) && !reader_expect_keys(r, entry, "a creature", KEYS))
        return false;
    const char *preset = json_string(entry) ? json_string(entry) : field_string(r, entry, "preset");
    gp_build *build = read_build(r, entry, preset);
    if (!r->failed)
        add_creature(c, entry, preset, build);
    gp_build_destroy(build);
    return !r->failed;
}

void scene_creatures_read(scene_reader *r, const json_value *root, gp_vec2 usual_start)
{
    creature_reader c = {.r = r, .usual_start = usual_start};
    const json_value *only = json_member(root, "creature");
    if (!r->failed && (!only || read_creature(&c, only)))
        field_each(r, root, "creatures", read_creature, &c);
}

/* ---- Writing ---- */

static const command *find_pin(const command_list *log, int creature, int leg)
{
    for (size_t i = 0; i < log->count && log->items[i].kind == COMMAND_PIN; i++)
        if (log->items[i].creature == creature && log->items[i].leg == leg)
            return &log->items[i];
    return NULL;
}

static void write_pose(buffer *out, const command_list *log, int creature)
{
    const command *hip = find_pin(log, creature, ROOT);
    if (hip) {
        buffer_add(out, ", \"hip\": ");
        json_write_place(out, hip->place);
    }
    int end = MAX_LEGS;
    while (end > 0 && !find_pin(log, creature, end - 1))
        end--;
    for (int leg = 0; leg < end; leg++) {
        const command *foot = find_pin(log, creature, leg);
        buffer_add(out, leg == 0 ? ", \"feet\": [" : ", ");
        if (foot)
            json_write_place(out, foot->place);
        else
            buffer_add(out, "null");
    }
    if (end > 0)
        buffer_add(out, "]");
}

static void write_build(buffer *out, const char *build_text)
{
    const char *before = "\n    ";
    for (build_text_line line; build_text_next(&build_text, &line); before = ",\n    ") {
        buffer_add(out, before);
        buffer_add_json(out, line.key);
        buffer_add(out, ": ");
        buffer_add_json(out, line.value);
    }
}

void scene_creatures_write(buffer *out, const scene_def *def, bool pins)
{
    buffer_add(out, "[");
    int first = 0;
    for (int i = 0; i < def->creature_count; i++) {
        const creature_def *c = &def->creatures[i];
        buffer_add(out, i == 0 ? "\n  {\"name\": " : ",\n  {\"name\": ");
        buffer_add_json(out, c->name);
        buffer_add(out, ", \"start\": ");
        json_write_place(out, c->start);
        buffer_printf(out, ", \"facing\": \"%s\"", c->facing < 0 ? "left" : "right");
        if (c->count > 1)
            buffer_printf(out, ", \"count\": %d", c->count);
        if (pins)
            write_pose(out, &def->log, first);
        buffer_add(out, ",\n   \"build\": {");
        write_build(out, c->build_text);
        buffer_add(out, "}}");
        first += c->count;
    }
    buffer_add(out, "]");
}

/* ---- The creatures of lanes ---- */

static const char *load_member(lane_creatures *creatures, const char *path, failure *why)
{
    char name[CREATURE_NAME_SIZE];
    creature_name(path, name, sizeof name);
    gp_build *build = creature_load(path, why);
    char *build_text = build ? build_to_text(build) : NULL;
    const char *added = build_text ? lane_creatures_add(creatures, name, build_text) : NULL;
    if (build && !added)
        out_of_memory_reading(why, path);
    free(build_text);
    gp_build_destroy(build);
    return added;
}

bool lanes_load_creatures(char text[LANES_TEXT_SIZE], lane_creatures *creatures, const char *beside,
                          failure *why)
{
    char message[SCENE_MESSAGE_SIZE], path[PATH_SIZE];
    lane_set lanes;
    if (!lanes_read(text, &lanes, message))
        return FAIL(why, NULL, 0, "%s", message);
    size_t length = 0;
    for (int i = 0; lanes.count > 1 && i < lanes.count; i++) {
        const char *label = lanes.labels[i];
        path_beside(beside, label, path);
        if (!strchr(label, '=') && !method_number(label) &&
            !lane_creatures_build_text(creatures, label))
            label = load_member(creatures, path, why);
        if (!label)
            return FAIL(
                why, NULL, 0,
                "cannot compare \"%s\": it is not reach, timer, rest, predict or natural, and %s",
                lanes.labels[i], why->text);
        length +=
            (size_t)snprintf(text + length, LANES_TEXT_SIZE - length, "%s%s", i ? "," : "", label);
    }
    return true;
}

static bool read_member(void *context, const json_value *entry)
{
    scene_reader *r = context;
    if (r->def->lane_creatures.count == MOST_ENTRIES)
        return reader_fail(r, entry, "too many creatures; the most is %d", MOST_ENTRIES);
    if (!reader_expect_keys(r, entry, "a lane's creature", "name, preset, settings, build"))
        return false;
    const char *name = field_string(r, entry, "name");
    gp_build *build = read_build(r, entry, field_string(r, entry, "preset"));
    char *build_text = r->failed ? NULL : build_to_text(build);
    if (!name || !build_text || !lane_creatures_add(&r->def->lane_creatures, name, build_text))
        reader_fail(r, entry, "%s", name ? "out of memory" : "a lane's creature needs a \"name\"");
    free(build_text);
    gp_build_destroy(build);
    return !r->failed;
}

void scene_lanes_read(scene_reader *r, const json_value *root)
{
    failure cause;
    field_each(r, root, "lane_creatures", read_member, r);
    field_text(r, root, "compare", ",", r->def->lanes, sizeof r->def->lanes);
    if (!r->failed &&
        !lanes_load_creatures(r->def->lanes, &r->def->lane_creatures, r->in->name, &cause))
        reader_fail(r, json_member(root, "compare"), "%s", cause.text);
}

void scene_lanes_write(buffer *out, const scene_def *def)
{
    write_text(out, "compare", def->lanes);
    for (size_t i = 0; i < def->lane_creatures.count; i++) {
        if (i == 0)
            write_key(out, "lane_creatures");
        buffer_add(out, i ? ",\n  {\"name\": " : "[\n  {\"name\": ");
        buffer_add_json(out, def->lane_creatures.members[i].name);
        buffer_add(out, ",\n   \"build\": {");
        write_build(out, def->lane_creatures.members[i].build_text);
        buffer_add(out, i + 1 < def->lane_creatures.count ? "}}" : "}}]");
    }
}
