/* Edits of a scene's ground. Ring 0 is a shape's outline, and its holes follow. See scene.h for how
 * they fail, and undo.h for how they are undone. */
#pragma once

#include "scene/scene.h"

gp_shape_id scene_add_shape(scene *s, gp_shape_kind kind, const gp_vec2 *points, size_t count);
/* A copy with its holes, under a new id. */
gp_shape_id scene_put_shape(scene *s, const shape *model);
bool scene_remove_shape(scene *s, gp_shape_id id);
bool scene_set_motion(scene *s, gp_shape_id id, const gp_motion *motion, bool one_way);
bool scene_add_hole(scene *s, gp_shape_id id, const gp_vec2 *points, size_t count);
bool scene_remove_hole(scene *s, gp_shape_id id, size_t ring_index);
/* Replaces `removed` of a ring's points, from `at` on, with `count` others. */
bool scene_splice(scene *s, gp_shape_id id, size_t ring_index, size_t at, size_t removed,
                  const gp_vec2 *points, size_t count);
bool scene_replace_terrain(scene *s, const shape_list *shapes);
