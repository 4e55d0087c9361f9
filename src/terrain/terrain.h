/* Reading and changing a terrain, beyond what the public API offers.
 *
 * Shapes are listed in order of id, so one that is removed and put back returns to its place. Ring
 * 0 of a shape is its outline and the rest are its holes. Points are kept as given, repeats
 * included. A call costs the logarithm of the terrain's size plus what it reads or writes, and one
 * that fails changes nothing. Calls on a const terrain are safe from several threads. */
#pragma once

#include "terrain/shape.h"

/* ---- Reading ---- */

size_t terrain_shape_count(const gp_terrain *terrain);
/* The id of the shape at this index, or 0 past the last. */
gp_shape_id terrain_shape_at(const gp_terrain *terrain, size_t index);
/* False if there is no such shape. */
bool terrain_shape_info(const gp_terrain *terrain, gp_shape_id id, shape_info *info);
/* How many points the ring has: 0 if there is no such ring. */
size_t terrain_ring_size(const gp_terrain *terrain, gp_shape_id id, size_t ring_index);
/* Copies `count` of a ring's points from `first` on. False if they are not all there. */
bool terrain_read(const gp_terrain *terrain, gp_shape_id id, size_t ring_index, size_t first,
                  size_t count, gp_vec2 *points);
/* Replaces *copy, which the caller frees, even after a failure. */
bool terrain_get(const gp_terrain *terrain, gp_shape_id id, shape *copy);
/* Replaces the list's shapes with copies of the terrain's, ids included. It reuses their memory,
 * since allocating costs more than copying. The caller frees the list, even after a failure. */
gp_result terrain_get_all(const gp_terrain *terrain, shape_list *copy);
/* Of all points; box_is_empty if there are none. */
gp_box terrain_bounds(const gp_terrain *terrain);
/* As gp_terrain_set_time last set it. */
double terrain_time(const gp_terrain *terrain);
/* Rises with every change but a move. */
uint64_t terrain_revision(const gp_terrain *terrain);

/* The terrain as creatures see it. */
gp_ground_source terrain_source(gp_terrain *terrain);
/* The terrain that gp_terrain_ground made this of, or NULL. */
gp_terrain *terrain_of_ground(const gp_ground *ground);

/* ---- Changing. gp_terrain_remove removes a shape. ---- */

/* An id above all that this terrain has ever held. */
gp_shape_id terrain_next_id(const gp_terrain *terrain);
/* Copies the shape in under s->id, in place of any that has it; under terrain_next_id if it is 0.
 * GP_ERROR_ARGUMENT: a ring has too few points, a point is out of range, a line has holes, or
 * anything else is one-way. */
gp_result terrain_put(gp_terrain *terrain, const shape *s);
/* terrain_put for each. A failure leaves those before it in place. */
gp_result terrain_put_all(gp_terrain *terrain, const shape_list *list);
/* Replaces `removed` of a ring's points, from `first` on, with `count` others. */
gp_result terrain_splice(gp_terrain *terrain, gp_shape_id id, size_t ring_index, size_t first,
                         size_t removed, const gp_vec2 *points, size_t count);
/* Makes the points a new ring at `ring_index`, from 1 to hole_count + 1; later holes move up. */
gp_result terrain_insert_hole(gp_terrain *terrain, gp_shape_id id, size_t ring_index,
                              const gp_vec2 *points, size_t count);
gp_result terrain_remove_hole(gp_terrain *terrain, gp_shape_id id, size_t ring_index);
