#include "build/keys.h"

#include "base/word.h"
#include "build/derive.h"
#include "build/setting_text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EVERY_GROUP = -1, BOTH_SIDES = -1, MAX_KEY_WORDS = 4 };

/* A key, understood. */
typedef struct address {
    const setting_row *row;
    int group; /* of a leg setting: an index, group_count for a new one, or EVERY_GROUP */
    int side;
    bool pair;
    char name[GROUP_NAME_SIZE];
} address;

static const double *read_slot(const void *block, const setting_row *row)
{
    return (const double *)block + row->offset / sizeof(double);
}

static void forget(void *block, size_t size)
{
    for (size_t i = 0; i < size / sizeof(double); i++)
        ((double *)block)[i] = NAN;
}

gp_build *gp_build_create(void)
{
    gp_build *build = calloc(1, sizeof *build);
    if (build) {
        forget(&build->given, sizeof build->given);
        build_derive(build);
    }
    return build;
}

gp_build *gp_build_copy(const gp_build *build)
{
    gp_build *copy = build ? malloc(sizeof *copy) : NULL;
    if (copy)
        *copy = *build;
    return copy;
}

void gp_build_destroy(gp_build *build) { free(build); }

const char *gp_build_problem(const gp_build *build)
{
    if (!build)
        return "there is no build";
    return build->problem[0] ? build->problem : NULL;
}

const char *build_problem_key(const gp_build *build) { return build->problem_key; }

const rig *build_rig(const gp_build *build) { return &build->rig; }

/* ---- Keys ---- */

static bool find_row(const char *section, const char *name, const char *key, address *at,
                     char *message)
{
    const setting *nearest = setting_at(0);
    int least = -1;
    for (int i = 0; i < setting_count(); i++) {
        const setting *s = setting_at(i);
        /* A right name in a wrong section is a likelier slip than a wholly wrong name. */
        int section_edits = word_distance(section, s->section);
        int edits = 2 * word_distance(name, s->name) + section_edits + (section_edits > 0);
        if (edits == 0) {
            at->row = setting_row_at(i);
            return true;
        }
        if (least < 0 || edits < least) {
            least = edits;
            nearest = s;
        }
    }
    snprintf(message, SETTING_MESSAGE_SIZE, "there is no setting \"%.80s\"; did you mean %s.%s?",
             key, nearest->section, nearest->name);
    return false;
}

static bool find_group(const gp_build *build, const char *name, address *at, char *message)
{
    size_t length = strlen(name);
    bool plain = length > 0 && length < GROUP_NAME_SIZE;
    for (size_t i = 0; i < length; i++)
        plain = plain && (unsigned char)name[i] >= ' ' && !strchr("[]=;#:\"\\\x7f", name[i]);
    if (!plain || name[0] == ' ' || name[length - 1] == ' ') {
        snprintf(message, SETTING_MESSAGE_SIZE,
                 "\"%.60s\" cannot name legs; use 1 to %d letters or digits", name,
                 GROUP_NAME_SIZE - 1);
        return false;
    }
    memcpy(at->name, name, length + 1);
    at->group = 0;
    while (at->group < build->group_count && !word_equal(build->groups[at->group].name, name))
        at->group++;
    if (at->group == MAX_LEGS) {
        snprintf(message, SETTING_MESSAGE_SIZE, "there are too many legs; the most is %d",
                 MAX_LEGS);
        return false;
    }
    if (at->group < build->group_count && at->side == BOTH_SIDES &&
        build->groups[at->group].pair != at->pair) {
        snprintf(message, SETTING_MESSAGE_SIZE,
                 "\"%s\" already names %s; use another name, or \"%s\" before it", name,
                 at->pair ? "a single leg" : "a pair of legs", at->pair ? "leg" : "legs");
        return false;
    }
    return true;
}

