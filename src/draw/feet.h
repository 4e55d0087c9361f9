/* The ends of limbs: shoes, paws, hooves, claws and pads, and hands to match. */
#pragma once

#include "draw/figure.h"

/* A hand reaches this many of the wrist's radii from it, and a padded toe this many of the ankle's.
 */
static const double HAND_REACH = 3, TOE_REACH = 2.7;

/* `thickness` is the leg's radius at the ankle, in metres. */
void paint_foot(const figure *f, int leg, double thickness);
void paint_hand(const figure *f, limb forearm, side on);
