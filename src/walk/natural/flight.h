/* A long flight is a mode of its own, under every method: it drops the route and all footholds, and
 * the feet find new ones as the ground comes near. */
#pragma once

#include "walk/walker.h"

/* Above this pace it leaps off a brink, and lands in its stride. */
static const double LEAPING_PACE = 0.8;

void flight_begin(walker *w);
/* Sets the velocity of each node of the spine. */
void flight_carry(walker *w);
/* Ends the flight on this foothold, in this frame. */
void flight_land(walker *w, const foothold *at, gp_vec2 up);
/* Begins a flight, and tells the game that it is a jump. */
void flight_jump(walker *w);
/* With no ground to push on, a foot shares the falls and knocks of the body. */
void flight_carry_feet(walker *w, gp_vec2 velocity_before);
