/* Going forwards and backwards through the log. */
#include "scene/inner.h"
#include "scene/recorder.h"

#include <math.h>

/* A rewind leaves a snapshot this far before its goal, since another step back is likely. */
enum { STEPPING_STONE_TICKS = GP_TICKS_PER_SECOND / 4 };

int64_t moment_of(double seconds) { return llround(seconds * GP_TICKS_PER_SECOND * TICK_PARTS); }

static double seconds_of(int64_t moment)
{
    return (double)moment / TICK_PARTS / GP_TICKS_PER_SECOND;
}

double scene_time(const scene *s) { return seconds_of(s->moment); }

double scene_latest_time(const scene *s) { return seconds_of(s->latest_moment); }

const command_list *scene_log(const scene *s) { return &s->log; }

/* Commands and wanderers must see whole ticks, or they would depend on the frame rate. */
void blend_poses(scene *s, bool between_ticks)
{
    int64_t short_by = between_ticks ? s->cast->tick * TICK_PARTS - s->moment : 0;
    for (int lane = 0; lane < s->cast->lanes.count; lane++)
        world_set_blend(s->cast->worlds[lane], 1 - (double)short_by / TICK_PARTS);
}

bool obey_due_commands(scene *s, cast *c)
{
    land *l = &s->venue.land;
    bool done = true;
    while (l->cursor < s->log.count && s->log.items[l->cursor].tick <= c->tick) {
        const command *order = &s->log.items[l->cursor];
        if (!land_move(l, &s->log, l->cursor + 1))
            return false;
        if (order->kind != COMMAND_TERRAIN)
            done = cast_obey(c, order) && done;
    }
    return done;
}

static bool tick_and_record(scene *s, cast *c)
{
    for (int lane = 0; lane < MAX_LANES; lane++)
        history_watch(s->histories[lane], c, lane);
    cast_tick(c);
    bool done = true;
    for (int lane = 0; lane < MAX_LANES; lane++)
        done = history_record(s->histories[lane], c, lane) && done;
    return done;
}

/* A copy of a snapshot, with the land put back to match and that tick's commands yet to obey. */
static cast *restore(scene *s, const cast *snapshot)
{
    cast *c = cast_copy(snapshot, &s->venue);
    if (c && land_move(&s->venue.land, &s->log, command_list_count_before(&s->log, c->tick)))
        return c;
    cast_destroy(c);
    return NULL;
}

static bool replay_into_history(scene *s, int focus)
{
    int64_t from = s->cast->tick - HISTORY_LEAD_TICKS;
    size_t cursor = s->venue.land.cursor;
    cast *alone = restore(s, snapshots_before(&s->snapshots, from));
    if (!alone)
        return false;
    cast_keep_only(alone, focus);
    bool done = true;
    while (done && alone->tick < s->cast->tick) {
        done = obey_due_commands(s, alone);
        if (alone->tick < from)
            cast_tick(alone);
        else
            done = tick_and_record(s, alone) && done;
    }
    cast_destroy(alone);
    return land_move(&s->venue.land, &s->log, cursor) && done;
}

bool refresh_history(scene *s)
{
    int focus = scene_focus(s);
    if (!s->histories[0] || history_is_of(s->histories[0], focus, s->cast->tick))
        return true;
    for (int lane = 0; lane < MAX_LANES; lane++)
        history_restart(s->histories[lane], focus, s->cast->tick);
    return focus < 0 || replay_into_history(s, focus);
}

static bool run_to(scene *s, int64_t goal, bool rewound)
{
    cast *c = s->cast;
    bool recording = s->histories[0] && goal - c->tick < HISTORY_TICKS && !rewound &&
                     history_is_of(s->histories[0], scene_focus(s), c->tick);
    bool far = rewound && goal - c->tick > STEPPING_STONE_TICKS;
    bool done = obey_due_commands(s, c);
    while (done && c->tick < goal) {
        if (recording)
            done = tick_and_record(s, c);
        else
            cast_tick(c);
        if (snapshot_due(c) || (far && c->tick == goal - STEPPING_STONE_TICKS))
            snapshots_take(&s->snapshots, c); /* without it, a rewind is only slower */
        done = obey_due_commands(s, c) && done;
    }
    return done;
}

