/* Finds a terrain's shapes, points and edges by position. A shape that moves is taken to be where
 * its points were given, except by terrain_top, terrain_shape_containing, terrain_clearance and the
 * last two functions. */
#pragma once

#include "terrain/shape.h"

/* A point of a ring, or a position on the edge from that point to the next. */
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
/* The distance to the nearest edge, or `most` if that is less. */
double terrain_clearance(const gp_terrain *terrain, gp_vec2 from, double most);

/* A visitor returns false to stop, and must not change the terrain. Shapes come in no particular
 * order; each one's rings come together, and each ring's points in order. */
typedef bool shape_visitor(void *context, const shape_info *info);
typedef bool point_visitor(void *context, const terrain_place *place);
typedef bool edge_visitor(void *context, const terrain_place *start, gp_vec2 end);

/* The shapes whose bounds touch the box. A ground's bounds extend down without end. */
void terrain_visit_shapes(const gp_terrain *terrain, gp_box box, shape_visitor *visit,
                          void *context);
void terrain_visit_points(const gp_terrain *terrain, gp_box box, point_visitor *visit,
                          void *context);
/* The edges of non-zero length whose bounds touch the box, including the edge that closes a solid
 * or a hole. */
void terrain_visit_edges(const gp_terrain *terrain, gp_box box, edge_visitor *visit, void *context);
/* The same, with each shape where it is now. */
void terrain_visit_present_edges(const gp_terrain *terrain, gp_box box, edge_visitor *visit,
                                 void *context);
/* The shapes that move, if they are now in the box. */
void terrain_visit_movers(const gp_terrain *terrain, gp_box box, shape_visitor *visit,
                          void *context);
