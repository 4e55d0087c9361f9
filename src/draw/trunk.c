/* The proportions here were chosen by eye. Each keeps the skin within the pose's capsules, but for
 * the fillets where the neck and the tail leave the body. */
#include "draw/trunk.h"

/* A neck or a tail has its own thickness from this many of the body's radii out. */
static const double FILLET = 1.35;

static double slenderness(piece_run run)
{
    double sum = 0;
    for (const rig_piece *p = run.pieces; p < run.pieces + run.count; p++)
        sum += 2 * p->length / (p->start_radius + p->end_radius);
    return sum;
}

/* The share of a neck or a tail that lies within the fillet. */
static double hidden_share(const figure *f, piece_run run, double within)
{
    const double MOST = 0.6;
    return lesser(within / (run.count * run.pieces->length * f->view->scale), MOST);
}

/* From the root at 0 to the tip at 1: a tail of fur or hair is a spindle within its capsules. */
static double tail_fullness(const look *l, double along)
{
    const double ROOT = 0.55, FULLEST_AT = 0.55, TIP = 0.3;
    if (l->tail == TAIL_SMOOTH)
        return 1;
    return along < FULLEST_AT ? mix(1, ROOT, square(1 - along / FULLEST_AT))
                              : mix(1, TIP, square(ramp(along, FULLEST_AT, 1)));
}

static void add_tail(trunk *t, const figure *f, piece_run run, double rump_radius)
{
    const double STARTS_OUT = 0.7; /* of the rump's radius */
    enum { FEWEST_SPANS = 4 };
    if (run.count == 0)
        return;
    tube bones;
    tube_along(&bones, f, run);
    int spans = run.count > FEWEST_SPANS ? run.count : FEWEST_SPANS;
    bool grafted = f->rig->look.tail != TAIL_SMOOTH;
    double hidden = hidden_share(f, run, (grafted ? 0 : FILLET - STARTS_OUT) * rump_radius);
    for (int i = spans; i >= 0; i--) {
        double along = mix(hidden, 1, (double)i / spans);
        disc d = stretch_at(tube_whole(&bones), along);
        d.radius *= tail_fullness(&f->rig->look, along);
        tube_add(&t->skin, d);
    }
    t->tail.to = t->skin.count;
    t->tail.slenderness = slenderness(run);
}

/* The torso's outline, as a tube along a straight spine: x is the share of the way to the
 * shoulders, and y is how far the centre sinks toward the belly. */
static void shape_profile(tube *profile, const figure *f, double rump, double chest)
{
    const double LIGHT_CHEST = 0.7, HEAVY_CHEST = 1.1; /* the waist lies nearer the lighter end */
    const double WAIST_FORWARD = 0.62, WAIST_BACK = 0.3, RIBS_AT = 0.6, BREAST = 0.88;
    const double BACK_FOLLOWS = 0.3; /* a back stays straight while the belly rises and falls */
    const look *l = &f->rig->look;
    double waist_at = mix(WAIST_FORWARD, WAIST_BACK, ramp(chest / rump, LIGHT_CHEST, HEAVY_CHEST));
    double ends = 1 / greater(l->waist, 1), follows = l->cover == COVER_SHELL ? 1 : BACK_FOLLOWS;
    double middle = l->waist > 1 ? mix(rump, chest, waist_at) : l->waist * lesser(rump, chest);
    const double at[] = {0, waist_at, mix(waist_at, 1, RIBS_AT), 1};
    const double belly[] = {ends * rump, middle, mix(ends, 1, 0.75) * chest,
                            ends * greater(BREAST * chest, lesser(rump, chest))};
    profile->count = 0;
    for (size_t i = 0; i < COUNT_OF(at); i++) {
        double level = lesser(ends * rump, belly[3]);
        double back = i == 0 || l->waist > 1 ? belly[i] : mix(level, belly[i], follows);
        tube_add(profile, (disc){.centre = vec(at[i], (belly[i] - back) / 2),
                                 .radius = (belly[i] + back) / 2});
    }
}

