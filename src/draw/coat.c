/* The numbers are proportions chosen by eye: shares of a stretch, and radii of the skin. */
#include "draw/coat.h"

#include "draw/shell.h"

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
        tip.radius = mix(tip.radius, root.radius, 0.5);
        paint_leaf(f, disc_point(root, row.root), disc_point(tip, mix(row.root, row.tip, size)),
                   row.width * root.radius, row.curve, fill);
    }
}

/* A fan of feathers from the rump, with their round ends outward. */
static void paint_plumes(const figure *f, stretch tail)
{
    const gp_vec2 TIPS[] = {{0.5, -1.25}, {0.42, 1.1}, {0.22, -1.15}, {0.15, 0.85}, {0.03, -0.2}};
    disc root = stretch_at(tail, 0.8), fullest = stretch_at(tail, 0.35);
    for (size_t i = 0; i < COUNT_OF(TIPS); i++) {
        disc end = stretch_at(tail, TIPS[i].x);
        end.radius = fullest.radius;
        paint_leaf(f, disc_point(end, TIPS[i].y), root.centre, 0.55 * fullest.radius, -0.12,
                   figure_darkened(f, f->paints[PAINT_HAIR], 0.05 * (4 - (double)i)));
    }
}

static void paint_bare_tail(const figure *f, stretch tail)
{
    for (tone layer = TONE_SHADE; layer <= TONE_LIGHT; layer++)
        paint_stretch(f, tail, layer,
                      figure_colour(f, tail_paint(&f->rig->look), SIDE_MIDDLE, layer));
}

void paint_tail_hair(const figure *f, const trunk *t)
{
    const locks FUR = {0.45, 1.45, 1.6, 0.42, 0.9, 0.05}, HAIR = {0.3, 1.5, 3.6, 0.5, 1.1, -0.06};
    const look *l = &f->rig->look;
    if (l->tail == TAIL_PLUMES && t->tail.to > 0)
        paint_plumes(f, t->tail);
    for (int edge = -1; edge <= 1 && (l->tail == TAIL_BUSHY || l->tail == TAIL_HAIR); edge += 2) {
        locks row = l->tail == TAIL_BUSHY ? FUR : HAIR;
        row.root *= edge, row.tip *= edge, row.curve *= edge;
        tone layer = edge < 0 && f->detailed ? TONE_SHADE : TONE_FLAT;
        paint_locks(f, stretch_part(t->tail, 0.2, 0.75), row,
                    figure_colour(f, tail_paint(l), SIDE_MIDDLE, layer));
    }
    if (!tail_is_skin(l) && l->tail != TAIL_PLUMES)
        paint_bare_tail(f, t->tail);
}

void paint_undercoat(const figure *f, const trunk *t)
{
    const look *l = &f->rig->look;
    colour belly = f->paints[PAINT_BELLY];
    /* The band runs on along a tail that is as thick as a lizard's. */
    bool thick = l->tail == TAIL_SMOOTH &&
                 stretch_at(t->tail, 0.7).radius > 0.5 * stretch_at(t->torso, 0).radius;
    if (f->rig->colours[PAINT_BELLY] != f->rig->colours[PAINT_BODY] && !l->clothes)
        paint_band(f, (stretch){&t->skin, thick ? 0 : t->torso.from - 2, t->neck.to + 4, 0}, -1,
                   0.28, belly);
    else
        belly = figure_colour(f, PAINT_BODY, SIDE_MIDDLE, f->detailed ? TONE_SHADE : TONE_FLAT);
    if (l->cover == COVER_FUR)
        paint_locks(f, stretch_part(t->torso, 0.5, 0.9), (locks){-0.8, -1.22, 0.6, 0.15, 0.35, 0.1},
                    belly);
    if (l->hair == HAIR_RUFF)
        paint_locks(f, stretch_part(t->neck, 0.3, 1), (locks){-0.7, -1.22, 0.7, 0.24, 0.35, 0.1},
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
    bool furred = tail_paint(l) == PAINT_BODY;
    const stretch parts[] = {stretch_part(t->tail, 0.1, furred ? 0.92 : 0.1), t->torso,
                             stretch_part(t->neck, 0.3, 0.8)};
    if (l->markings == MARKINGS_SADDLE) {
        paint_band(f, stretch_part(t->tail, 0, l->tail == TAIL_BUSHY ? 0.85 : 0), 1, 0.36, fill);
        paint_band(f, t->torso, 1, 0.42, fill);
        if (l->cover == COVER_FUR)
            paint_locks(f, stretch_part(t->torso, 0.3, 0.95),
                        (locks){0.55, -0.1, 0.5, 0.2, 0.4, 0.1}, fill);
    }
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (l->markings == MARKINGS_STRIPES)
            paint_locks(f, parts[i], (locks){0.86, -0.25, 0.25, 0.2, 0.8, -0.1}, fill);
        if (l->markings == MARKINGS_SPOTS)
            paint_spots(f, parts[i]);
    }
}