bool scene_seek(scene *s, double seconds)
{
    if (!(seconds >= 0 && seconds <= SCENE_MOST_SECONDS))
        return false;
    int64_t moment = moment_of(seconds), goal = tick_of(moment);
    if (goal < s->cast->tick)
        scene_end_gesture(s);
    const cast *snapshot = snapshots_before(&s->snapshots, goal);
    bool rewound = goal < s->cast->tick || snapshot->tick > s->cast->tick + GP_TICKS_PER_SECOND;
    if (rewound) {
        cast *restored = restore(s, snapshot);
        if (!restored)
            return false;
        cast_destroy(s->cast);
        s->cast = restored;
    }
    blend_poses(s, false);
    bool done = run_to(s, goal, rewound);
    s->moment = s->cast->tick == goal ? moment : s->cast->tick * TICK_PARTS;
    if (s->moment > s->latest_moment)
        s->latest_moment = s->moment;
    blend_poses(s, true);
    return refresh_history(s) && done;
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
    if (kept && refresh_history(s))
        return true;
    for (int lane = 0; lane < MAX_LANES; lane++) {
        history_destroy(s->histories[lane]);
        s->histories[lane] = NULL;
    }
    return !keep;
}

const history *scene_history(const scene *s, int lane)
{
    bool exists = lane >= 0 && lane < s->cast->lanes.count && scene_focus(s) >= 0;
    return exists ? s->histories[lane] : NULL;
}

/* ---- Changing the course of events ---- */

static bool is_same(const command *c, const void *other) { return c == other; }

bool scene_issue(scene *s, command order)
{
    size_t at = s->venue.land.cursor;
    order.tick = s->cast->tick;
    if (!command_list_insert(&s->log, at, &order))
        return false;
    snapshots_drop_after(&s->snapshots, order.tick);
    s->latest_moment = s->moment;
    blend_poses(s, false);
    bool done = obey_due_commands(s, s->cast);
    blend_poses(s, true);
    if (s->venue.land.cursor == at) /* a change of terrain that did not fit */
        command_list_remove_if(&s->log, at, is_same, &s->log.items[at]);
    return refresh_history(s) && done;
}

static bool is_edit(const command *c, const void *unused)
{
    (void)unused;
    return !command_is_cue(c);
}

bool bring_edits_forward(scene *s)
{
    command_list later = {0};
    bool done = true;
    for (size_t i = s->venue.land.cursor; done && i < s->log.count; i++)
        if (!command_is_cue(&s->log.items[i]))
            done = command_list_add(&later, &s->log.items[i]);
    if (done)
        command_list_remove_if(&s->log, s->venue.land.cursor, is_edit, NULL);
    for (size_t i = 0; done && i < later.count; i++)
        done = scene_issue(s, later.items[i]);
    command_list_free(&later);
    return done;
}

static bool is_overruled(const command *later, const void *context)
{
    const command *cue = context;
    return command_is_cue(later) &&
           (cue->creature == EVERYONE || command_is_for(later, cue->creature) ||
            command_is_for(cue, later->creature));
}

bool scene_cue(scene *s, command cue)
{
    if (!cue_in_range(&cue) || (cue.creature != EVERYONE && !cast_has(s->cast, cue.creature)))
        return false;
    cue.count = cue.count > 0 ? cue.count : 1;
    if (s->cast->member_count == 1)
        cue.creature = EVERYONE; /* so that the script needs no "@1" */
    command_list_remove_if(&s->log, s->venue.land.cursor, is_overruled, &cue);
    return scene_issue(s, cue);
}
