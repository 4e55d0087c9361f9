/* Ears and antennae. */
#pragma once

#include "draw/figure.h"

/* An antenna's knob, in radii of its tip. */
static const double KNOB_SIZE = 2.2;

void paint_ear(const figure *f, piece_run ear);
void paint_antenna(const figure *f, piece_run bones);
