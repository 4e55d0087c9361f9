/* The spine: a row of nodes, each with a height of its own, joined by segments of fixed length. */
#pragma once

#include "walk/walker.h"

/* Moves the nodes by their velocities, keeping them out of the ground. */
void spine_move(walker *w);
/* Shifts the whole body, and takes away the velocity that runs against the shift. */
void spine_shift(walker *w, gp_vec2 shift);
/* Puts the root there, with the spine in the same shape. */
void spine_place_root(walker *w, gp_vec2 root);
/* Works out the nodes' places from the root's x and their heights. */
void spine_lay(walker *w);
