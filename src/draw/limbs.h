/* Legs and arms, each as one skin over its bones. */
#pragma once

#include "draw/figure.h"

/* With its foot. */
void paint_leg(const figure *f, piece_run bones);
void paint_arm(const figure *f, piece_run bones);
