/* What a creature does while it stands: it shifts its weight, looks about and flicks its tail. All
 * of it follows from its seed and from how long it has stood, so it repeats exactly. */
#pragma once

#include "walk/walker.h"

/* Each is from -1 to 1, times layer.idle. */
typedef struct fidget {
    double shift; /* of its weight, forward */
    double look;  /* of its head, upward */
    double crane; /* of its neck, upward */
    double flick; /* of its tail and ears */
} fidget;

/* Counts the time that it has stood, and sways the hips over the feet. */
void idle_update(walker *w);
fidget idle_fidget(const walker *w);
