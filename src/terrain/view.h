/* Traces the outlines that are in view, at no more detail than can be seen. */
#ifndef GAITPAD_TERRAIN_VIEW_H
#define GAITPAD_TERRAIN_VIEW_H

#include "terrain/shape.h"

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

/* Traces what the view shows, accurate to `detail` metres (a pixel, say). Rings arrive whole, from
 * first point to last, but with shortcuts outside the view and across finer detail, so their size
 * depends on the view and not on the terrain. Points may lie far outside the view: clip them. A
 * cluster of shapes a few times `detail` across arrives as one solid box with id 0. */
void terrain_trace_view(const gp_terrain *terrain, gp_box view, double detail,
                        const terrain_pen *pen);

#endif
