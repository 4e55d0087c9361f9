/* What the editor, files and drawing need from a terrain beyond the public API.
 *
 * Shapes are listed in order of id, so one that is removed and put back returns to its place. Ring
 * 0 of a shape is its outline and the rest are its holes. Points are kept as given, repeats
 * included. A call costs the logarithm of the terrain's size plus what it reads or writes, and one
 * that fails changes nothing. Calls on a const terrain are safe from several threads. */
#ifndef GAITPAD_TERRAIN_TERRAIN_H
#define GAITPAD_TERRAIN_TERRAIN_H

#include "terrain/shape.h"

/* ---- Reading ---- */

typedef struct shape_info {
    gp_shape_id id;
    gp_shape_kind kind;
    int surface;
    size_t hole_count;
    gp_box bounds;
} shape_info;

size_t terrain_shape_count(const gp_terrain *terrain);
size_t terrain_point_count(const gp_terrain *terrain);
/* 0 past the last. */
gp_shape_id terrain_shape_at(const gp_terrain *terrain, size_t index);
/* False if there is no such shape. */
bool terrain_shape_info(const gp_terrain *terrain, gp_shape_id id, shape_info *info);
/* How many points the ring has: 0 if there is no such ring. */
size_t terrain_ring_size(const gp_terrain *terrain, gp_shape_id id, size_t ring_index);
/* Copies `count` of a ring's points from `first` on. False if they are not all there. */
bool terrain_read(const gp_terrain *terrain, gp_shape_id id, size_t ring_index, size_t first,
                  size_t count, gp_vec2 *points);
/* Copies of one shape and of all, ids included, for the caller to free. */
gp_result terrain_get(const gp_terrain *terrain, gp_shape_id id, shape *copy);
gp_result terrain_get_all(const gp_terrain *terrain, shape_list *copy);
/* Of all points; box_is_empty if there are none. */
gp_box terrain_bounds(const gp_terrain *terrain);
/* Rises with every change. */
uint64_t terrain_revision(const gp_terrain *terrain);

/* ---- Changing. gp_terrain_remove removes a shape. ---- */

/* An id above all that this terrain has ever held. */
gp_shape_id terrain_next_id(const gp_terrain *terrain);
/* Copies the shape in under s->id, in place of any that has it; under terrain_next_id if it is 0.
 * GP_ERROR_ARGUMENT: a ring has too few points, a point is out of range, or a line has holes. */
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

/* ---- Finding ---- */

/* A point of a ring, or a place on the edge from that point to the next. */
typedef struct terrain_place {
    gp_shape_id id;
    size_t ring_index, index;
    gp_vec2 point;
} terrain_place;

/* The height of the highest edge at x. False if there is none. */
bool terrain_top(const gp_terrain *terrain, double x, double *y);
/* A shape that the point is inside, or 0. */
gp_shape_id terrain_shape_containing(const gp_terrain *terrain, gp_vec2 point);
bool terrain_shape_contains(const gp_terrain *terrain, gp_shape_id id, gp_vec2 point);
/* False if none lies within the radius, which may be INFINITY. */
bool terrain_nearest_point(const gp_terrain *terrain, gp_vec2 to, double radius,
                           terrain_place *found);
bool terrain_nearest_edge(const gp_terrain *terrain, gp_vec2 to, double radius,
                          terrain_place *found);

/* A visitor returns false to stop, and must not change the terrain. Shapes come in no particular
 * order; each one's rings come together, and each ring's points in order. */
typedef bool shape_visitor(void *context, const shape_info *info);
typedef bool point_visitor(void *context, const terrain_place *place);
typedef bool edge_visitor(void *context, const terrain_place *start, gp_vec2 end);

/* The shapes whose bounds touch the box; a ground's reach down without end. */
void terrain_visit_shapes(const gp_terrain *terrain, gp_box box, shape_visitor *visit,
                          void *context);
void terrain_visit_points(const gp_terrain *terrain, gp_box box, point_visitor *visit,
                          void *context);
/* The edges of some length whose bounds touch the box, with the one that closes a solid or hole. */
void terrain_visit_edges(const gp_terrain *terrain, gp_box box, edge_visitor *visit, void *context);

/* ---- Drawing ---- */

/* Each shape in view arrives as begin_shape, then begin_ring and its points for the outline and
 * for each hole in view, then end_shape. Fill a shape by the even-odd rule, closing a ground's
 * outline straight down from both ends. */
typedef struct terrain_pen {
    void *context;
    void (*begin_shape)(void *context, const shape_info *info);
    void (*begin_ring)(void *context, bool closed);
    void (*point)(void *context, gp_vec2 point);
    void (*end_shape)(void *context);
} terrain_pen;

/* Traces what the view shows, true to within `detail` metres (a pixel, say). Rings arrive whole,
 * from first point to last, but with shortcuts outside the view and across finer detail, so their
 * size depends on the view and not on the terrain. Points may lie far outside the view: clip them.
 * A cluster of shapes a few times `detail` across arrives as one solid box with id 0. */
void terrain_trace_view(const gp_terrain *terrain, gp_box view, double detail,
                        const terrain_pen *pen);

#endif
