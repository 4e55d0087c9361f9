#include "draw/tube.h"

/* The most by which the capsules may stray from the smooth skin, in pixels, and in a crowd. */
static const double TOLERANCE = 0.2, CROWD_TOLERANCE = 0.6;

/* Hermite's cubic from a to b, which leaves and arrives with the given slopes. */
static double cubic(double a, double b, double leaving, double arriving, double t)
{
    return mix(a, b, ease(t)) + t * (1 - t) * mix(leaving, -arriving, t);
}

/* The heading at one end of a span, scaled to the span, halfway to that of the next. */
static gp_vec2 tangent(gp_vec2 span, gp_vec2 next)
{
    double length = vec_length(span), other = vec_length(next);
    return other < PICO ? span : vec_mix(span, vec_scale(next, length / other), 0.5);
}

/* The harmonic mean of two changes of radius. It is 0 at a bulge or a waist, so no overshoot. */
static double swelling(double change, double next)
{
    return change * next > 0 ? 2 * change * next / (change + next) : 0;
}

/* Turns from one direction to another, where a plain mix would cut the corner. */
static gp_vec2 swung(gp_vec2 a, gp_vec2 b, double t)
{
    return vec_scale(vec_unit(vec_mix(a, b, t), a), mix(vec_length(a), vec_length(b), t));
}

disc tube_at(const tube *t, double place)
{
    int last = t->count - 1, i = (int)clamp(place, 0, last);
    double share = place - i;
    if (i == last || share <= 0)
        return t->discs[i];
    const disc *a = &t->discs[i], *b = a + 1;
    const disc *before = i > 0 && !a->corner ? a - 1 : a;
    const disc *after = i + 1 < last && !b->corner ? b + 1 : b;
    gp_vec2 span = vec_sub(b->centre, a->centre);
    gp_vec2 leaving = tangent(span, vec_sub(a->centre, before->centre));
    gp_vec2 arriving = tangent(span, vec_sub(after->centre, b->centre));
    double change = b->radius - a->radius;
    return (disc){
        .centre = vec(cubic(a->centre.x, b->centre.x, leaving.x, arriving.x, share),
                      cubic(a->centre.y, b->centre.y, leaving.y, arriving.y, share)),
        .back = swung(a->back, b->back, share),
        .lean = vec_mix(a->lean, b->lean, share),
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
        t->discs[i].back = swung(t->discs[i].back, back, 0.5);
        tube_add(t, (disc){.centre = l.b, .back = back, .radius = l.radius_b});
    }
}

void tube_find_skin(tube *t, const figure *f)
{
    const double STEEPEST = 0.9; /* the sine of a taper's angle */
    for (disc *d = t->discs, *last = d + t->count - 1; d <= last; d++) {
        const disc *before = d > t->discs ? d - 1 : d, *after = d < last ? d + 1 : d;
        gp_vec2 span = vec_sub(after->centre, before->centre);
        double length = greater(vec_length(span), PICO);
        double taper = clamp((before->radius - after->radius) / length, -STEEPEST, STEEPEST) *
                       square(f->pose->facing); /* a turn only makes it seem steeper */
        d->lean = vec_scale(span, taper / length);
        d->back = vec_scale(d->back, sqrt(1 - square(taper)));
    }
}

/* The lit disc is smaller and touches the back, so that shade shows along the belly. The shaded one
 * keeps a pixel clear of the back, where it would darken the soft edge. */
static disc in_tone(const figure *f, disc d, tone layer)
{
    const double SUNK_SHRINKING = 0.35;
    double clear = lesser(0.5 / f->picture->density / greater(d.radius, PICO), SHADE_DEPTH / 2);
    double shift = layer == TONE_LIGHT ? SHADE_DEPTH : layer == TONE_SHADE ? -clear : 0;
    d.centre = disc_point(d, shift);
    d.radius *= 1 - fabs(shift) - (layer == TONE_SHADE ? SUNK_SHRINKING * d.sunk : 0);
    d.radius = greater(d.radius, LEAST_RADIUS);
    return d;
}

/* Whether one capsule can stand for the whole stretch. */
static bool is_straight(const figure *f, stretch s, tone layer, disc a, disc b)
{
    const double PROBES[] = {0.5, 0.2, 0.8};
    for (size_t i = 0; i < COUNT_OF(PROBES); i++) {
        disc d = in_tone(f, stretch_at(s, PROBES[i]), layer);
        double error = segment_distance(a.centre, b.centre, d.centre) +
                       fabs(d.radius - mix(a.radius, b.radius, PROBES[i]));
        if (error * f->picture->density > (f->style.flat ? CROWD_TOLERANCE : TOLERANCE))
            return false;
    }
    return true;
}

static double next_corner(stretch s)
{
    int i = (int)s.from + 1;
    while (i < s.to && !s.tube->discs[i].corner)
        i++;
    return lesser(i, s.to);
}

/* Each capsule is as long as the tolerance allows, so a small picture takes few. */
void paint_stretch(const figure *f, stretch s, tone layer, colour fill)
{
    const double SHORTENING = 0.6, SHORTEST = 0.1;
    if (!f->detailed && layer == TONE_SHADE)
        return;
    layer = f->detailed ? layer : TONE_FLAT;
    for (disc a = in_tone(f, tube_at(s.tube, s.from), layer), b; s.from < s.to; a = b) {
        stretch step = {s.tube, s.from, next_corner(s), 0};
        for (;; step.to = mix(step.from, step.to, SHORTENING)) {
            b = in_tone(f, tube_at(s.tube, step.to), layer);
            if (step.to - step.from < SHORTEST || is_straight(f, step, layer, a, b))
                break;
        }
        picture_capsule(f->picture, a.centre, b.centre, a.radius, b.radius, fill);
        s.from = step.to;
    }
}

void paint_tube(const figure *f, const tube *t, paint base, side on)
{
    for (tone layer = TONE_SHADE; layer <= TONE_LIGHT; layer++)
        paint_stretch(f, tube_whole(t), layer, figure_colour(f, base, on, layer));
}

void paint_band(const figure *f, stretch s, double edge, double width, colour fill)
{
    const double DISCS_PER_SPAN = 2, FEWEST = 8;
    const double OVERLAP = 0.5; /* pixels: it covers the skin's own soft edge */
    if (s.to <= s.from)
        return;
    int last = (int)clamp(DISCS_PER_SPAN * (s.to - s.from), FEWEST, MAX_DISCS - 1);
    tube band;
    band.count = 0;
    for (int i = 0; i <= last; i++) {
        double along = (double)i / last, share = width * (1 - square(square(2 * along - 1)));
        disc d = stretch_at(s, along);
        d.radius += OVERLAP / f->picture->density * share / width;
        tube_add(&band, (disc){.centre = disc_point(d, edge - copysign(share, edge)),
                               .radius = share * d.radius});
    }
    paint_stretch(f, tube_whole(&band), TONE_FLAT, fill);
}
