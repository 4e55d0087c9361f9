/* What the classic methods share: rays to find the ground, and moving a foot along its path. */
#pragma once

#include "walk/forecast.h"

/* Below this pace, a target draws back toward the rest point, so that the feet come to rest. */
static const double SETTLING_PACE = 0.1;

/* For a method with no clock: a guess, from step.move_time and step.trigger. */
step_schedule unclocked_schedule(const walker *w, const limb *leg);

/* The ground at x, by a ray straight down from the height of the hip. */
contact ray_down(const walker *w, const limb *leg, const nearby_ground *ground, double x);
/* The same by a ray that slants out from the body: it cannot pass a wall, and finds slopes. */
contact ray_slanted(const walker *w, const limb *leg, const nearby_ground *ground, double x);

/* Puts the ankle there, and turns the foot toward its lerp position by its progress. */
void move_foot(foot *f, gp_vec2 ankle, double dt);

/* The height of the ground straight below, or of the route's where there is a gap. */
double ground_below(const walker *w, const node *n);
/* The mean height of the feet, those nearest to the node counting most, which pitches the body. */
double mean_of_feet(const walker *w, int node_index);
