/* What creatures are drawn against: the backdrop, the ground and the shadows on it. */
#ifndef GAITPAD_DRAW_SCENERY_H
#define GAITPAD_DRAW_SCENERY_H

#include "draw/picture.h"
#include "draw/theme.h"
#include "draw/view.h"

/* Distant hills and clouds, which slide by as the view moves. `size` is that of the
 * creature, in metres. With a stride they hold still, so that a loop has no seam. */
void draw_backdrop(picture *p, const view *v, const theme *t, double size, double stride);

/* The pebbles in the ground repeat over the stride, unless it is 0. */
void draw_terrain(picture *p, const view *v, const theme *t, const gp_terrain *terrain,
                  double stride);

/* Under the body and each foot; with `only_leg` of 0 or more, under that foot alone. */
void draw_shadows(picture *p, const view *v, const theme *t, const gp_terrain *terrain,
                  const gp_pose *pose, int only_leg);

/* A number from 0 to 1 that looks random, but depends only on these whole numbers. */
static inline double scatter(double column, double row, int salt)
{
    uint64_t bits = (uint64_t)(int64_t)column * 0x9E3779B97F4A7C15U +
                    (uint64_t)(int64_t)row * 0xC2B2AE3D27D4EB4FU +
                    (uint64_t)salt * 0x165667B19E3779F9U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U; /* SplitMix64's finish */
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return (double)(bits >> 40) / (1 << 24);
}

#endif
