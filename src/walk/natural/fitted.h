/* The only numbers fitted to measured human gait (docs/gait.md has the data and the method). Each
 * has one value for a walk and one for a run. */
#pragma once

#include "base/vec.h"

typedef struct fitted {
    double walk, run;
} fitted;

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

/* The stride at a Froude number of 1, in leg lengths. */
static const fitted ANIMAL_STRIDE = {2.1, 2.05};
/* As LIFT. */
static const fitted ANIMAL_LIFT = {0.06, 0.12};
/* How much farther a paw hangs from a wrist, in radians. */
static const fitted WRIST_DROOP = {0.8, 0.9};
/* When in a swing a wrist or a hock is most folded. */
static const fitted FOLD_PEAK = {0.35, 0.35};

static inline double fitted_at(fitted number, double running)
{
    return mix(number.walk, number.run, running);
}
