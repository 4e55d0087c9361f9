/* Making a scene, and looking at it. */
#include "scene/inner.h"

#include "scene/recorder.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool refuse(char message[SCENE_MESSAGE_SIZE], const char *why)
{
    snprintf(message, SCENE_MESSAGE_SIZE, "%s", why);
    return false;
}

/* ---- Checking a def ---- */

static bool check_settings(const scene_def *def, int first, int count, gp_build **build,
                           char message[SCENE_MESSAGE_SIZE])
{
    for (size_t i = 0; i < def->log.count; i++) {
        const command *c = &def->log.items[i];
        if (c->kind == COMMAND_BUILD)
            break; /* the script was written for the build before */
        bool addressed =
            command_is_for(c, first) || (c->creature > first && c->creature < first + count);
        if (c->kind != COMMAND_SET || !addressed)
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
    gp_build *build = recipe_build(creature->recipe, message);
    bool sound = build && (first > 0 || lanes_suit(lanes, build, message)) &&
                 check_settings(def, first, creature->count, &build, message);
    gp_build_destroy(build);
    return sound;
}

static bool check_audiences(const command_list *log, int count, char message[SCENE_MESSAGE_SIZE])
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

static bool check_def(const scene_def *def, lane_set *lanes, char message[SCENE_MESSAGE_SIZE])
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
    return check_audiences(&def->log, count, message);
}

/* ---- Making ---- */

bool copy_start(scene_def *copy, const scene_def *def)
{
    copy->seed = def->seed;
    memcpy(copy->lanes, def->lanes, sizeof copy->lanes);
    for (int i = 0; i < def->creature_count; i++) {
        creature_def *creature = scene_def_add_copy(copy, &def->creatures[i]);
        if (!creature)
            return false;
        creature->start = point_rounded(creature->start);
    }
    return true;
}

static bool copy_cues(command_list *copy, const command_list *log)
{
    for (size_t i = 0; i < log->count; i++)
        if (command_is_cue(&log->items[i]) && !command_list_add(copy, &log->items[i]))
            return false;
    return true;
}

/* A scene with its log and its land at def->time, and no cast yet. */
static scene *set_stage(const scene_def *def)
{
    scene *s = calloc(1, sizeof *s);
    if (!s)
        return NULL;
    s->carried = -1;
    s->shown = def->shown;
    s->venue.seed = def->seed;
    s->venue.pose = gp_pose_create();
    size_t obeyed = command_list_count_before(&def->log, tick_of(moment_of(def->time)) + 1);
    if (s->venue.pose && copy_start(&s->start, def) && copy_cues(&s->start.log, &def->log) &&
        command_list_add_all(&s->log, &def->log) &&
        land_begin(&s->venue.land, &def->shapes, &s->log, obeyed))
        return s;
    scene_destroy(s);
    return NULL;
}

static bool bring_on_cast(scene *s, const lane_set *lanes)
{
    s->cast = cast_create(&s->venue, lanes);
    bool done = s->cast != NULL;
    for (int i = 0; done && i < s->start.creature_count; i++) {
        const creature_def *c = &s->start.creatures[i];
        done = cast_obey(s->cast, &(command){.kind = COMMAND_ADD,
                                             .count = c->count,
                                             .amount = c->facing,
                                             .place = c->start,
                                             .name = c->name,
                                             .text = c->recipe});
    }
    return done && snapshots_take(&s->snapshots, s->cast);
}

scene *scene_create(const scene_def *def, char message[SCENE_MESSAGE_SIZE])
{
    lane_set lanes;
    if (!check_def(def, &lanes, message))
        return NULL;
    scene *s = set_stage(def);
    if (!s) {
        refuse(message, "out of memory, or a shape has too few points");
        return NULL;
    }
    land *l = &s->venue.land;
    if (!land_move(l, &s->log, s->log.count) || !land_move(l, &s->log, 0))
        refuse(message, "the log's edits do not fit the shapes; remove \"log\" to keep the shapes");
    else if (!bring_on_cast(s, &lanes) || !scene_seek(s, def->time))
        refuse(message, "out of memory, or the log holds an impossible creature");
    else
        return s;
    scene_destroy(s);
    return NULL;
}