static bool find_side(const gp_build *build, const char *side_name, const address *at,
                      char *message)
{
    if (!word_equal(side_name, "near") && !word_equal(side_name, "far"))
        snprintf(message, SETTING_MESSAGE_SIZE, "a pair's sides are near and far, not \"%.40s\"",
                 side_name);
    else if (at->group == build->group_count || !build->groups[at->group].pair)
        snprintf(message, SETTING_MESSAGE_SIZE,
                 "there is no pair of legs called \"%s\"; give [legs %s] first", at->name,
                 at->name);
    else if (!at->row->setting.per_side)
        snprintf(message, SETTING_MESSAGE_SIZE,
                 "both sides of a pair share \"%s\"; set it in [legs %s], or make two single legs",
                 at->row->setting.name, at->name);
    else
        return true;
    return false;
}

static bool find_address(const gp_build *build, const char *key, address *at, char *message)
{
    char text[2 * SETTING_KEY_SIZE];
    snprintf(text, sizeof text, "%s", key);
    const char *words[MAX_KEY_WORDS] = {text};
    int count = 1;
    for (char *dot = strchr(text, '.'); dot && count < MAX_KEY_WORDS; dot = strchr(dot, '.')) {
        *dot++ = '\0';
        words[count++] = dot;
    }
    const char *section = count > 1 ? words[0] : "";
    if (word_equal(section, "color"))
        section = "colour";
    *at = (address){.group = EVERY_GROUP, .side = BOTH_SIDES, .pair = word_equal(section, "legs")};
    if (!at->pair && !word_equal(section, "leg")) {
        if (count > 2 && word_distance(section, "legs") <= 2)
            return find_row(section, words[count - 1], key, at, message);
        return find_row(section, count > 2 ? key + (words[1] - text) : words[count - 1], key, at,
                        message);
    }
    if (count == 4)
        at->side = word_equal(words[2], "far") ? SIDE_FAR : SIDE_NEAR;
    return find_row("legs", words[count - 1], key, at, message) &&
           (count < 3 || find_group(build, words[1], at, message)) &&
           (count < 4 || find_side(build, words[2], at, message));
}

/* ---- Setting ---- */

static void add_group(gp_build *build, const address *at)
{
    leg_group *group = &build->groups[build->group_count++];
    *group = (leg_group){.pair = at->pair};
    memcpy(group->name, at->name, sizeof group->name);
    forget(&group->given, sizeof group->given);
    forget(group->side_given, sizeof group->side_given);
}

static void store(gp_build *build, const address *at, const double *value)
{
    size_t size = (size_t)setting_width(&at->row->setting) * sizeof *value;
    if (!is_leg_row(at->row)) {
        memcpy(slot_at(&build->given, at->row->offset), value, size);
        if (at->row->offset == offsetof(values, step.method))
            forget(&build->given.stage, sizeof build->given.stage);
        return;
    }
    if (at->group == build->group_count && !isnan(*value))
        add_group(build, at);
    for (int g = 0; g < build->group_count; g++) {
        leg_group *group = &build->groups[g];
        if (at->group == g || at->group == EVERY_GROUP)
            memcpy(slot_at(at->side == BOTH_SIDES ? &group->given : &group->side_given[at->side],
                           at->row->offset),
                   value, size);
        for (int s = 0; s < 2 && at->group == EVERY_GROUP; s++)
            forget(slot_at(&group->side_given[s], at->row->offset), size);
    }
}

gp_result build_set(gp_build *build, const char *key, const char *value,
                    char message[SETTING_MESSAGE_SIZE])
{
    address at;
    if (!find_address(build, key, &at, message))
        return GP_ERROR_KEY;
    if (is_leg_row(at.row) && at.group == EVERY_GROUP && build->group_count == 0) {
        snprintf(message, SETTING_MESSAGE_SIZE,
                 "there are no legs yet to set \"%.60s\" on; name them, as in [legs main]", key);
        return GP_ERROR_KEY;
    }
    double parsed[MAX_BONES];
    forget(parsed, sizeof parsed);
    if (value && !word_equal(value, "auto") &&
        !setting_parse(&at.row->setting, key, value, parsed, message))
        return GP_ERROR_VALUE;
    store(build, &at, parsed);
    build_derive(build);
    return GP_OK;
}

