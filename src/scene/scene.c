#include "scene/scene.h"

#include "scene/apply.h"
#include "scene/describe.h"
#include "scene/replay.h"
#include "scene/undo.h"

#include <stdio.h>
#include <stdlib.h>

/* ---- Creating ---- */

/* A scene with its log, its terrain at def->time, and no simulation yet. */
static scene *create_from_def(const scene_def *def)
{
    scene *s = calloc(1, sizeof *s);
    if (!s)
        return NULL;
    s->carried = -1;
    s->shown = def->shown;
    s->env.seed = def->seed;
    s->env.lane_creatures = &s->start.lane_creatures;
    s->env.pose = gp_pose_create();
    size_t applied = command_list_count_before(&def->log, tick_of(moment_of(def->time)) + 1);
    if (s->env.pose && scene_def_copy_start(&s->start, def) &&
        screencast_copy(&s->start.screencast, &def->screencast) &&
        command_list_add_all(&s->start.log, &def->log, COMMAND_LAST_CUE) &&
        command_list_add_all(&s->log, &def->log, COMMAND_KIND_COUNT) &&
        logged_terrain_init(&s->env.ground, &def->shapes, &s->log, applied))
        return s;
    scene_destroy(s);
    return NULL;
}

static bool start_simulation(scene *s, const lane_set *lanes)
{
    s->sim = simulation_create(&s->env, lanes);
    bool done = s->sim != NULL;
    for (int i = 0; done && i < s->start.creature_count; i++) {
        const creature_def *c = &s->start.creatures[i];
        done = simulation_apply(s->sim, &(command){.kind = COMMAND_ADD,
                                                   .count = c->count,
                                                   .amount = c->facing,
                                                   .place = c->start,
                                                   .name = c->name,
                                                   .text = c->build_text});
    }
    return done && snapshots_take(&s->snapshots, s->sim);
}

scene *scene_create_at_start(const scene_def *def, char message[SCENE_MESSAGE_SIZE])
{
    lane_set lanes;
    if (!scene_def_check(def, &lanes, message))
        return NULL;
    scene *s = create_from_def(def);
    const char *fault;
    if (!s)
        fault = "out of memory, or a shape has too few points";
    else if (!logged_terrain_seek(&s->env.ground, &s->log, s->log.count) ||
             !logged_terrain_seek(&s->env.ground, &s->log, 0))
        fault = "the log's edits do not fit the shapes; remove \"log\" to keep the shapes";
    else if (!start_simulation(s, &lanes) || !scene_seek(s, 0))
        fault = SCENE_CANNOT_RUN;
    else
        return s;
    snprintf(message, SCENE_MESSAGE_SIZE, "%s", fault);
    scene_destroy(s);
    return NULL;
}

scene *scene_create(const scene_def *def, char message[SCENE_MESSAGE_SIZE])
{
    scene *s =
        scene_def_can_reach(def, def->time, message) ? scene_create_at_start(def, message) : NULL;
    if (!s || scene_seek(s, def->time))
        return s;
    snprintf(message, SCENE_MESSAGE_SIZE, SCENE_CANNOT_RUN);
    scene_destroy(s);
    return NULL;
}

