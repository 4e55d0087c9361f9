/* The numbers are proportions chosen by eye: shares of a stretch, and radii of the skin. */
#include "draw/coat.h"

enum { MOST_IN_A_ROW = 40 };

static int count_along(stretch s, double spacing)
{
    return s.to > s.from ? (int)clamp(round(s.slenderness / spacing), 1, MOST_IN_A_ROW) : 0;
}

/* From -1 to 1, with no pattern that shows, so that locks and spots are not all alike. */
static double uneven(int i)
{
    const double GOLDEN_ANGLE = 2.39996;
    return sin(GOLDEN_ANGLE * i);
}

void paint_locks(const figure *f, stretch s, locks row, colour fill)
{
    const double UNEVENNESS = 0.15;
    for (int i = 0, count = count_along(s, row.spacing); i < count; i++) {
        double along = (i + 0.5) / count, size = 1 - UNEVENNESS * fabs(uneven(i));
        disc root = stretch_at(s, along),
             tip = stretch_at(s, along - size * row.sweep / s.slenderness);
        paint_leaf(f, disc_point(root, row.root), disc_point(tip, mix(row.root, row.tip, size)),
                   row.width * root.radius, row.curve, fill);
    }
}

static stretch joined(stretch rear, stretch front)
{
    return (stretch){rear.tube, rear.from, front.to, rear.slenderness + front.slenderness};
}

static void paint_tail_hair(const figure *f, stretch tail)
{
    const look *l = &f->rig->look;
    colour fill = f->paints[l->tail == TAIL_BUSHY ? PAINT_BODY : PAINT_HAIR];
    for (int edge = -1; edge <= 1 && l->tail != TAIL_SMOOTH; edge += 2) {
        locks row = {0.4 * edge, 1.35 * edge, 1.7, 0.45, 0.9, 0.05 * edge};
        if (l->tail == TAIL_HAIR)
            row = (locks){0.2 * edge, 1.5 * edge, 3.6, 0.6, 1.3, -0.06 * edge};
        if (l->tail == TAIL_PLUMES)
            row = (locks){0, 1.5 * edge, 1.5, 0.6, 0.45, -0.2 * edge};
        paint_locks(f, stretch_part(tail, 0.2, 0.8), row, fill);
    }
}

void paint_undercoat(const figure *f, const trunk *t)
{
    const look *l = &f->rig->look;
    colour belly = figure_darkened(f, f->paints[PAINT_BELLY], 0.08);
    bool pale = f->rig->colours[PAINT_BELLY] != f->rig->colours[PAINT_BODY];
    paint_tail_hair(f, t->tail);
    if (pale)
        paint_band(f, joined(l->tail == TAIL_SMOOTH ? t->tail : t->torso, t->neck), -1, 0.3, belly);
    if (!pale)
        belly = figure_colour(f, PAINT_BODY, SIDE_MIDDLE, f->detailed ? TONE_SHADE : TONE_FLAT);
    if (l->cover == COVER_FUR)
        paint_locks(f, stretch_part(t->torso, 0.45, 0.9), (locks){-0.8, -1.25, 0.7, 0.16, 0.5, 0.1},
                    belly);
    if (l->hair == HAIR_RUFF)
        paint_locks(f, stretch_part(t->neck, 0.15, 1), (locks){-0.6, -1.25, 0.8, 0.3, 0.45, 0.1},
                    belly);
}

static void paint_spots(const figure *f, stretch s)
{
    for (int i = 0, count = count_along(s, 0.65); i < count; i++) {
        disc d = stretch_at(s, (i + 0.5) / count);
        picture_disc(f->picture, disc_point(d, (i % 2 ? 0.58 : 0) + 0.12 * uneven(i)),
                     (0.19 + 0.05 * uneven(2 * i)) * d.radius, f->paints[PAINT_MARKINGS]);
    }
}

static void paint_markings(const figure *f, const trunk *t)
{
    const look *l = &f->rig->look;
    colour fill = f->paints[PAINT_MARKINGS];
    bool furred = l->tail == TAIL_SMOOTH || l->tail == TAIL_BUSHY;
    const stretch parts[] = {stretch_part(t->tail, 0.1, furred ? 0.95 : 0.1), t->torso,
                             stretch_part(t->neck, 0.2, 0.9)};
    if (l->markings == MARKINGS_SADDLE) {
        paint_band(f, joined(furred ? t->tail : t->torso, parts[2]), 1, 0.3, fill);
        if (l->cover == COVER_FUR)
            paint_locks(f, stretch_part(t->torso, 0.2, 1), (locks){0.7, 0.05, 0.6, 0.22, 0.5, 0.1},
                        fill);
    }
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (l->markings == MARKINGS_STRIPES)
            paint_locks(f, parts[i], (locks){0.95, -0.25, 0.25, 0.24, 1.05, -0.1}, fill);
        if (l->markings == MARKINGS_SPOTS)
            paint_spots(f, parts[i]);
    }
}