/* A folded wing: long feathers from the shoulder, with the hair's colour at their ends. */
static void paint_wing(const figure *f, const trunk *t)
{
    enum { FEATHERS = 5 };
    disc shoulder = stretch_at(t->torso, 0.85);
    colour wing = colour_mix(f->paints[PAINT_BODY], colour_of(0xffffff), 0.08);
    for (int layer = 0; layer < 2; layer++)
        for (int i = FEATHERS - 1; i >= 0; i--) {
            disc end = stretch_at(t->torso, 0.1 * i);
            gp_vec2 tip = vec_along(disc_point(end, 0.25 - 0.24 * i), vec_left(end.back),
                                    -0.6 * f->pose->facing * end.radius);
            gp_vec2 root = disc_point(shoulder, 0.2);
            paint_leaf(f, root, vec_mix(root, tip, 1 - 0.22 * layer),
                       (0.3 + 0.06 * layer) * shoulder.radius, -0.12,
                       layer ? wing : f->paints[PAINT_HAIR]);
        }
}

/* Feathers end on the neck in a ragged collar. */
static void paint_collar(const figure *f, const trunk *t)
{
    double share = trunk_collar(t);
    disc root = stretch_at(t->neck, 0.85 * share), tip = stretch_at(t->neck, 1.3 * share);
    for (int i = -1; i <= 1 && share > 0; i++)
        paint_leaf(f, disc_point(root, 0.5 * i), disc_point(tip, 0.9 * i), 0.5 * root.radius, 0,
                   f->paints[PAINT_BODY]);
}

static void paint_neck_hair(const figure *f, const trunk *t)
{
    const look *l = &f->rig->look;
    colour hair = f->paints[PAINT_HAIR];
    if (l->hair == HAIR_MANE) {
        paint_band(f, stretch_part(t->neck, 0.1, 1), 1.15, 0.2, hair);
        stretch crest = stretch_part(t->neck, 0.3, 1);
        paint_locks(f, crest, (locks){0.95, 1.35, 0.8, 0.18, 0.36, -0.16}, hair);
        paint_locks(f, crest, (locks){0.95, 0.2, 0.45, 0.2, 0.3, -0.12}, hair);
    }
    if (l->hair == HAIR_RUFF)
        paint_locks(f, stretch_part(t->neck, 0.25, 0.9), (locks){0.8, 1.22, 0.8, 0.2, 0.35, -0.1},
                    f->paints[l->markings == MARKINGS_SADDLE ? PAINT_MARKINGS : PAINT_BODY]);
    if (l->hair == HAIR_CREST)
        paint_locks(f, stretch_part(t->neck, 0.45, 1), (locks){0.95, 1.7, 0.9, 0.2, 0.8, 0.1},
                    hair);
}

void paint_overcoat(const figure *f, const trunk *t)
{
    if (f->rig->look.cover == COVER_SHELL)
        paint_shell(f, t);
    paint_markings(f, t);
    if (f->rig->look.cover == COVER_FEATHERS) {
        paint_wing(f, t);
        paint_collar(f, t);
    }
    paint_neck_hair(f, t);
}

void paint_further_tail(const figure *f, piece_run tail)
{
    trunk t;
    trunk_shape(&t, f, tail);
    paint_tail_hair(f, &t);
    if (tail_is_skin(&f->rig->look))
        paint_bare_tail(f, t.tail);
    t.neck = t.torso = stretch_part(t.torso, 0, 0);
    paint_markings(f, &t);
}
