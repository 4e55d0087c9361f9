/* A body that a game moves. The game says where it is, and so when it jumps and lands. */
#pragma once

#include "walk/walker.h"

/* Takes in a new place from the game, for an advance of this long, whose pose shows the moment
 * `ahead` seconds after its first tick starts. */
void driven_begin(creature *c, double seconds, double ahead);
/* Whether it has left the ground or come back to it. */
void driven_watch(walker *w);
/* Puts the body where the game has it. */
void driven_follow(walker *w);
