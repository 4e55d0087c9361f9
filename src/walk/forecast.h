/* Where a hip will be during the stance that a step leads to, and the ground to search for it. */
#pragma once

#include "walk/method.h"

enum { TOUCHDOWN, MID_STANCE, LIFT_OFF, MOMENTS };

/* What is expected of a step that starts now. All of it is in the frame `up`. */
typedef struct forecast {
    step_timing timing;
    gp_vec2 up;
    gp_vec2 hips[MOMENTS], ups[MOMENTS];
    double facing, side;        /* of the body and of the foot, as it lands */
    gp_vec2 ideal;              /* where the foot would go on ideal ground */
    double spare_drop;          /* how much lower the hip could be */
    double rough, steep, slope; /* of the route there */
} forecast;

forecast forecast_step(const walker *w, const limb *leg, step_timing timing);

/* Ground is looked for down to this many leg lengths below the hip. */
static const double SEARCH_DEPTH = 1.7;

/* Gathers the ground about a step toward x, and tells the observer that a search has begun. */
void begin_search(const walker *w, const limb *leg, const forecast *expected, double x,
                  nearby_ground *ground);
