#include "scene/terrain_change.h"

#include <stdlib.h>

terrain_change *terrain_change_create(const terrain_change *header)
{
    size_t count = header->old_count + header->new_count;
    terrain_change *change = malloc(sizeof *change + count * sizeof(gp_vec2));
    if (change) {
        *change = *header;
        change->references = 1;
    }
    return change;
}

void terrain_change_release(terrain_change *change)
{
    if (change && --change->references == 0)
        free(change);
}

/* A log read from a file may belong to another terrain, so points are checked before removal. */
static bool ring_matches(const gp_terrain *terrain, const terrain_change *change,
                         const gp_vec2 *points, size_t count)
{
    enum { BATCH = 256 };
    gp_vec2 found[BATCH];
    for (size_t done = 0; done < count; done += BATCH) {
        size_t batch = count - done < BATCH ? count - done : BATCH;
        if (!terrain_read(terrain, change->shape, change->ring, change->at + done, batch, found))
            return false;
        for (size_t i = 0; i < batch; i++)
            if (found[i].x != points[done + i].x || found[i].y != points[done + i].y)
                return false;
    }
    return true;
}

static bool ring_is_new_points(const gp_terrain *terrain, const terrain_change *change)
{
    return terrain_ring_size(terrain, change->shape, change->ring) == change->new_count &&
           ring_matches(terrain, change, change->points + change->old_count, change->new_count);
}

static bool apply_points(const terrain_change *change, bool forwards, gp_terrain *terrain)
{
    const gp_vec2 *old_points = change->points, *new_points = change->points + change->old_count;
    const gp_vec2 *removed = forwards ? old_points : new_points;
    const gp_vec2 *added = forwards ? new_points : old_points;
    size_t removed_count = forwards ? change->old_count : change->new_count;
    size_t added_count = forwards ? change->new_count : change->old_count;
    return ring_matches(terrain, change, removed, removed_count) &&
           terrain_splice(terrain, change->shape, change->ring, change->at, removed_count, added,
                          added_count) == GP_OK;
}

static bool apply_shape(const terrain_change *change, bool forwards, gp_terrain *terrain)
{
    shape_info info;
    bool exists = terrain_shape_info(terrain, change->shape, &info);
    if (!forwards)
        return exists && info.hole_count == 0 && info.kind == change->shape_kind &&
               ring_is_new_points(terrain, change) &&
               gp_terrain_remove(terrain, change->shape) == GP_OK;
    shape made = {.id = change->shape,
                  .kind = change->shape_kind,
                  .surface = change->surface,
                  .one_way = change->one_way,
                  .motion = change->motion};
    made.outline.points = (gp_vec2 *)change->points + change->old_count;
    made.outline.count = change->new_count;
    return !exists && change->shape != 0 && terrain_put(terrain, &made) == GP_OK;
}

static bool apply_hole(const terrain_change *change, bool forwards, gp_terrain *terrain)
{
    if (!forwards)
        return ring_is_new_points(terrain, change) &&
               terrain_remove_hole(terrain, change->shape, change->ring) == GP_OK;
    return terrain_insert_hole(terrain, change->shape, change->ring,
                               change->points + change->old_count, change->new_count) == GP_OK;
}

bool terrain_change_apply(const terrain_change *change, bool forwards, gp_terrain *terrain)
{
    switch (change->kind) {
    case CHANGE_POINTS:
        return apply_points(change, forwards, terrain);
    case CHANGE_SHAPE:
        return apply_shape(change, forwards, terrain);
    case CHANGE_HOLE:
        return apply_hole(change, forwards, terrain);
    }
    return false;
}
