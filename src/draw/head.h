/* A figure's head: its shape, face and hair, and its ears and antennae. */
#pragma once

#include "draw/tube.h"

/* An antenna's knob, in radii of its tip. */
static const double KNOB_SIZE = 2.2;

/* One tone of the bare head. It goes with the same tone of the neck, so that they have no seam. */
void paint_skull(const figure *f, tone layer);
/* What goes on that: a beak or a nose, the mouth, hair and eyes. */
void paint_face(const figure *f);
/* Only the eyes, for a machine. */
void paint_eyes(const figure *f);

void paint_ear(const figure *f, piece_run ear);
void paint_antenna(const figure *f, piece_run bones);
