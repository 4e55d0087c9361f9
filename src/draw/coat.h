/* What lies on the skin: fur, a mane, feathers, a shell's plates and markings. */
#pragma once

#include "draw/trunk.h"

/* A row of pointed locks, feathers or stripes. Lengths are in radii of the tube. */
typedef struct locks {
    double root, tip; /* across the tube, as for disc_point */
    double sweep;     /* how far behind its root a tip lies */
    double width, spacing;
    double curve; /* as for paint_leaf */
} locks;

void paint_locks(const figure *f, stretch s, locks row, colour fill);

/* In the order that they are painted. The trunk comes after the first, and the near haunches after
 * the second. */
void paint_tail_hair(const figure *f, const trunk *t);
void paint_undercoat(const figure *f, const trunk *t);
void paint_overcoat(const figure *f, const trunk *t);
/* A second or a third tail, skin and coat, to go behind the trunk. */
void paint_further_tail(const figure *f, piece_run tail);
