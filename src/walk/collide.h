/* Keeps the spine out of the ground. The body is solid, and round that is a cushion: the space that
 * the knees need. The legs fend off ground that comes inside it. */
#pragma once

#include "walk/walker.h"

/* In g: how hard a body fends off the ground. */
static const double FENDING = 8;

/* How far before the ground it has to start, to stop from this speed. */
static inline double fending_distance(double speed)
{
    return square(speed) / (2 * FENDING * GRAVITY);
}

/* Moves the spine on by a substep. */
void collide_advance(walker *w);
/* Slows the whole body for ground that a part is near, and moves it out by up to `most`. */
void collide_fend_off(walker *w, clearance near, double most);
