/* What the tools do with polylines: plane geometry, and reading them from a terrain. */
#pragma once

#include "terrain/find.h"
#include "terrain/terrain.h"

/* Puts `replacement` in its place, and frees the old points. */
void polyline_replace(polyline *line, polyline replacement);
/* Replaces the points before index `from` with the one point `start`. */
void polyline_replace_start(polyline *line, gp_vec2 start, size_t from);
void polyline_reverse(polyline *line);
/* Adds the two corners at height y that close it with upright sides. */
void polyline_close_along(polyline *line, double y);

static inline gp_vec2 polyline_last(const polyline *line) { return line->points[line->count - 1]; }
double polyline_length(const gp_vec2 *points, size_t count);
/* These two take it as closed. */
static inline double polyline_area(const polyline *line) { return fabs(ring_area(line)); }
bool polyline_encloses(const polyline *line, gp_vec2 point);

/* Drops points within `tolerance` of the one before, and those in line with both neighbours. */
void polyline_tidy(polyline *line, double tolerance);
/* Cuts off every loop that it makes by crossing itself. Those of at least that area are added to
 * the holes of `loops`, unless it is NULL. */
void polyline_cut_loops(polyline *line, double least_area, shape *loops);
void polyline_cut_loops_closed(polyline *line, double least_area, shape *loops);
static inline void polyline_remove_loops(polyline *line) { polyline_cut_loops(line, 0, NULL); }

/* Whether a-b crosses c-d, and at what fraction of a-b. A polyline that passes through a segment
 * exactly at a vertex crosses it once, not twice. */
bool segments_cross(gp_vec2 a, gp_vec2 b, gp_vec2 c, gp_vec2 d, double *along);

/* Consecutive points of one of a terrain's rings. In a closed ring they may wrap past its last. */
typedef struct point_run {
    gp_shape_id id;
    size_t ring_index, first, count;
} point_run;

point_run whole_ring(const gp_terrain *terrain, gp_shape_id id, size_t ring_index);
gp_vec2 ring_point(const gp_terrain *terrain, gp_shape_id id, size_t ring_index, size_t index);
void polyline_add_run(polyline *line, const gp_terrain *terrain, point_run run, bool backwards);
/* Adds at most a few hundred of the run's points, including its ends: enough for a preview. */
void polyline_add_sampled(polyline *line, const gp_terrain *terrain, point_run run);