/* A seam between plates, bowed toward the tail. */
static void paint_seam(const figure *f, disc d)
{
    const double BOW = 0.22, REACH = 0.95;
    enum { STEPS = 8 };
    for (int i = 0; i <= STEPS; i++) {
        double across = REACH * (2.0 * i / STEPS - 1);
        picture_extend(f->picture,
                       vec_along(disc_point(d, across), vec_left(d.back),
                                 -BOW * (1 - square(across)) * f->pose->facing * d.radius));
    }
    picture_stroke(f->picture, (pen){figure_darkened(f, f->paints[PAINT_BODY], 0.55),
                                     0.07 * d.radius * fabs(f->pose->facing), 0});
}

/* A long body has two plates to a segment, and a plump one a shield over its shoulders. */
static void paint_shell(const figure *f, const trunk *t)
{
    int segments = figure_parts(f, PIECE_TORSO, SIDE_MIDDLE).count;
    paint_band(f, stretch_part(t->torso, 0, segments > 2 ? 1 : 0.55), 0.6, 0.09,
               colour_mix(f->paints[PAINT_BODY], colour_of(0xffffff), 0.35));
    for (int i = 0; segments > 2 && i <= 2 * segments; i++)
        paint_seam(f, stretch_at(t->torso, i / (2.0 * segments)));
    if (segments <= 2 && f->rig->look.waist >= 1)
        paint_seam(f, stretch_at(t->torso, 0.85));
}

/* A folded wing: long feathers from the shoulder, with the hair's colour at their ends. */
static void paint_wing(const figure *f, const trunk *t)
{
    enum { FEATHERS = 4 };
    disc shoulder = stretch_at(t->torso, 0.85);
    colour wing = colour_mix(f->paints[PAINT_BODY], colour_of(0xffffff), 0.1);
    for (int layer = 0; layer < 2; layer++)
        for (int i = FEATHERS - 1; i >= 0; i--) {
            disc end = stretch_at(t->torso, 0.13 * i + 0.17 * layer - 0.1);
            paint_leaf(f, disc_point(shoulder, 0.15),
                       disc_point(end, (0.1 - 0.3 * i) * (1 - 0.25 * layer)),
                       (0.26 + 0.08 * layer) * shoulder.radius, -0.14,
                       layer ? wing : f->paints[PAINT_HAIR]);
        }
    paint_locks(f, stretch_part(t->neck, 0, lesser(1 / (t->neck.to - t->neck.from + NANO), 1)),
                (locks){0, 0, -1, 0.5, 3, 0}, f->paints[PAINT_BODY]);
}

static void paint_neck_hair(const figure *f, const trunk *t)
{
    const look *l = &f->rig->look;
    colour hair = f->paints[PAINT_HAIR];
    if (l->hair == HAIR_MANE) {
        stretch crest = stretch_part(t->neck, 0.05, 1);
        paint_locks(f, crest, (locks){0.85, 1.45, 1, 0.26, 0.36, -0.16}, hair);
        paint_locks(f, crest, (locks){1, 0.25, 0.6, 0.26, 0.36, -0.12}, hair);
    }
    if (l->hair == HAIR_RUFF)
        paint_locks(f, stretch_part(t->neck, 0.1, 0.9), (locks){0.7, 1.25, 0.9, 0.26, 0.45, -0.1},
                    f->paints[l->markings == MARKINGS_SADDLE ? PAINT_MARKINGS : PAINT_BODY]);
    if (l->hair == HAIR_CREST)
        paint_locks(f, stretch_part(t->neck, 0.4, 1), (locks){0.85, 1.6, 0.9, 0.22, 0.55, 0.1},
                    hair);
}

void paint_overcoat(const figure *f, const trunk *t)
{
    paint_markings(f, t);
    if (f->rig->look.cover == COVER_SHELL && f->detailed)
        paint_shell(f, t);
    if (f->rig->look.cover == COVER_FEATHERS)
        paint_wing(f, t);
    paint_neck_hair(f, t);
}

void paint_further_tail(const figure *f, piece_run tail)
{
    trunk t;
    trunk_shape(&t, f, tail);
    for (tone layer = TONE_SHADE; layer <= TONE_LIGHT; layer++)
        paint_tail(f, &t, layer);
    paint_tail_hair(f, t.tail);
    t.neck = t.torso = stretch_part(t.torso, 0, 0);
    paint_markings(f, &t);
}
