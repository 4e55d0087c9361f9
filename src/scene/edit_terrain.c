#include "scene/edit_terrain.h"

#include "scene/undo.h"

/* Issues the change, or its reverse, and releases it. Its first `existing` points are read from the
 * terrain. */
static bool issue_change(scene *s, terrain_change *change, bool forwards, size_t existing)
{
    command edit = {.kind = COMMAND_TERRAIN, .change = change, .on = forwards}, inverse = edit;
    inverse.on = !forwards;
    bool done = change &&
                (existing == 0 || terrain_read(scene_terrain(s), change->shape, change->ring,
                                               change->at, existing, change->points)) &&
                undo_issue_edit(s, &edit, &inverse, &edit);
    terrain_change_release(change);
    return done;
}

static bool make_change(scene *s, const terrain_change *header, const gp_vec2 *new_points)
{
    terrain_change *change = terrain_change_create(header);
    for (size_t i = 0; change && i < header->new_count; i++)
        change->points[header->old_count + i] = point_rounded(new_points[i]);
    return issue_change(s, change, true, header->old_count);
}

/* A ring is removed by reverting the change that would add it. */
static bool remove_ring(scene *s, const shape_info *info, size_t ring_index)
{
    terrain_change header = {.kind = ring_index == 0 ? CHANGE_SHAPE : CHANGE_HOLE,
                             .shape = info->id,
                             .shape_kind = info->kind,
                             .surface = info->surface,
                             .one_way = info->one_way,
                             .motion = info->motion,
                             .ring = ring_index,
                             .new_count =
                                 terrain_ring_size(scene_terrain(s), info->id, ring_index)};
    return issue_change(s, terrain_change_create(&header), false, header.new_count);
}

static bool put_shape(scene *s, gp_shape_id id, const shape *model)
{
    terrain_change header = {.kind = CHANGE_SHAPE,
                             .shape = id,
                             .shape_kind = model->kind,
                             .surface = model->surface,
                             .one_way = model->one_way,
                             .motion = motion_rounded(model->motion),
                             .new_count = model->outline.count};
    bool done = make_change(s, &header, model->outline.points);
    for (size_t i = 0; done && i < model->hole_count; i++)
        done = scene_add_hole(s, header.shape, model->holes[i].points, model->holes[i].count);
    return done;
}

gp_shape_id scene_put_shape(scene *s, const shape *model)
{
    bool began = undo_begin_edit(s);
    gp_shape_id id = terrain_next_id(scene_terrain(s));
    return undo_end_edit(s, began, put_shape(s, id, model)) ? id : 0;
}

gp_shape_id scene_add_shape(scene *s, gp_shape_kind kind, const gp_vec2 *points, size_t count)
{
    return scene_put_shape(
        s, &(shape){.kind = kind, .outline = {.points = (gp_vec2 *)points, .count = count}});
}

bool scene_remove_shape(scene *s, gp_shape_id id)
{
    bool began = undo_begin_edit(s);
    shape_info info = {0};
    bool done = terrain_shape_info(scene_terrain(s), id, &info);
    for (size_t ring_index = info.hole_count + 1; done && ring_index-- > 0;)
        done = remove_ring(s, &info, ring_index);
    return undo_end_edit(s, began, done);
}

bool scene_set_motion(scene *s, gp_shape_id id, const gp_motion *motion, bool one_way)
{
    bool began = undo_begin_edit(s);
    shape changed = {0};
    bool done = motion_in_range(motion) && terrain_get(scene_terrain(s), id, &changed);
    changed.motion = *motion;
    changed.one_way = one_way;
    done = done && scene_remove_shape(s, id) && put_shape(s, id, &changed);
    shape_free(&changed);
    return undo_end_edit(s, began, done);
}

bool scene_add_hole(scene *s, gp_shape_id id, const gp_vec2 *points, size_t count)
{
    bool began = undo_begin_edit(s);
    shape_info info = {0};
    bool done = terrain_shape_info(scene_terrain(s), id, &info);
    terrain_change header = {
        .kind = CHANGE_HOLE, .shape = id, .ring = info.hole_count + 1, .new_count = count};
    return undo_end_edit(s, began, done && make_change(s, &header, points));
}

bool scene_remove_hole(scene *s, gp_shape_id id, size_t ring_index)
{
    bool began = undo_begin_edit(s);
    shape_info info;
    bool done = terrain_shape_info(scene_terrain(s), id, &info) && ring_index >= 1 &&
                ring_index <= info.hole_count && remove_ring(s, &info, ring_index);
    return undo_end_edit(s, began, done);
}

bool scene_splice(scene *s, gp_shape_id id, size_t ring_index, size_t at, size_t removed,
                  const gp_vec2 *points, size_t count)
{
    bool began = undo_begin_edit(s);
    terrain_change header = {.kind = CHANGE_POINTS,
                             .shape = id,
                             .ring = ring_index,
                             .at = at,
                             .old_count = removed,
                             .new_count = count};
    bool done = removed <= terrain_ring_size(scene_terrain(s), id, ring_index) &&
                (removed + count == 0 || make_change(s, &header, points));
    return undo_end_edit(s, began, done);
}

bool scene_replace_terrain(scene *s, const shape_list *shapes)
{
    bool began = undo_begin_edit(s);
    bool done = true;
    for (size_t i = terrain_shape_count(scene_terrain(s)); done && i-- > 0;)
        done = scene_remove_shape(s, terrain_shape_at(scene_terrain(s), i));
    for (size_t i = 0; done && i < shapes->count; i++)
        done = scene_put_shape(s, &shapes->shapes[i]) != 0;
    return undo_end_edit(s, began, done);
}
