/* Finding whether outlines meet, quickly enough to ask it of every shape. */
#pragma once

#include "terrain/shape.h"

typedef struct crossings {
    size_t count;  /* it stops just past LIMIT_CROSSINGS */
    bool touching; /* some two edges meet that are not neighbours, if only at a point */
    bool failed;   /* memory ran out */
} crossings;

crossings count_crossings(const shape *shapes, size_t count);
