/* A tube is a row of discs with a smooth skin over them. Trunks, limbs and heads are all tubes.
 *
 * It is painted as overlapping capsules and never as an outline, so it cannot cross itself, however
 * it bends. In a turn its discs slide over one another, as a row of balls does when seen end on. */
#pragma once

#include "draw/figure.h"

enum { MAX_DISCS = 96 };

/* In the picture. */
typedef struct disc {
    gp_vec2 centre;
    gp_vec2 back; /* toward the creature's back and the light; no longer than 1 */
    gp_vec2
        lean; /* where the tube tapers, the skin touches the disc this far toward the thin end */
    double radius;
    double sunk; /* from 0 to 1: hides its shaded rim, where it grows out of another tube */
    bool corner; /* the tube turns here at once, as at a knee */
} disc;

/* A place on it is 0 at the first disc, 1 at the second, and so on. */
typedef struct tube {
    int count;
    disc discs[MAX_DISCS];
} tube;

/* A length of a tube, such as the neck. It is empty if from == to. */
typedef struct stretch {
    const tube *tube;
    double from, to;
    double slenderness; /* its length in radii, seen from the side */
} stretch;

static inline void tube_add(tube *t, disc d) { t->discs[t->count++] = d; }
static inline stretch tube_whole(const tube *t) { return (stretch){t, 0, t->count - 1, 1}; }

disc tube_at(const tube *t, double place);
/* `share` runs from 0 to 1 along the stretch, and beyond those into the rest of the tube. */
disc stretch_at(stretch s, double share);
stretch stretch_part(stretch s, double from, double to);

/* `across` is 1 on the skin of the back and -1 on that of the belly. */
static inline gp_vec2 disc_point(disc d, double across)
{
    gp_vec2 offset = vec_along(vec_scale(d.back, across), d.lean, fabs(across));
    return vec_along(d.centre, offset, d.radius);
}

/* The tube through the joints of a run of pieces. */
void tube_along(tube *t, const figure *f, piece_run run);
/* Sets each disc's `lean`, so that shade and markings follow the edge of a tube that tapers. */
void tube_find_skin(tube *t, const figure *f);

void paint_stretch(const figure *f, stretch s, tone layer, colour fill);
/* In both tones. */
void paint_tube(const figure *f, const tube *t, paint base, side on);
/* A band that tapers to both ends. `edge` is its outer side, as for disc_point, and `width` is its
 * share of the thickness. */
void paint_band(const figure *f, stretch s, double edge, double width, colour fill);
