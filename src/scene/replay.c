#include "scene/replay.h"

#include "scene/apply.h"

#include <math.h>

/* A rewind leaves a snapshot this far before its goal, since another step back is likely. */
enum { EXTRA_SNAPSHOT_TICKS = GP_TICKS_PER_SECOND / 4 };

int64_t moment_of(double seconds) { return llround(seconds * GP_TICKS_PER_SECOND * TICK_PARTS); }

double seconds_of(int64_t moment) { return (double)moment / TICK_PARTS / GP_TICKS_PER_SECOND; }

/* Commands and wanderers must see whole ticks, or they would depend on the frame rate. */
void replay_blend_poses(scene *s, bool between_ticks)
{
    int64_t short_by = between_ticks ? s->sim->tick * TICK_PARTS - s->moment : 0;
    for (int lane = 0; lane < s->sim->lanes.count; lane++)
        world_set_blend(s->sim->worlds[lane], 1 - (double)short_by / TICK_PARTS);
}

/* Applies the log from the terrain's cursor to the end of the simulation's tick. */
static bool apply_due_commands(scene *s, simulation *sim)
{
    logged_terrain *ground = &s->env.ground;
    bool done = logged_terrain_set_tick(ground, sim->tick);
    while (ground->cursor < s->log.count && s->log.items[ground->cursor].tick <= sim->tick) {
        const command *cmd = &s->log.items[ground->cursor];
        if (!logged_terrain_seek(ground, &s->log, ground->cursor + 1))
            return false;
        done = (cmd->kind == COMMAND_TERRAIN ? logged_terrain_set_tick(ground, sim->tick)
                                             : simulation_apply(sim, cmd)) &&
               done;
    }
    return done;
}

static bool tick_and_record(scene *s, simulation *sim)
{
    for (int lane = 0; lane < MAX_LANES; lane++)
        history_watch(s->histories[lane], sim, lane);
    simulation_tick(sim);
    bool done = true;
    for (int lane = 0; lane < MAX_LANES; lane++)
        done = history_record(s->histories[lane], sim, lane) && done;
    return done;
}

/* A copy of a snapshot, with the terrain moved to match, before its tick's commands. */
static simulation *restore(scene *s, const simulation *snapshot)
{
    simulation *sim = simulation_copy(snapshot, &s->env);
    if (sim &&
        logged_terrain_seek(&s->env.ground, &s->log, command_list_count_before(&s->log, sim->tick)))
        return sim;
    simulation_destroy(sim);
    return NULL;
}

/* Simulates the last few seconds again, with only the focused creature. */
static bool replay_into_history(scene *s, int focus)
{
    int64_t from = s->sim->tick - HISTORY_LEAD_TICKS;
    size_t cursor = s->env.ground.cursor;
    simulation *alone = restore(s, snapshots_before(&s->snapshots, from));
    if (!alone)
        return false;
    simulation_keep_only(alone, focus);
    bool done = true;
    while (done && alone->tick < s->sim->tick) {
        done = apply_due_commands(s, alone);
        if (alone->tick < from)
            simulation_tick(alone);
        else
            done = tick_and_record(s, alone) && done;
    }
    simulation_destroy(alone);
    return logged_terrain_seek(&s->env.ground, &s->log, cursor) &&
           logged_terrain_set_tick(&s->env.ground, s->sim->tick) && done;
}

bool replay_refresh_history(scene *s)
{
    int focus = simulation_focus(s->sim, s->shown.focus);
    if (!s->histories[0] || history_is_of(s->histories[0], focus, s->sim->tick))
        return true;
    for (int lane = 0; lane < MAX_LANES; lane++)
        history_restart(s->histories[lane], focus, s->sim->tick);
    return focus < 0 || replay_into_history(s, focus);
}

static bool run_to(scene *s, int64_t goal, bool from_snapshot)
{
    simulation *sim = s->sim;
    bool recording =
        s->histories[0] && goal - sim->tick < HISTORY_TICKS && !from_snapshot &&
        history_is_of(s->histories[0], simulation_focus(s->sim, s->shown.focus), sim->tick);
    bool far = from_snapshot && goal - sim->tick > EXTRA_SNAPSHOT_TICKS;
    bool done = apply_due_commands(s, sim);
    while (done && sim->tick < goal) {
        if (recording)
            done = tick_and_record(s, sim);
        else
            simulation_tick(sim);
        if (snapshot_due(sim) || (far && sim->tick == goal - EXTRA_SNAPSHOT_TICKS))
            snapshots_take(&s->snapshots, sim); /* without it, a rewind is only slower */
        done = apply_due_commands(s, sim) && done;
    }
    return done;
}

bool replay_seek(scene *s, int64_t moment)
{
    int64_t goal = tick_of(moment);
    const simulation *snapshot = snapshots_before(&s->snapshots, goal);
    /* Far ahead, a snapshot from an earlier visit is quicker than simulating. */
    bool from_snapshot = goal < s->sim->tick || snapshot->tick > s->sim->tick + GP_TICKS_PER_SECOND;
    if (from_snapshot) {
        simulation *restored = restore(s, snapshot);
        if (!restored)
            return false;
        simulation_destroy(s->sim);
        s->sim = restored;
    }
    replay_blend_poses(s, false);
    bool done = run_to(s, goal, from_snapshot);
    s->moment = s->sim->tick == goal ? moment : s->sim->tick * TICK_PARTS;
    if (s->moment > s->latest_moment)
        s->latest_moment = s->moment;
    replay_blend_poses(s, true);
    return replay_refresh_history(s) && done;
}

/* ---- Adding to the log ---- */

bool replay_issue(scene *s, command cmd)
{
    size_t at = s->env.ground.cursor;
    cmd.tick = s->sim->tick;
    if (!command_list_insert(&s->log, at, &cmd))
        return false;
    snapshots_drop_after(&s->snapshots, cmd.tick);
    screencast_forget_after(&s->start.screencast, cmd.tick);
    s->latest_moment = s->moment;
    replay_blend_poses(s, false);
    bool done = apply_due_commands(s, s->sim);
    replay_blend_poses(s, true);
    if (s->env.ground.cursor == at) /* a change of terrain that did not fit */
        command_list_remove(&s->log, at);
    return replay_refresh_history(s) && done;
}

bool replay_bring_edits_forward(scene *s)
{
    command_list later = {0};
    bool done = true;
    for (size_t i = s->env.ground.cursor; done && i < s->log.count; i++)
        if (!command_is_cue(&s->log.items[i]))
            done = command_list_add(&later, &s->log.items[i]);
    if (done)
        command_list_remove_kinds(&s->log, s->env.ground.cursor, COMMAND_FIRST_EDIT,
                                  COMMAND_KIND_COUNT);
    for (size_t i = 0; done && i < later.count; i++)
        done = replay_issue(s, later.items[i]);
    command_list_free(&later);
    return done;
}
