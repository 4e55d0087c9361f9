/* A survey follows the walkable surface from a known foothold, column by column, and finds the
 * floor, the roof, and the walls and drops that end it. Columns are numbered in the direction of
 * travel, so nothing here knows left from right. */
#pragma once

#include "build/build.h"

typedef struct survey {
    double origin, step; /* column i is centred on x = origin + i step; the step may be negative */
    int count;
    double floor[MAX_COLUMNS]; /* the highest ground in each */
    double level[MAX_COLUMNS]; /* the same with gaps bridged, and a ramp thrown over each drop */
    double roof[MAX_COLUMNS];
    bool dropping[MAX_COLUMNS]; /* past a brink, with no footing yet */
    int wall, wall_behind;      /* the first columns that cannot be entered; else `count` and -1 */
} survey;

/* Fills in all from `floor` on. The seed is a point on the ground, within the columns. */
void survey_take(survey *s, const anatomy *a, const gp_ground *ground, gp_vec2 seed);

static inline int survey_column(const survey *s, double x)
{
    return (int)clamp((x - s->origin) / s->step + 0.5, 0, s->count - 1);
}
