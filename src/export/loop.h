/* Finds a span of a scene that can be played over and over with no visible jump, or seam. It
 * compares poses, so it also works for methods that have no gait clock. */
#pragma once

#include "scene/scene.h"

typedef struct gait_loop {
    double start, period; /* it starts as the first leg lands */
    gp_vec2 travel;       /* of the creature, in one period */
    /* The farthest that a point is from where it was a period before, in leg lengths. */
    double seam;
} gait_loop;

typedef struct loop_search loop_search;

/* Searches from the scene's present moment on. `seen_width` is the metres of ground in view, which
 * must repeat too, as must the other lanes and creatures; with 0 only the focused creature matters.
 * NULL: out of memory. */
loop_search *loop_search_begin(const scene *s, double seen_width);

/* Tries one more cycle. False once it has a perfect loop, or nothing is left to try. */
bool loop_search_step(loop_search *search);

/* Gives the best that was found and returns NULL, or else returns why there is none. */
const char *loop_search_result(const loop_search *search, gait_loop *found);

void loop_search_end(loop_search *search);
