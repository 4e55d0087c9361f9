#include "scene/lanes.h"

#include "base/array.h"
#include "base/word.h"
#include "build/rig.h"
#include "build/values.h"

#include <stdio.h>
#include <string.h>

/* ---- The lanes' creatures ---- */

const char *lane_creatures_build_text(const lane_creatures *c, const char *name)
{
    for (size_t i = 0; i < c->count; i++)
        if (word_equal(c->members[i].name, name))
            return c->members[i].build_text;
    return NULL;
}

const char *lane_creatures_add(lane_creatures *c, const char *name, const char *build_text)
{
    const int NUMBER_ROOM = 16; /* bytes */
    int length = (int)lesser((double)strcspn(name, ",="), LANE_LABEL_SIZE - NUMBER_ROOM);
    struct lane_creature added = {0};
    for (int number = 1; number == 1 || !added.name[0] || method_number(added.name) ||
                         lane_creatures_build_text(c, added.name);
         number++) {
        snprintf(added.name, sizeof added.name, number > 1 ? "%.*s %d" : "%.*s", length, name,
                 number);
        for (size_t i = 0; i < c->count; i++)
            if (word_equal(c->members[i].name, added.name) &&
                strcmp(c->members[i].build_text, build_text) == 0)
                return c->members[i].name;
    }
    added.build_text = strdup(build_text);
    if (added.build_text && ARRAY_APPEND(c->members, c->count, c->capacity, added))
        return c->members[c->count - 1].name;
    free(added.build_text);
    return NULL;
}

void lane_creatures_free(lane_creatures *c)
{
    for (size_t i = 0; i < c->count; i++)
        free(c->members[i].build_text);
    free(c->members);
    *c = (lane_creatures){0};
}

/* ---- Lanes ---- */

int method_number(const char *label)
{
    for (int i = 0; METHOD_NAMES[i]; i++)
        if (word_equal(METHOD_NAMES[i], label))
            return i + 1;
    return 0;
}

static bool add_lane(lane_set *lanes, const char *label, size_t length)
{
    while (length > 0 && label[length - 1] == ' ')
        length--;
    if (lanes->count == MAX_LANES || length == 0 || length >= LANE_LABEL_SIZE)
        return false;
    memcpy(lanes->labels[lanes->count], label, length);
    size_t used = strlen(lanes->text);
    snprintf(lanes->text + used, sizeof lanes->text - used, "%s%.*s", used ? "," : "", (int)length,
             label);
    lanes->count++;
    return true;
}

bool lanes_read(const char *text, lane_set *lanes, char message[SCENE_MESSAGE_SIZE])
{
    *lanes = (lane_set){.count = *text ? 0 : 1};
    if (!*text)
        return true;
    bool read = true;
    for (const char *at = text; read; at++) {
        at += strspn(at, " ");
        size_t length = strcspn(at, ",");
        read = add_lane(lanes, at, length);
        at += length;
        if (!*at)
            break;
    }
    if (read && lanes->count >= 2)
        return true;
    snprintf(message, SCENE_MESSAGE_SIZE,
             "cannot compare \"%.100s\": give 2 to %d methods, creatures or KEY=VALUE with commas "
             "between, "
             "as in reach,timer,natural",
             text, MAX_LANES);
    return false;
}

/* A method that has been chosen for the scene's own creature is used by those in its place too. */
static gp_build *stand_in(const char *build_text, const gp_build *own,
                          char message[SETTING_MESSAGE_SIZE])
{
    gp_build *build = build_from_text(build_text, message);
    const char *method = build_rig(own)->method;
    if (build && !word_equal(method, "natural") && word_equal(build_rig(build)->method, "natural"))
        gp_build_set(build, "step.method", method);
    return build;
}

gp_build *lane_build(const lane_set *lanes, const lane_creatures *creatures, int lane,
                     const gp_build *build, char message[SETTING_MESSAGE_SIZE])
{
    const char *label = lanes->labels[lane];
    if (lane_creatures_build_text(creatures, label))
        return stand_in(lane_creatures_build_text(creatures, label), build, message);
    if (!strchr(label, '='))
        return build_with(build, "step.method", label, message);
    build_text_line setting_given;
    build_text_next(&label, &setting_given);
    return build_with(build, setting_given.key, setting_given.value, message);
}

bool lanes_check(const lane_set *lanes, const lane_creatures *creatures, const gp_build *build,
                 char message[SCENE_MESSAGE_SIZE])
{
    for (int lane = 0; lanes->count > 1 && lane < lanes->count; lane++) {
        char fault[SETTING_MESSAGE_SIZE];
        gp_build *trial = lane_build(lanes, creatures, lane, build, fault);
        if (!trial) {
            snprintf(message, SCENE_MESSAGE_SIZE, "cannot compare \"%s\": %s", lanes->labels[lane],
                     fault);
            return false;
        }
        gp_build_destroy(trial);
    }
    return true;
}
