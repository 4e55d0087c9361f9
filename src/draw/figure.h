/* A figure is a pose being drawn. These are the colours and shapes from which its pieces are
 * painted. */
#pragma once

#include "build/rig.h"
#include "draw/options.h"

typedef struct figure {
    picture *picture;
    const view *view;
    const gp_pose *pose;
    const rig *rig;
    gp_vec2 turn; /* in the picture: the way that the body's own right points */
    creature_style style;
    colour paints[PAINT_COUNT];
    bool detailed; /* large enough for shading and a face */
    /* Details follow from the anatomy: a creature with arms is dressed, and if it has no ears it is
     * a person. */
    bool has_arms, has_ears;
} figure;

/* A tapered capsule in the picture. */
typedef struct limb {
    gp_vec2 a, b;
    double radius_a, radius_b;
} limb;

/* Shading paints a piece twice: all of it in TONE_SHADE, then all but its underside in TONE_LIGHT.
 */
typedef enum tone { TONE_FLAT, TONE_SHADE, TONE_LIGHT } tone;

figure figure_of(picture *p, const view *v, const gp_pose *pose, creature_style style);

/* An offset in the picture of an upright creature, turned as this one is. */
static inline gp_vec2 figure_turned(const figure *f, double right, double down)
{
    return vec_rotate(vec(right, down), f->turn);
}

/* The colour of a paint in that tone; the far side is darker. */
colour figure_colour(const figure *f, paint base, side on, tone layer);
/* Mixes a colour with its shadow colour, by an amount from 0 to 1. */
colour figure_darkened(const figure *f, colour c, double amount);

limb limb_between(const figure *f, gp_vec2 a, gp_vec2 b, double radius_a, double radius_b);
/* Of a part or a bone. */
limb limb_of(const figure *f, const rig_piece *piece);

void paint_limb(const figure *f, limb l, tone layer, colour fill);
/* Paints both tones of a piece that stands alone. */
void paint_shaded(const figure *f, limb l, paint base, side on);