scene *scene_copy(const scene *s)
{
    scene_def def;
    if (!scene_describe(s, SCENE_TAKE, &def))
        return NULL;
    scene *copy = set_stage(&def);
    scene_def_free(&def);
    if (!copy)
        return NULL;
    copy->moment = s->moment;
    copy->latest_moment = s->latest_moment;
    copy->cast = cast_copy(s->cast, &copy->venue);
    bool whole = copy->cast != NULL;
    for (size_t i = 0; whole && i < s->snapshots.count; i++) {
        copy->snapshots.casts[i] = cast_copy(s->snapshots.casts[i], &copy->venue);
        whole = copy->snapshots.casts[i] != NULL;
        copy->snapshots.count += whole;
    }
    if (whole && scene_keep_history(copy, s->histories[0] != NULL)) {
        blend_poses(copy, true);
        return copy;
    }
    scene_destroy(copy);
    return NULL;
}

void scene_destroy(scene *s)
{
    if (!s)
        return;
    scene_keep_history(s, false);
    undo_stack_free(&s->undo);
    snapshots_drop_after(&s->snapshots, -1);
    cast_destroy(s->cast);
    gp_pose_destroy(s->venue.pose);
    land_end(&s->venue.land);
    command_list_free(&s->log);
    scene_def_free(&s->start);
    free(s);
}

/* ---- Looking ---- */

const gp_terrain *scene_terrain(const scene *s) { return s->venue.land.terrain; }

uint64_t scene_terrain_revision(const scene *s) { return s->venue.land.revision; }

const presentation *scene_shown(const scene *s) { return &s->shown; }

void scene_show(scene *s, const presentation *shown)
{
    s->shown = *shown;
    refresh_history(s);
}

int scene_lane_count(const scene *s) { return s->cast->lanes.count; }

static bool has_lane(const scene *s, int lane) { return lane >= 0 && lane < s->cast->lanes.count; }

const char *scene_lane_label(const scene *s, int lane)
{
    return has_lane(s, lane) ? s->cast->lanes.labels[lane] : "";
}

const char *scene_lanes(const scene *s) { return s->cast->lanes.text; }

int scene_creature_count(const scene *s) { return s->cast->member_count; }

int scene_present_count(const scene *s) { return s->cast->present_count; }

bool scene_creature_present(const scene *s, int creature) { return cast_has(s->cast, creature); }

int scene_focus(const scene *s)
{
    if (cast_has(s->cast, s->shown.focus))
        return s->shown.focus;
    for (int i = 0; i < s->cast->member_count; i++)
        if (s->cast->members[i].present)
            return i;
    return -1;
}

void scene_set_focus(scene *s, int creature)
{
    s->shown.focus = creature;
    refresh_history(s);
}

const char *scene_creature_name(const scene *s, int creature)
{
    return cast_has(s->cast, creature) ? cast_breed(s->cast, creature)->name : "";
}

const gp_build *scene_build(const scene *s, int creature)
{
    return cast_has(s->cast, creature) ? cast_breed(s->cast, creature)->build : NULL;
}

bool scene_wandering(const scene *s, int creature)
{
    return cast_has(s->cast, creature) && s->cast->members[creature].wandering;
}

bool scene_pose(const scene *s, int lane, int creature, gp_pose *pose)
{
    return cast_pose(s->cast, lane, creature, pose);
}

bool scene_pose_observed(const scene *s, int lane, int creature, gp_pose *pose, observer *observe,
                         void *context)
{
    if (!has_lane(s, lane))
        return false;
    world_observe(s->cast->worlds[lane], observe, context);
    bool posed = cast_pose(s->cast, lane, creature, pose);
    world_observe(s->cast->worlds[lane], NULL, NULL);
    return posed;
}

const gp_world *scene_world(const scene *s, int lane)
{
    return has_lane(s, lane) ? s->cast->worlds[lane] : NULL;
}

gp_creature_id scene_creature_id(const scene *s, int lane, int creature)
{
    bool exists = has_lane(s, lane) && cast_has(s->cast, creature);
    return exists ? s->cast->members[creature].ids[lane] : (gp_creature_id){0};
}