static void add_torso(trunk *t, const figure *f, const tube *spine, piece_run run)
{
    enum { FEWEST_SPANS = 6 };
    tube profile;
    double rump = spine->discs[0].radius, chest = spine->discs[run.count].radius;
    shape_profile(&profile, f, rump, chest);
    int spans = run.count > FEWEST_SPANS ? run.count : FEWEST_SPANS, station = 0;
    t->torso = (stretch){&t->skin, t->skin.count, t->skin.count + spans, slenderness(run)};
    for (int i = 0; i <= spans; i++) {
        double along = (double)i / spans;
        while (station + 2 < profile.count && profile.discs[station + 1].centre.x < along)
            station++;
        const disc *from = &profile.discs[station];
        double share = ramp(along, from[0].centre.x, from[1].centre.x);
        disc outline = tube_at(&profile, station + share), d = stretch_at(tube_whole(spine), along);
        d.centre =
            vec_along(d.centre, d.back, -mix(from[0].centre.y, from[1].centre.y, ease(share)));
        d.radius = outline.radius;
        d.corner = i == 0 || i == spans;
        if (d.corner && f->rig->look.waist > 1) /* an egg's ends reach those of its capsules */
            d.centre = vec_along(d.centre, figure_ahead(f, &run.pieces[i ? run.count - 1 : 0]),
                                 i ? chest - d.radius : d.radius - rump);
        tube_add(&t->skin, d);
    }
}

static void add_neck(trunk *t, const figure *f, double chest_radius)
{
    piece_run run = figure_parts(f, PIECE_NECK, SIDE_MIDDLE);
    t->neck = (stretch){&t->skin, t->torso.to, t->torso.to, 0};
    if (run.count == 0)
        return;
    tube bones;
    tube_along(&bones, f, run);
    double hidden = hidden_share(f, run, FILLET * chest_radius);
    for (int i = 0; i <= run.count; i++)
        tube_add(&t->skin, stretch_at(tube_whole(&bones), mix(hidden, 1, (double)i / run.count)));
    t->neck.to = t->skin.count - 1;
    t->neck.slenderness = slenderness(run);
}

void trunk_shape(trunk *t, const figure *f, piece_run tail)
{
    piece_run run = figure_parts(f, PIECE_TORSO, SIDE_MIDDLE);
    tube spine;
    tube_along(&spine, f, run);
    t->skin.count = 0;
    t->tail = (stretch){.tube = &t->skin};
    add_tail(t, f, tail, spine.discs[0].radius);
    add_torso(t, f, &spine, run);
    add_neck(t, f, spine.discs[run.count].radius);
}

/* The shirt ends in a straight hem, a little above the hips. */
static void paint_trousers(const figure *f, const trunk *t)
{
    const double HEM_AT = 0.2; /* of the torso */
    disc seat = stretch_at(t->torso, 0), waist = stretch_at(t->torso, HEM_AT);
    gp_vec2 across = vec_left(vec_unit(vec_sub(waist.centre, seat.centre), f->turn));
    const gp_vec2 band[] = {vec_along(seat.centre, across, seat.radius),
                            vec_along(waist.centre, across, waist.radius),
                            vec_along(waist.centre, across, -waist.radius),
                            vec_along(seat.centre, across, -seat.radius)};
    colour cloth = f->paints[PAINT_LEGS];
    picture_sector(f->picture, seat.centre, seat.radius, atan2(across.y, across.x) - 0.1, PI + 0.2,
                   cloth);
    picture_polygon(f->picture, band, COUNT_OF(band), cloth);
}

void paint_tail(const figure *f, const trunk *t, tone layer)
{
    bool hairy = f->rig->look.tail == TAIL_HAIR || f->rig->look.tail == TAIL_PLUMES;
    paint_stretch(f, (stretch){&t->skin, 0, t->tail.to - hairy, 0}, layer,
                  figure_colour(f, hairy ? PAINT_HAIR : PAINT_BODY, SIDE_MIDDLE, layer));
}

void paint_trunk(const figure *f, const trunk *t, tone layer)
{
    const look *l = &f->rig->look;
    /* The body's colour runs up the fillet of the neck, but a shirt's stops at the shoulders. */
    stretch body = {&t->skin, t->torso.from, lesser(t->torso.to + !l->clothes, t->neck.to), 0};
    paint_tail(f, t, layer);
    paint_stretch(f, t->neck, layer, figure_colour(f, PAINT_HEAD, SIDE_MIDDLE, layer));
    paint_stretch(f, body, layer, figure_colour(f, PAINT_BODY, SIDE_MIDDLE, layer));
    if (l->clothes && layer == TONE_LIGHT)
        paint_trousers(f, t);
}
