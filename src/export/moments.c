#include "export/moments.h"

#include <math.h>

typedef struct motion_state {
    leg_set planted;
    bool airborne, rising;
} motion_state;

static bool read_state(const scene *s, gp_pose *pose, motion_state *seen)
{
    if (!scene_pose(s, 0, scene_focus(s), pose))
        return false;
    *seen = (motion_state){.airborne = pose->state == GP_STATE_AIR, .rising = pose->velocity.y > 0};
    for (int i = 0; i < pose->leg_count; i++)
        seen->planted |= pose->legs[i].planted ? LEG_BIT(i) : 0;
    return true;
}

static leg_set happened(moment_kind kind, leg_set legs, motion_state before, motion_state after)
{
    switch (kind) {
    case MOMENT_LIFTOFF:
        return before.planted & ~after.planted & legs;
    case MOMENT_FOOTFALL:
        return ~before.planted & after.planted & legs;
    case MOMENT_JUMP:
        return !before.airborne && after.airborne;
    case MOMENT_APEX:
        return after.airborne && before.rising && !after.rising;
    default:
        return before.airborne && !after.airborne;
    }
}

leg_set moment_next(scene *s, gp_pose *pose, moment_kind kind, leg_set legs, double until)
{
    const double rounding = 1e-6; /* ticks; a tick's time may fall just short of it */
    int64_t first = (int64_t)floor(scene_time(s) * GP_TICKS_PER_SECOND + rounding) + 1;
    int64_t last = (int64_t)floor(until * GP_TICKS_PER_SECOND + rounding);
    motion_state before, after;
    if (!read_state(s, pose, &before))
        return 0;
    for (int64_t tick = first; tick <= last; tick++) {
        if (!scene_seek(s, (double)tick / GP_TICKS_PER_SECOND) || !read_state(s, pose, &after))
            return 0;
        leg_set found = happened(kind, legs, before, after);
        if (found)
            return found;
        before = after;
    }
    return 0;
}

double last_command_time(const scene *s)
{
    const command_list *log = scene_log(s);
    return log->count ? (double)log->items[log->count - 1].tick / GP_TICKS_PER_SECOND : 0;
}

bool inspect_focus(const scene *s, creature_report *report)
{
    gp_creature_id id = scene_creature_id(s, 0, scene_focus(s));
    return creature_inspect(scene_world(s, 0), id, report) == GP_OK;
}
