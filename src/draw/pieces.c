#include "draw/pieces.h"

#include "draw/ears.h"
#include "draw/feet.h"
#include "draw/head.h"

static void paint_hinge(const figure *f, const rig_piece *piece, limb l)
{
    colour plate = figure_colour(f, piece->paint, piece->side, TONE_SHADE);
    picture_disc(f->picture, l.a, 0.8 * l.radius_a, figure_darkened(f, plate, 0.35));
    picture_disc(f->picture, l.a, 0.38 * l.radius_a,
                 figure_colour(f, PAINT_ACCENT, piece->side, TONE_FLAT));
}

/* Each tone is laid on the whole run, so that its shading has no seam. */
static void paint_plates(const figure *f, piece_run run)
{
    const rig_piece *first = run.pieces;
    for (tone layer = TONE_SHADE; layer <= TONE_LIGHT; layer++)
        for (int i = 0; i < run.count; i++)
            paint_limb(f, limb_of(f, &first[i]), layer,
                       figure_colour(f, first->paint, first->side, layer));
    for (int i = 0; i < run.count && (first->kind == PIECE_BONE || first->kind == PIECE_ARM); i++)
        paint_hinge(f, &first[i], limb_of(f, &first[i]));
    limb last = limb_of(f, &first[run.count - 1]);
    if (first->kind == PIECE_ANTENNA)
        picture_disc(f->picture, last.b, KNOB_SIZE * last.radius_b,
                     figure_colour(f, first->paint, first->side, TONE_FLAT));
    if (first->kind == PIECE_ARM)
        paint_hand(f, last, first->side);
}

void paint_pieces(const figure *f, int only_leg)
{
    for (int i = 0, count; i < f->rig->piece_count; i += count) {
        const rig_piece *piece = &f->rig->pieces[i];
        count = f->detailed ? figure_run(f, i).count : 1;
        if (only_leg >= 0 && piece->leg != only_leg)
            continue;
        if (f->detailed)
            picture_group(f->picture, piece->name);
        if (piece->kind == PIECE_FOOT)
            paint_foot(f, piece->leg, piece->start_radius);
        else if (f->detailed)
            paint_plates(f, (piece_run){piece, count});
        else
            paint_limb(f, limb_of(f, piece), TONE_FLAT,
                       figure_colour(f, piece->paint, piece->side, TONE_FLAT));
        if (f->detailed)
            picture_end_group(f->picture);
    }
    if (only_leg < 0)
        paint_eyes(f);
}