gp_result gp_build_set(gp_build *build, const char *key, const char *value)
{
    char message[SETTING_MESSAGE_SIZE];
    return build && key ? build_set(build, key, value, message) : GP_ERROR_ARGUMENT;
}

/* ---- Reading ---- */

static void describe(const gp_build *build, const address *at, build_entry *entry)
{
    const setting_row *row = at->row;
    const setting *s = &row->setting;
    const double *given = read_slot(&build->given, row), *value = read_slot(&build->value, row);
    char place[GROUP_NAME_SIZE + 8] = "";
    const char *section = s->section;
    if (is_leg_row(row)) {
        const leg_group *group = &build->groups[at->group];
        bool whole = at->side == BOTH_SIDES;
        given = read_slot(whole ? &group->given : &group->side_given[at->side], row);
        value = read_slot(&group->value, row);
        section = whole && group->pair ? "legs" : "leg";
        snprintf(place, sizeof place, "%s%s", group->name,
                 whole                  ? ""
                 : at->side == SIDE_FAR ? ".far"
                                        : ".near");
    }
    entry->setting = s;
    entry->given = !isnan(*given);
    snprintf(entry->heading, sizeof entry->heading, "%s%s%s", section, *place ? " " : "", place);
    snprintf(entry->key, sizeof entry->key, "%s.%s%s%s", section, place, *place ? "." : "",
             s->name);
    setting_format(s, entry->given ? given : value, entry->given, entry->value);

    double size = build->anatomy.leg_length / build->value.body.scale;
    double unit = row->scale == SLIDER_LEG_LENGTHS ? size
                  : row->scale == SLIDER_BEATS     ? build->anatomy.beat
                                                   : 1;
    entry->slider_min = clamp(row->slider_min * unit, s->min, s->max);
    entry->slider_max = clamp(row->slider_max * unit, s->min, s->max);
}

bool build_entry_named(const gp_build *build, const char *key, build_entry *entry)
{
    char message[SETTING_MESSAGE_SIZE];
    address at;
    if (!find_address(build, key, &at, message))
        return false;
    if (at.group == EVERY_GROUP)
        at.group = 0;
    if (is_leg_row(at.row) && at.group >= build->group_count)
        return false;
    describe(build, &at, entry);
    return true;
}

gp_result gp_build_get(const gp_build *build, const char *key, char *value, size_t size)
{
    if (!build || !key || !value)
        return GP_ERROR_ARGUMENT;
    build_entry entry;
    if (!build_entry_named(build, key, &entry))
        return GP_ERROR_KEY;
    if (strlen(entry.value) >= size)
        return GP_ERROR_ARGUMENT;
    memcpy(value, entry.value, strlen(entry.value) + 1);
    return GP_OK;
}

/* Counts `*index` down through every group's settings, which start at row `first`. */
static bool find_leg_entry(const gp_build *build, int first, int *index, address *at)
{
    for (at->group = 0; at->group < build->group_count; at->group++) {
        int last_side = build->groups[at->group].pair ? SIDE_FAR : BOTH_SIDES;
        for (at->side = BOTH_SIDES; at->side <= last_side; at->side++) {
            for (int i = first; is_leg_row(at->row = setting_row_at(i)); i++)
                if ((at->side == BOTH_SIDES || at->row->setting.per_side) && (*index)-- == 0)
                    return true;
        }
    }
    return false;
}

bool build_entry_at(const gp_build *build, int index, build_entry *entry)
{
    bool legs_listed = false;
    for (int i = 0; i < setting_count(); i++) {
        address at = {.row = setting_row_at(i)};
        bool found = false;
        if (!is_leg_row(at.row)) {
            found = index-- == 0;
        } else if (!legs_listed) {
            found = find_leg_entry(build, i, &index, &at);
            legs_listed = true;
        }
        if (found) {
            describe(build, &at, entry);
            return true;
        }
    }
    return false;
}
