/* A piece of terrain as plain arrays: what files are read into and edits are made of.
 *
 * All zeros is an empty ring, shape or list. A function that returns false has run out of memory
 * and has changed nothing. */
#pragma once

#include "terrain/placement.h"

/* Metres from the origin, in x and y. A double still resolves far below a micrometre there. */
#define COORDINATE_LIMIT 1e7

/* A list of points. Adding reports failure and also sets `failed`, so that a caller may add many
 * and check once. */
typedef struct polyline {
    gp_vec2 *points;
    size_t count, capacity;
    bool failed;
} polyline;

/* A shape's outline or one of its holes. A closed one need not repeat its first point. */
typedef polyline ring;

typedef struct shape {
    gp_shape_id id; /* 0 unless it came from a terrain */
    gp_shape_kind kind;
    int surface;
    bool one_way; /* of a line */
    gp_motion motion;
    ring outline;
    ring *holes; /* closed; a line has none */
    size_t hole_count, hole_capacity;
} shape;

/* A shape without its points. */
typedef struct shape_info {
    gp_shape_id id;
    gp_shape_kind kind;
    int surface;
    bool one_way;
    gp_motion motion;
    transform now; /* from its points to where it is */
    size_t hole_count;
    gp_box bounds; /* of its points */
} shape_info;

/* The point whose path stands for the shape's: its pivot if it turns, or else its middle. */
static inline gp_vec2 shape_pin(const shape_info *info)
{
    return motion_turns(&info->motion) ? info->motion.pivot
                                       : vec_mix(info->bounds.min, info->bounds.max, 0.5);
}

typedef struct shape_list {
    shape *shapes;
    size_t count, capacity;
} shape_list;

enum { MICROMETRE_DECIMALS = 6 };

/* Rounded to a micrometre, a point survives being written with six decimals and read back. */
gp_vec2 point_rounded(gp_vec2 point);
gp_motion motion_rounded(gp_motion m);
/* Finite, and within COORDINATE_LIMIT. */
bool point_in_range(gp_vec2 point);
bool motion_in_range(const gp_motion *m);

/* Lengthens it by one point or more, and returns them for the caller to fill in; or NULL. */
gp_vec2 *polyline_extend(polyline *line, size_t count);
bool polyline_add(polyline *line, gp_vec2 point);
bool polyline_add_all(polyline *line, const gp_vec2 *points, size_t count);
/* A copy of the points. */
polyline polyline_of(const gp_vec2 *points, size_t count);
void polyline_free(polyline *line);
gp_box polyline_bounds(const polyline *line);
/* Of the ring taken as closed; positive if it runs anticlockwise. */
double ring_area(const ring *r);

/* Ring 0 is the outline, and rings 1 to hole_count are the holes. */
const ring *shape_ring(const shape *s, size_t index);
/* Gives the points to the shape, or on failure frees them. *hole is left empty. */
bool shape_take_hole(shape *s, ring *hole);
/* Overwrites *copy without freeing it. */
bool shape_copy(shape *copy, const shape *s);
void shape_free(shape *s);
void shape_round(shape *s);
gp_box shape_bounds(const shape *s);
/* The fewest points that an outline of this kind may have: 3 for a solid (and a hole), else 2. */
size_t shape_least_points(gp_shape_kind kind);

/* On success the list owns the shape, and *s is empty. */
bool shape_list_take(shape_list *list, shape *s);
void shape_list_free(shape_list *list);
gp_box shape_list_bounds(const shape_list *list);
size_t shape_list_point_count(const shape_list *list);
