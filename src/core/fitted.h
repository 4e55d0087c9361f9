/* The only numbers fitted to measured human gait (docs/gait.md has the data and the method). Each
 * has one value for a walk and one for a run. */
#ifndef GAITPAD_CORE_FITTED_H
#define GAITPAD_CORE_FITTED_H

#include "core/vec.h"

typedef struct fitted {
    double walk, run;
} fitted;

/* Rolling off the toe lets the leg trail farther than it leads. The foot lands short of the middle
 * of its stance by this many toe lengths. */
static const fitted TRAIL = {0.76, 0.89};
/* How far the heel has peeled at lift-off, in radians, and how far through the trailing part of the
 * stance it starts. */
static const fitted PEEL = {0.99, 1.02}, PEEL_START = {0.43, -0.1};
/* How fast a foot comes down flat after the heel strikes, in radians a cycle. */
static const fitted SLAP = {4.99, 5};
/* The ankle's arc: its height in leg lengths at a stroke of one, and when it is highest. */
static const fitted LIFT = {0.049, 0.23}, LIFT_PEAK = {0.22, 0.5};
/* How much the ankle hangs back in mid-swing. */
static const fitted LAG = {0.18, 0.36};
/* The toe hangs down by this many radians for each leg length of lift, most at this moment. */
static const fitted DROOP = {2.77, 2.73}, DROOP_PEAK = {0.2, 0.34};
/* The share of a swing that passes before the foot starts to turn to its landing angle. */
static const fitted LEVELLING = {0, 0.31};
/* How much lower than reach alone demands the hips are at touchdown, in leg lengths. */
static const fitted GIVE = {0, 0.01};
/* A walk is lowest this many cycles after touchdown. A run takes off this many leg lengths higher
 * than it lands. */
static const fitted SKEW = {0.041, 0.036};

static inline double fitted_at(fitted number, double running)
{
    return mix(number.walk, number.run, running);
}

#endif
