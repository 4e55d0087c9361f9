/* Lengths here are in radii of an ear's root, and were chosen by eye. */
#include "draw/ears.h"

#include "draw/tube.h"

/* Seen from ahead, the ears are on either side of the head. */
static limb spread(const figure *f, const rig_piece *ear, double apart)
{
    limb l = limb_of(f, ear);
    apart *= (ear->side == SIDE_NEAR ? -1 : 1) * (1 - square(f->pose->facing));
    l.a = vec_along(l.a, figure_turned(f, apart, 0), l.radius_a);
    l.b = vec_along(l.b, figure_turned(f, apart, 0), l.radius_a);
    return l;
}

/* It starts high on the side of the head. */
static void paint_floppy_ear(const figure *f, const rig_piece *ear)
{
    limb l = spread(f, ear, 2.7);
    gp_vec2 root = vec_along(l.a, vec_unit(vec_sub(l.a, l.b), f->turn), 1.9 * l.radius_a);
    root = vec_along(root, figure_turned(f, -0.4 * f->pose->facing, -1.2), l.radius_a);
    paint_shaded(f, (limb){root, vec_mix(l.a, l.b, 0.45), 0.8 * l.radius_a, 1.35 * l.radius_a},
                 PAINT_MARKINGS, ear->side);
}

/* The near one shows its inside. */
static void paint_pointed_ear(const figure *f, const rig_piece *ear)
{
    limb l = spread(f, ear, 1.6);
    colour outside = figure_colour(f, PAINT_HEAD, ear->side, TONE_FLAT);
    colour inside = colour_mix(f->paints[PAINT_ACCENT], figure_darkened(f, outside, 1), 0.6);
    gp_vec2 tip = vec_along(l.b, vec_unit(vec_sub(l.b, l.a), f->turn), l.radius_b);
    paint_leaf(f, l.a, tip, 1.15 * l.radius_a, 0, outside);
    if (ear->side == SIDE_NEAR)
        paint_leaf(f, vec_mix(l.a, l.b, 0.2), vec_mix(l.a, l.b, 0.85), 0.55 * l.radius_a, 0,
                   inside);
}

void paint_ear(const figure *f, piece_run ear)
{
    (f->rig->look.ears == EARS_FLOPPY ? paint_floppy_ear : paint_pointed_ear)(f, ear.pieces);
}

void paint_antenna(const figure *f, piece_run bones)
{
    tube t;
    tube_along(&t, f, bones);
    disc tip = t.discs[bones.count];
    colour fill = figure_colour(f, PAINT_ACCENT, bones.pieces->side, TONE_FLAT);
    paint_stretch(f, tube_whole(&t), TONE_FLAT, fill);
    picture_disc(f->picture, tip.centre, KNOB_SIZE * tip.radius, fill);
}
