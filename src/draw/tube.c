#include "draw/tube.h"

/* The most by which the capsules may stray from the smooth skin, in pixels. */
static const double TOLERANCE = 0.15;
enum { MOST_STEPS = 12 }; /* from one disc to the next */

/* Hermite's cubic from a to b, which leaves and arrives with the given slopes. */
static double cubic(double a, double b, double leaving, double arriving, double t)
{
    return mix(a, b, ease(t)) + t * (1 - t) * mix(leaving, -arriving, t);
}

/* The heading at one end of a span, scaled to the span, halfway to that of the next. */
static gp_vec2 tangent(gp_vec2 span, gp_vec2 next, bool corner)
{
    double length = vec_length(span), other = vec_length(next);
    return corner || other < PICO ? span : vec_mix(span, vec_scale(next, length / other), 0.5);
}

/* The harmonic mean of two changes of radius. It is 0 at a bulge or a waist, so no overshoot. */
static double swelling(double change, double next)
{
    return change * next > 0 ? 2 * change * next / (change + next) : 0;
}

disc tube_at(const tube *t, double place)
{
    int last = t->count - 1, i = (int)clamp(place, 0, last);
    double share = place - i;
    if (i == last || share <= 0)
        return t->discs[i];
    const disc *a = &t->discs[i], *b = a + 1;
    const disc *before = i > 0 ? a - 1 : a, *after = i + 1 < last ? b + 1 : b;
    gp_vec2 span = vec_sub(b->centre, a->centre);
    gp_vec2 leaving = tangent(span, vec_sub(a->centre, before->centre), a->corner);
    gp_vec2 arriving = tangent(span, vec_sub(after->centre, b->centre), b->corner);
    double change = b->radius - a->radius;
    return (disc){
        .centre = vec(cubic(a->centre.x, b->centre.x, leaving.x, arriving.x, share),
                      cubic(a->centre.y, b->centre.y, leaving.y, arriving.y, share)),
        .back = vec_mix(a->back, b->back, share),
        .radius = cubic(a->radius, b->radius,
                        before == a ? change : swelling(change, a->radius - before->radius),
                        after == b ? change : swelling(change, after->radius - b->radius), share),
        .sunk = mix(a->sunk, b->sunk, share)};
}

disc stretch_at(stretch s, double share) { return tube_at(s.tube, mix(s.from, s.to, share)); }

stretch stretch_part(stretch s, double from, double to)
{
    return (stretch){s.tube, mix(s.from, s.to, from), mix(s.from, s.to, to),
                     s.slenderness * fabs(to - from)};
}

void tube_along(tube *t, const figure *f, piece_run run)
{
    t->count = 0;
    for (int i = 0; i < run.count; i++) {
        limb l = limb_of(f, &run.pieces[i]);
        gp_vec2 back = figure_back(f, figure_ahead(f, &run.pieces[i]));
        if (i == 0)
            tube_add(t, (disc){.centre = l.a, .back = back, .radius = l.radius_a});
        t->discs[i].back = vec_mix(t->discs[i].back, back, 0.5);
        tube_add(t, (disc){.centre = l.b, .back = back, .radius = l.radius_b});
    }
}

/* A chord's error falls with the square of the number of steps. */
static int steps_between(const figure *f, const tube *t, double from, double to)
{
    disc a = tube_at(t, from), b = tube_at(t, to);
    double error = 0;
    for (int third = 1; third <= 2; third++) {
        disc d = tube_at(t, mix(from, to, third / 3.0));
        error = greater(error, segment_distance(a.centre, b.centre, d.centre) +
                                   fabs(d.radius - mix(a.radius, b.radius, third / 3.0)));
    }
    return (int)clamp(ceil(sqrt(2 * error * f->picture->density / TOLERANCE)), 1, MOST_STEPS);
}

/* The lit disc is a little smaller and nearer the light, so that shade shows along the belly. */
static disc in_tone(disc d, tone layer)
{
    const double SUNK_SHRINKING = 0.35;
    if (layer == TONE_LIGHT) {
        d.centre = disc_point(d, SHADE_SHIFT);
        d.radius *= 1 - SHADE_DEPTH;
    } else if (layer == TONE_SHADE) {
        d.radius *= 1 - SUNK_SHRINKING * d.sunk;
    }
    d.radius = greater(d.radius, LEAST_RADIUS);
    return d;
}

void paint_stretch(const figure *f, stretch s, tone layer, colour fill)
{
    if (!f->detailed && layer == TONE_SHADE)
        return;
    layer = f->detailed ? layer : TONE_FLAT;
    disc a = in_tone(tube_at(s.tube, s.from), layer);
    for (int span = (int)s.from; span < s.to; span++) {
        double from = greater(span, s.from), to = lesser(span + 1, s.to);
        for (int i = 1, steps = steps_between(f, s.tube, from, to); i <= steps; i++) {
            disc b = in_tone(tube_at(s.tube, mix(from, to, (double)i / steps)), layer);
            picture_capsule(f->picture, a.centre, b.centre, a.radius, b.radius, fill);
            a = b;
        }
    }
}

void paint_tube(const figure *f, const tube *t, paint base, side on)
{
    for (tone layer = TONE_SHADE; layer <= TONE_LIGHT; layer++)
        paint_stretch(f, tube_whole(t), layer, figure_colour(f, base, on, layer));
}

void paint_band(const figure *f, stretch s, double across, double width, colour fill)
{
    const double DISCS_PER_SPAN = 3, FEWEST = 6;
    int last = (int)clamp(DISCS_PER_SPAN * (s.to - s.from), FEWEST, MAX_DISCS - 1);
    tube band;
    band.count = 0;
    for (int i = 0; i <= last && s.to > s.from; i++) {
        double along = (double)i / last, share = width * (1 - square(square(2 * along - 1)));
        disc d = stretch_at(s, along);
        tube_add(&band, (disc){.centre = disc_point(d, clamp(across, share - 1, 1 - share)),
                               .radius = share * d.radius});
    }
    if (band.count > 0)
        paint_stretch(f, tube_whole(&band), TONE_FLAT, fill);
}
