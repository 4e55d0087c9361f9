/* The trunk: one skin from the tip of the tail, over the spine, to the top of the neck. */
#pragma once

#include "draw/tube.h"

/* Its stretches point into it, so it is never copied. All run toward the head. */
typedef struct trunk {
    tube skin;
    stretch tail, torso, neck;
} trunk;

void trunk_shape(trunk *t, const figure *f, piece_run tail);
/* One tone of the bare skin, and of any clothes. */
void paint_trunk(const figure *f, const trunk *t, tone layer);
void paint_tail(const figure *f, const trunk *t, tone layer);
