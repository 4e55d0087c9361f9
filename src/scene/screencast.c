#include "scene/screencast.h"

#include "base/vec.h"

#include <string.h>

/* A camera key is left out if it lies this near, in widths of the view, to the line between its
 * neighbours. While the camera moves, keys are at most LONGEST_GAP apart, so errors cannot add up.
 */
static const double TOLERANCE = 2e-4;
enum { LONGEST_GAP = GP_TICKS_PER_SECOND / 4 };

void screencast_free(screencast *c)
{
    for (track_id i = 0; i < TRACK_COUNT; i++)
        command_list_free(&c->tracks[i]);
}

bool screencast_copy(screencast *copy, const screencast *c)
{
    for (track_id i = 0; i < TRACK_COUNT; i++)
        if (!command_list_add_all(&copy->tracks[i], &c->tracks[i], COMMAND_KIND_COUNT))
            return false;
    return true;
}

void screencast_forget_after(screencast *c, int64_t tick)
{
    for (track_id i = 0; i < TRACK_COUNT; i++)
        command_list_cut(&c->tracks[i], command_list_count_before(&c->tracks[i], tick + 1));
}

/* ---- Reading ---- */

static size_t keys_up_to(const command_list *track, double ticks)
{
    return command_list_count_before(track, (int64_t)floor(ticks + NANO) + 1);
}

static screen_state camera_between(const command *a, const command *b, double ticks)
{
    double share = b->tick > a->tick ? ramp(ticks, (double)a->tick, (double)b->tick) : 0;
    return (screen_state){.centre = vec_mix(a->place, b->place, share),
                          .width = mix(a->amount, b->amount, share)};
}

bool screencast_camera(const screencast *c, double seconds, screen_state *then)
{
    const command_list *track = &c->tracks[TRACK_CAMERA];
    double ticks = seconds * GP_TICKS_PER_SECOND;
    size_t count = keys_up_to(track, ticks);
    if (count == 0 || ticks > (double)track->items[track->count - 1].tick + 1)
        return false;
    *then = camera_between(&track->items[count - 1], &track->items[count - (count == track->count)],
                           ticks);
    return true;
}

bool screencast_overlays(const screencast *c, double seconds, screen_state *then)
{
    size_t count = keys_up_to(&c->tracks[TRACK_OVERLAYS], seconds * GP_TICKS_PER_SECOND);
    if (count > 0) {
        const command *key = &c->tracks[TRACK_OVERLAYS].items[count - 1];
        *then = (screen_state){.overlays = key->text, .fabrik_pass = (int)key->amount};
    }
    return count > 0;
}

size_t screencast_stroke(const screencast *c, double seconds, const command **keys)
{
    const command_list *track = &c->tracks[TRACK_PEN];
    size_t end = keys_up_to(track, seconds * GP_TICKS_PER_SECOND), first = end;
    while (first > 0 && track->items[first - 1].on)
        first--;
    *keys = first < end ? &track->items[first] : NULL;
    return end - first;
}

/* ---- Recording. If memory runs out, less is recorded. ---- */

static bool is_needless(const command *before, const command *key, const command *after)
{
    screen_state without = camera_between(before, after, (double)key->tick);
    double error = vec_distance(without.centre, key->place) + fabs(without.width - key->amount);
    bool still = error == 0 && vec_distance(before->place, after->place) == 0;
    return still || (error < TOLERANCE * key->amount && after->tick - before->tick <= LONGEST_GAP);
}

static void record_camera(command_list *track, command key)
{
    if (!command_list_add(track, &key) || track->count < 3)
        return;
    const command *last = &track->items[track->count - 1];
    if (is_needless(last - 2, last - 1, last))
        command_list_remove(track, track->count - 2);
}

void screencast_record_screen(screencast *c, int64_t tick, screen_state now)
{
    command_list *camera = &c->tracks[TRACK_CAMERA];
    if ((camera->count > 0 && camera->items[camera->count - 1].tick >= tick) || !(now.width > 0) ||
        !point_in_range(now.centre))
        return;
    record_camera(camera, (command){.tick = tick, .place = now.centre, .amount = now.width});
    screen_state before;
    if (!screencast_overlays(c, SCENE_MOST_SECONDS, &before) ||
        strcmp(before.overlays, now.overlays) != 0 || before.fabrik_pass != now.fabrik_pass)
        command_list_add(&c->tracks[TRACK_OVERLAYS],
                         &(command){.tick = tick, .text = now.overlays, .amount = now.fabrik_pass});
}

void screencast_record_stroke(screencast *c, int64_t tick, const gp_vec2 *points, size_t count)
{
    command_list *track = &c->tracks[TRACK_PEN];
    if (count > 0)
        screencast_forget_after(c, tick);
    const command *keys;
    size_t known = screencast_stroke(c, SCENE_MOST_SECONDS, &keys);
    if (keys && keys[known - 1].tick > tick)
        return; /* a past moment is being shown */
    if (keys && (count < known || vec_distance(keys->place, point_rounded(points[0])) > 0)) {
        command_list_add(track, &(command){.tick = tick});
        known = 0;
    }
    for (size_t i = known; i < count; i++)
        command_list_add(track, &(command){.tick = tick, .place = points[i], .on = true});
}
