/* Finds a stretch of a scene that can be played over and over with no seam. It is judged from the
 * poses, so it serves the methods that have no gait clock too. */
#ifndef GAITPAD_EXPORT_LOOP_H
#define GAITPAD_EXPORT_LOOP_H

#include "scene/scene.h"
#include "text/failure.h"

typedef struct gait_loop {
    double start, period; /* it starts as the first leg lands */
    gp_vec2 travel;       /* of the creature, in one period */
    double
        seam; /* the farthest that a point is from where it was a period before, in leg lengths */
} gait_loop;

typedef struct loop_search loop_search;

/* Looks from the scene's present moment on. `seen_width` is the metres of ground in view, which
 * must repeat too, as must the other lanes and creatures; with 0 only the one creature matters.
 * NULL: out of memory. */
loop_search *loop_search_begin(const scene *s, double seen_width);

/* Tries one more cycle. False once there is no need, or nothing left to try. */
bool loop_search_step(loop_search *search);

/* The best that was found, or why there is none. */
bool loop_search_result(const loop_search *search, gait_loop *found, failure *why);

void loop_search_end(loop_search *search);

#endif
