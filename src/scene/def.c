#include "scene/def.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void scene_def_free(scene_def *def)
{
    shape_list_free(&def->shapes);
    for (int i = 0; i < def->creature_count; i++)
        free(def->creatures[i].build_text);
    free(def->creatures);
    command_list_free(&def->log);
    lane_creatures_free(&def->lane_creatures);
    screencast_free(&def->screencast);
    *def = (scene_def){0};
}

creature_def *scene_def_add_copy(scene_def *def, const creature_def *creature)
{
    creature_def copy = *creature;
    copy.build_text = strdup(creature->build_text);
    size_t size = ((size_t)def->creature_count + 1) * sizeof copy;
    creature_def *creatures = copy.build_text ? realloc(def->creatures, size) : NULL;
    if (!creatures) {
        free(copy.build_text);
        return NULL;
    }
    def->creatures = creatures;
    creatures[def->creature_count] = copy;
    return &creatures[def->creature_count++];
}

creature_def *scene_def_add_creature(scene_def *def, const char *name, const gp_build *build)
{
    creature_def creature = {.start = {0, GP_TOP}, .facing = 1, .count = 1};
    if (!creature_def_set_build(&creature, name, build))
        return NULL;
    creature_def *added = scene_def_add_copy(def, &creature);
    free(creature.build_text);
    return added;
}

bool creature_def_set_build(creature_def *creature, const char *name, const gp_build *build)
{
    char *build_text = build_to_text(build);
    if (!build_text)
        return false;
    free(creature->build_text);
    creature->build_text = build_text;
    if (name != creature->name)
        snprintf(creature->name, sizeof creature->name, "%s", name);
    return true;
}

void scene_def_take_shapes(scene_def *def, shape_list *shapes)
{
    shape_list_free(&def->shapes);
    def->shapes = *shapes;
    *shapes = (shape_list){0};
    command_list_free(&def->screencast.tracks[TRACK_PEN]);
    command_list_remove_kinds(&def->log, 0, COMMAND_TERRAIN, COMMAND_TERRAIN);
}

void scene_def_clear_script(scene_def *def)
{
    command_list_remove_kinds(&def->log, 0, COMMAND_SPEED, COMMAND_LAST_CUE);
}

bool scene_def_start_climbing(scene_def *def)
{
    command cue = {.kind = COMMAND_CLIMB, .creature = EVERYONE, .on = true};
    return command_list_add_in_time(&def->log, &cue);
}

bool scene_def_copy_start(scene_def *copy, const scene_def *def)
{
    copy->seed = def->seed;
    memcpy(copy->lanes, def->lanes, sizeof copy->lanes);
    for (size_t i = 0; i < def->lane_creatures.count; i++)
        if (!lane_creatures_add(&copy->lane_creatures, def->lane_creatures.members[i].name,
                                def->lane_creatures.members[i].build_text))
            return false;
    for (int i = 0; i < def->creature_count; i++) {
        creature_def *creature = scene_def_add_copy(copy, &def->creatures[i]);
        if (!creature)
            return false;
        creature->start = point_rounded(creature->start);
    }
    return true;
}

/* ---- Checking a def ---- */

static bool refuse(char message[SCENE_MESSAGE_SIZE], const char *why)
{
    snprintf(message, SCENE_MESSAGE_SIZE, "%s", why);
    return false;
}

static bool check_settings(const scene_def *def, int first, int count, gp_build **build,
                           char message[SCENE_MESSAGE_SIZE])
{
    for (size_t i = 0; i < def->log.count; i++) {
        const command *c = &def->log.items[i];
        if (c->kind == COMMAND_BUILD)
            break; /* later settings are not for this build */
        if (c->kind != COMMAND_SET || !command_is_for_crowd(c, first, count))
            continue;
        char fault[SETTING_MESSAGE_SIZE];
        gp_build *changed = build_with(*build, c->name, c->text, fault);
        if (!changed) {
            snprintf(message, SCENE_MESSAGE_SIZE, "in the script, \"set %.60s=%.60s\": %s", c->name,
                     c->text, fault);
            return false;
        }
        gp_build_destroy(*build);
        *build = changed;
    }
    return true;
}

static bool check_creature(const scene_def *def, const creature_def *creature, int first,
                           const lane_set *lanes, char message[SCENE_MESSAGE_SIZE])
{
    if (!place_in_range(creature->start))
        return refuse(message, "a creature must start within 10,000 km of the origin");
    if (creature->count < 1 || creature->count > MAX_CREATURES - first)
        return refuse(message, "a scene holds from 1 to 100,000 creatures");
    gp_build *build = build_from_text(creature->build_text, message);
    bool valid = build && (first > 0 || lanes_check(lanes, &def->lane_creatures, build, message)) &&
                 check_settings(def, first, creature->count, &build, message);
    gp_build_destroy(build);
    return valid;
}

static bool check_creature_numbers(const command_list *log, int count,
                                   char message[SCENE_MESSAGE_SIZE])
{
    for (size_t i = 0; i < log->count; i++) {
        const command *c = &log->items[i];
        if (c->kind == COMMAND_ADD)
            return true; /* from here on the count varies */
        if (command_is_cue(c) && c->creature != EVERYONE && c->count > count - c->creature) {
            snprintf(message, SCENE_MESSAGE_SIZE,
                     "in the script, @%d: the scene has only %d creature%s", c->creature + c->count,
                     count, count == 1 ? "" : "s");
            return false;
        }
    }
    return true;
}

bool scene_def_check(const scene_def *def, lane_set *lanes, char message[SCENE_MESSAGE_SIZE])
{
    if (!(def->time >= 0 && def->time <= SCENE_MOST_SECONDS))
        return refuse(message, "the time must be from 0 to 86400 seconds");
    if (!lanes_read(def->lanes, lanes, message))
        return false;
    int count = 0;
    for (int i = 0; i < def->creature_count; i++) {
        if (!check_creature(def, &def->creatures[i], count, lanes, message))
            return false;
        count += def->creatures[i].count;
    }
    return check_creature_numbers(&def->log, count, message);
}

/* ---- The limit on creatures times seconds ---- */

double scene_def_most_seconds(const scene_def *def, const command_list *log, int lanes)
{
    double left = (double)MOST_CREATURE_SECONDS / lanes, creatures = 0, since = 0;
    for (int i = 0; i < def->creature_count; i++)
        creatures += def->creatures[i].count;
    for (const command *c = log->items; c && c < log->items + log->count; c++) {
        double time = (double)c->tick / GP_TICKS_PER_SECOND, used = creatures * (time - since);
        if (c->kind == COMMAND_ADD && used <= left) {
            left -= used;
            since = time;
            creatures += c->count;
        }
    }
    return lesser(since + left / greater(creatures, 1), SCENE_MOST_SECONDS);
}

bool within_most_seconds(double seconds, double most, char message[SCENE_MESSAGE_SIZE])
{
    if (seconds <= most)
        return true;
    snprintf(message, SCENE_MESSAGE_SIZE,
             "%g s is past the limit of %d for creatures times seconds; this scene can run for "
             "%.0f s, so shorten it or use fewer creatures",
             seconds, MOST_CREATURE_SECONDS, floor(most));
    return false;
}

bool scene_def_can_reach(const scene_def *def, double seconds, char message[SCENE_MESSAGE_SIZE])
{
    lane_set lanes;
    return lanes_read(def->lanes, &lanes, message) &&
           within_most_seconds(seconds, scene_def_most_seconds(def, &def->log, lanes.count),
                               message);
}
