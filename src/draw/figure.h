/* A figure is a pose being drawn. These are the colours and shapes from which its pieces are
 * painted. */
#pragma once

#include "build/rig.h"
#include "draw/options.h"

/* The shaded rim of a shape is this share of its thickness. */
static const double SHADE_DEPTH = 0.12;
/* Shapes keep this radius in points, so that a distant creature does not vanish. */
static const double LEAST_RADIUS = 0.35;

typedef struct figure {
    picture *picture;
    const view *view;
    const gp_pose *pose;
    const rig *rig;
    gp_vec2 turn; /* in the picture: the way that the body's own right points */
    creature_style style;
    colour paints[PAINT_COUNT];
    bool detailed;  /* large enough for shading and a face */
    bool in_pieces; /* it has no skin: it is a machine, or far off in a crowd */
} figure;

/* A tapered capsule in the picture. */
typedef struct limb {
    gp_vec2 a, b;
    double radius_a, radius_b;
} limb;

/* Pieces that follow one another in a chain, such as a tail's, from its root. */
typedef struct piece_run {
    const rig_piece *pieces;
    int count;
} piece_run;

/* Shading paints a piece twice: all of it in TONE_SHADE, then all but its underside in TONE_LIGHT.
 */
typedef enum tone { TONE_FLAT, TONE_SHADE, TONE_LIGHT } tone;

figure figure_of(picture *p, const view *v, const gp_pose *pose, creature_style style);

/* An offset in the picture of an upright creature, turned as this one is. */
static inline gp_vec2 figure_turned(const figure *f, double right, double down)
{
    return vec_rotate(vec(right, down), f->turn);
}

/* The run that starts at one of the rig's pieces; that of a kind, which may be empty; a leg's. */
piece_run figure_run(const figure *f, int first);
piece_run figure_parts(const figure *f, piece_kind kind, side on);
piece_run figure_bones(const figure *f, int leg);
/* The further tail or arm that follows a run, or an empty one. */
piece_run figure_next_copy(const figure *f, piece_run run);

/* In the picture: the way along a part toward the nose, and from that the way to its back. Both are
 * unit vectors in a side view, and are foreshortened in a turn. */
gp_vec2 figure_ahead(const figure *f, const rig_piece *part);
gp_vec2 figure_back(const figure *f, gp_vec2 ahead);

/* The colour of a paint in that tone; the far side is darker. */
colour figure_colour(const figure *f, paint base, side on, tone layer);
/* Mixes a colour with its shadow colour, by an amount from 0 to 1. */
colour figure_darkened(const figure *f, colour c, double amount);

/* Of a part or a bone. */
limb limb_of(const figure *f, const rig_piece *piece);

void paint_limb(const figure *f, limb l, tone layer, colour fill);
/* Paints both tones of a piece that stands alone. */
void paint_shaded(const figure *f, limb l, paint base, side on);
/* A pointed shape: an ear, a claw, a feather or a lock of hair. `width` is half its widest. `curve`
 * bows it by that share of its length: upward, if it points the way that the creature faces. */
void paint_leaf(const figure *f, gp_vec2 root, gp_vec2 tip, double width, double curve,
                colour fill);
