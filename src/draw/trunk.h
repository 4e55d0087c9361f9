/* The trunk: one skin from the tip of the tail, over the spine, to the top of the neck. */
#pragma once

#include "draw/tube.h"

/* Its stretches point into it, so it is never copied. All run toward the head. */
typedef struct trunk {
    tube skin;
    stretch tail, torso, neck;
} trunk;

void trunk_shape(trunk *t, const figure *f, piece_run tail);
/* The share of the neck that has the body's colour, and not the head's. */
double trunk_collar(const trunk *t);

/* Otherwise the tail is of hair or feathers, or comes out of trousers, and is part of the coat. */
static inline bool tail_is_skin(const look *l) { return l->tail <= TAIL_BUSHY && !l->clothes; }

static inline paint tail_paint(const look *l)
{
    return l->tail == TAIL_HAIR || l->tail == TAIL_PLUMES ? PAINT_HAIR : PAINT_BODY;
}

/* One tone of the bare skin, and of any clothes. */
void paint_trunk(const figure *f, const trunk *t, tone layer);