scene *scene_copy(const scene *s)
{
    scene_def def;
    if (!scene_describe(s, SCENE_TAKE, &def))
        return NULL;
    scene *copy = create_from_def(&def);
    scene_def_free(&def);
    if (!copy)
        return NULL;
    copy->moment = s->moment;
    copy->latest_moment = s->latest_moment;
    copy->sim = simulation_copy(s->sim, &copy->env);
    bool copied = copy->sim && logged_terrain_set_tick(&copy->env.ground, s->sim->tick);
    for (size_t i = 0; copied && i < s->snapshots.count; i++) {
        copy->snapshots.copies[i] = simulation_copy(s->snapshots.copies[i], &copy->env);
        copied = copy->snapshots.copies[i] != NULL;
        copy->snapshots.count += copied;
    }
    if (copied && scene_keep_history(copy, s->histories[0] != NULL)) {
        replay_blend_poses(copy, true);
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
    undo_free(s);
    snapshots_drop_after(&s->snapshots, -1);
    simulation_destroy(s->sim);
    gp_pose_destroy(s->env.pose);
    logged_terrain_free(&s->env.ground);
    command_list_free(&s->log);
    scene_def_free(&s->start);
    free(s);
}

/* ---- Reading ---- */

const gp_terrain *scene_terrain(const scene *s) { return s->env.ground.terrain; }

uint64_t scene_terrain_revision(const scene *s) { return s->env.ground.revision; }

const presentation *scene_shown(const scene *s) { return &s->shown; }

void scene_show(scene *s, const presentation *shown)
{
    s->shown = *shown;
    replay_refresh_history(s);
}

presentation *scene_presentation(scene *s) { return &s->shown; }

int scene_lane_count(const scene *s) { return s->sim->lanes.count; }

static bool has_lane(const scene *s, int lane) { return lane >= 0 && lane < s->sim->lanes.count; }

const char *scene_lane_label(const scene *s, int lane)
{
    return has_lane(s, lane) ? s->sim->lanes.labels[lane] : "";
}

const char *scene_lanes(const scene *s) { return s->sim->lanes.text; }

lane_creatures *scene_lane_creatures(scene *s) { return &s->start.lane_creatures; }

const screencast *scene_screencast(const scene *s) { return &s->start.screencast; }

void scene_record_screen(scene *s, screen_state now)
{
    screencast_record_screen(&s->start.screencast, s->sim->tick, now);
}

void scene_record_stroke(scene *s, const gp_vec2 *points, size_t count)
{
    screencast_record_stroke(&s->start.screencast, s->sim->tick, points, count);
}

int scene_creature_count(const scene *s) { return s->sim->creature_count; }

int scene_present_count(const scene *s) { return s->sim->present_count; }

bool scene_creature_present(const scene *s, int creature)
{
    return simulation_has(s->sim, creature);
}

int scene_focus(const scene *s) { return simulation_focus(s->sim, s->shown.focus); }

void scene_set_focus(scene *s, int creature)
{
    s->shown.focus = creature;
    replay_refresh_history(s);
}

const char *scene_creature_name(const scene *s, int creature)
{
    return simulation_has(s->sim, creature) ? simulation_build(s->sim, creature)->name : "";
}

const gp_build *scene_build(const scene *s, int creature)
{
    return simulation_has(s->sim, creature) ? simulation_build(s->sim, creature)->build : NULL;
}

int scene_start_facing(const scene *s, int creature)
{
    return simulation_has(s->sim, creature) ? s->sim->creatures[creature].start_facing : 1;
}

double scene_speed(const scene *s, int creature)
{
    return simulation_has(s->sim, creature) ? s->sim->creatures[creature].speed : 0;
}

bool scene_wandering(const scene *s, int creature)
{
    return simulation_has(s->sim, creature) && s->sim->creatures[creature].wandering;
}

bool scene_climbing(const scene *s, int creature)
{
    return simulation_climbs(s->sim, creature, s->shown.focus);
}

bool scene_pinned(const scene *s, int creature, int leg, gp_vec2 *place)
{
    const pin *found = simulation_has_leg(s->sim, creature, leg)
                           ? simulation_find_pin(s->sim, creature, leg)
                           : NULL;
    if (found && place)
        *place = found->place;
    return found != NULL;
}

bool scene_pose(const scene *s, int lane, int creature, gp_pose *pose)
{
    return simulation_pose(s->sim, lane, creature, pose);
}

const gp_world *scene_world(const scene *s, int lane)
{
    return has_lane(s, lane) ? s->sim->worlds[lane] : NULL;
}

gp_creature_id scene_creature_id(const scene *s, int lane, int creature)
{
    bool exists = has_lane(s, lane) && simulation_has(s->sim, creature);
    return exists ? s->sim->creatures[creature].ids[lane] : (gp_creature_id){0};
}

bool scene_keep_history(scene *s, bool keep)
{
    if (keep && s->histories[0])
        return true;
    bool kept = keep;
    for (int lane = 0; kept && lane < MAX_LANES; lane++) {
        s->histories[lane] = history_create();
        kept = s->histories[lane] != NULL;
    }
    if (kept && replay_refresh_history(s))
        return true;
    for (int lane = 0; lane < MAX_LANES; lane++) {
        history_destroy(s->histories[lane]);
        s->histories[lane] = NULL;
    }
    return !keep;
}

const history *scene_history(const scene *s, int lane)
{
    bool exists = lane >= 0 && lane < s->sim->lanes.count && scene_focus(s) >= 0;
    return exists ? s->histories[lane] : NULL;
}

/* ---- Time and cues ---- */

double scene_time(const scene *s) { return seconds_of(s->moment); }

double scene_latest_time(const scene *s) { return seconds_of(s->latest_moment); }

const command_list *scene_log(const scene *s) { return &s->log; }

double scene_most_seconds(const scene *s)
{
    return scene_def_most_seconds(&s->start, &s->log, scene_lane_count(s));
}

bool scene_can_reach(const scene *s, double seconds, char message[SCENE_MESSAGE_SIZE])
{
    return within_most_seconds(seconds, scene_most_seconds(s), message);
}

double scene_next_stop(const scene *s, double goal)
{
    enum { CREATURE_TICKS = 2000 }; /* a few milliseconds of work */
    int ticks = 1 + CREATURE_TICKS / (1 + scene_present_count(s) * scene_lane_count(s));
    return lesser(goal, (double)(s->sim->tick + ticks) / GP_TICKS_PER_SECOND);
}

bool scene_seek(scene *s, double seconds)
{
    if (!(seconds >= 0 && seconds <= SCENE_MOST_SECONDS))
        return false;
    if (tick_of(moment_of(seconds)) < s->sim->tick)
        scene_end_gesture(s);
    return replay_seek(s, moment_of(seconds));
}

static bool is_overridden(const command *later, const void *context)
{
    const command *cue = context;
    return command_is_cue(later) &&
           (cue->creature == EVERYONE || command_is_for(later, cue->creature) ||
            command_is_for(cue, later->creature));
}

bool scene_cue(scene *s, command cue)
{
    if (!cue_in_range(&cue) || (cue.creature != EVERYONE && !simulation_has(s->sim, cue.creature)))
        return false;
    cue.count = cue.count > 0 ? cue.count : 1;
    if (s->sim->creature_count == 1)
        cue.creature = EVERYONE; /* so that the script needs no "@1" */
    command_list_remove_if(&s->log, s->env.ground.cursor, is_overridden, &cue);
    return replay_issue(s, cue);
}
