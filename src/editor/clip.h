/* Subtracts a polygon, the cutter, from a shape, and gives the rings that result.
 *
 * They are made of the parts of the shape's rings outside the cutter, and the parts of the cutter
 * inside the shape. Each crossing of the two joins one such part to one of the other kind, so
 * following them in turn traces every new ring (Greiner and Hormann's method). Old points are
 * referred to by index and not copied, so the cost depends on what the cutter touches and not on
 * the shape's size. */
#pragma once

#include "editor/polyline.h"

/* A run of old points or, if the run is empty, one new point. */
typedef struct ring_part {
    point_run run;
    bool backwards;
    gp_vec2 point;
} ring_part;

/* A range of the result's parts. A ground's outline is always the first new ring. It keeps its
 * direction, as do the pieces of a line. */
typedef struct new_ring {
    size_t first, count;
} new_ring;

typedef struct clip_result {
    ring_part *parts;
    size_t part_count, part_capacity;
    new_ring *rings;
    size_t ring_count, ring_capacity;
    bool *replaced;       /* for each old ring: whether the cutter crosses it, so that it must go */
    size_t first_crossed; /* the lowest index among those */
} clip_result;

/* A copy of the polygon, grown and moved by less than half a micrometre. Terrain is in whole
 * micrometres, so no point of either then lies on an edge of the other, every meeting is a clean
 * crossing, and two cuts side by side leave no wall between them. */
polyline cutter_of(const polyline *polygon);

/* If no edges cross, there are no new rings. The caller frees the result, even after a failure. */
bool clip_shape(const gp_terrain *terrain, const shape_info *info, const polyline *cutter,
                clip_result *result);
void clip_result_free(clip_result *result);

void polyline_add_part(polyline *line, const gp_terrain *terrain, const ring_part *s);
