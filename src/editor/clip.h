/* What is left of a shape's edge when a polygon, the cutter, is taken from it.
 *
 * That edge is the parts of the shape's rings outside the cutter, and the parts of the cutter
 * inside the shape. Each crossing of the two joins one such part to one of the other kind, so
 * following them in turn traces every new ring (Greiner and Hormann's method). Old points are named
 * and not copied, so the cost depends on what the cutter touches and not on the shape's size. */
#ifndef GAITPAD_EDITOR_CLIP_H
#define GAITPAD_EDITOR_CLIP_H

#include "editor/polyline.h"

/* Old points, or, if the run has none, one new point. */
typedef struct stretch {
    point_run run;
    bool backwards;
    gp_vec2 point;
} stretch;

/* A new ring: some of the remains' stretches. A ground's outline is always the first, and runs the
 * way it did; so do the pieces of a line. */
typedef struct remnant {
    size_t first, count;
} remnant;

typedef struct remains {
    stretch *stretches;
    size_t stretch_count, stretch_capacity;
    remnant *remnants;
    size_t remnant_count, remnant_capacity;
    size_t *crossed; /* the rings that the remnants replace, in rising order */
    size_t crossed_count;
} remains;

/* A copy of the polygon, grown and moved by less than half a micrometre. Terrain is in whole
 * micrometres, so no point of either then lies on an edge of the other, every meeting is a clean
 * crossing, and two cuts side by side leave no wall between them. */
polyline cutter_of(const polyline *polygon);

/* No remnants means that no edges cross. The caller frees the remains, even after a failure. */
bool clip_shape(const gp_terrain *terrain, const shape_info *info, const polyline *cutter,
                remains *left);
void remains_free(remains *left);

void polyline_add_stretch(polyline *line, const gp_terrain *terrain, const stretch *s);

#endif
