/* A figure's head: its shape, face and hair. */
#pragma once

#include "draw/tube.h"

/* One tone of the bare head. Its shade goes under the lit neck, so that they have no seam. */
void paint_skull(const figure *f, tone layer);
/* What goes on that: a beak or a nose, the mouth, hair and eyes. */
void paint_face(const figure *f);
/* Only the eyes, for a machine. */
void paint_eyes(const figure *f);
