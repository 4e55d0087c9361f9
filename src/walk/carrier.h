/* Ground that moves. A creature lives in the frame of the shape that it rides, its carrier, so the
 * stepping rules see ground that stands still. Between advances the whole creature is moved as the
 * carrier has moved, and each foothold as its own shape has. */
#pragma once

#include "walk/walker.h"

/* Follows the shapes to where they are now, which took them this long. */
void carrier_follow(walker *w, double seconds);
/* Picks the carrier, and notes where the shapes that it holds are. Call it before they move. */
void carrier_note(walker *w);

/* Whether there is anything for those two to do. */
static inline bool carrier_matters(const walker *w)
{
    const creature *c = w->creature;
    uint32_t shapes = c->carrier.shape | c->changed_carrier;
    for (int i = 0; i < w->anatomy->leg_count; i++)
        shapes |= w->feet[i].lerp_position.shape;
    return shapes != 0;
}
