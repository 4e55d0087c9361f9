/* The walker's numbers that are fitted to measurements (docs/gait.md has the data and the method).
 * Most have one value for a walk and one for a run. */
#pragma once

#include "base/vec.h"

typedef struct fitted {
    double walk, run;
} fitted;

/* ---- Fitted to people ---- */

/* Rolling off the toe lets the leg trail farther than it leads. The foot lands short of the middle
 * of its stance by this many toe lengths. */
static const fitted TRAIL = {0.77, 0.94};
/* How far the heel has risen at lift-off, in radians, and how far through the trailing part of the
 * stance it starts. */
static const fitted HEEL_RISE = {0.99, 0.94}, HEEL_RISE_START = {0.42, 0.078};
/* How fast a foot comes down flat after the heel strikes, in radians a cycle. */
static const fitted SLAP = {4.99, 5};
/* The ankle's arc: its height in leg lengths for a full stride, and when it is highest. */
static const fitted LIFT = {0.048, 0.18}, LIFT_PEAK = {0.22, 0.52};
/* How much the ankle hangs back in mid-swing. */
static const fitted LAG = {0.18, 0.32};
/* The toe hangs down by this many radians for each leg length of lift, most at this moment. */
static const fitted DROOP = {2.77, 3.49}, DROOP_PEAK = {0.21, 0.3};
/* The share of a swing that passes before the foot starts to turn to its landing angle. */
static const fitted LEVELLING = {0, 0.32};
/* How much lower than reach alone demands the hips are at touchdown, in strokes. */
static const fitted EXTRA_SAG = {0, 0.005};
/* A walk is lowest this many cycles after touchdown. A run takes off this many leg lengths higher
 * than it lands. */
static const fitted SKEW = {0.04, 0.009};

/* ---- Fitted to measured dogs and an ostrich, for what goes on its toes ---- */

/* As LIFT, for four legs and for two. */
static const fitted PAW_LIFT = {0.06, 0.12}, BIRD_LIFT = {0.08, 0.3};
/* As LAG, for two. */
static const fitted BIRD_LAG = {0, -0.1};
/* When in a swing a wrist or a hock is most folded. */
static const fitted FOLD_PEAK = {0.35, 0.35};

/* In a gallop a hind foot is flung up behind, and a fore foot is thrown out ahead. These have one
 * value for each. */
typedef struct fitted_ends {
    double hind, fore;
} fitted_ends;

/* What a full gallop makes of LIFT, LIFT_PEAK and LAG. */
static const fitted_ends GALLOP_LIFT = {0.17, 0.22}, GALLOP_PEAK = {0.4, 0.78},
                         GALLOP_LAG = {0.2, -0.35};

static inline double fitted_at(fitted number, double running)
{
    return mix(number.walk, number.run, running);
}

static inline double fitted_for(fitted_ends number, bool fore)
{
    return fore ? number.fore : number.hind;
}
