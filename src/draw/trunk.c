/* The proportions here were chosen by eye. Each keeps the skin close to the pose's capsules, but
 * for the fillets in the hollows where the neck and the tail join on. */
#include "draw/trunk.h"

/* ---- The torso ---- */

/* How far the skin is above and below the spine. */
typedef struct girth {
    double back, belly;
} girth;

/* From the rump at 0 to the shoulders at 1. */
static girth girth_at(const look *l, double rump, double chest, double along)
{
    const double LIGHT_CHEST = 0.7, HEAVY_CHEST = 1.1; /* the waist lies nearer the lighter end */
    const double WAIST_FORWARD = 0.62, WAIST_BACK = 0.28, RIBS_AT = 0.65, BREAST = 0.88;
    const double BACK_FOLLOWS = 0.45; /* a back only dips where the belly tucks up */
    if (l->waist > 1) {               /* the discs that fill an ellipse */
        double narrowing = (1 - 1 / square(l->waist)) * square(2 * along - 1);
        double radius = mix(rump, chest, along) * sqrt(1 - narrowing);
        return (girth){radius, radius};
    }
    double waist_at = mix(WAIST_FORWARD, WAIST_BACK, ramp(chest / rump, LIGHT_CHEST, HEAVY_CHEST));
    double ribs_at = mix(waist_at, 1, RIBS_AT), waist = l->waist * lesser(rump, chest);
    double front = greater(BREAST * chest, lesser(rump, chest));
    double dip = lesser(rump, front) - BACK_FOLLOWS * (lesser(rump, front) - waist);
    bool rear = along < waist_at;
    double belly = rear              ? mix(rump, waist, ease(along / waist_at))
                   : along < ribs_at ? mix(waist, chest, ease(ramp(along, waist_at, ribs_at)))
                                     : mix(chest, front, square(ramp(along, ribs_at, 1)));
    double back = rear ? mix(rump, dip, ease(along / waist_at))
                       : mix(dip, front, ease(ramp(along, waist_at, 1)));
    return (girth){l->cover == COVER_SHELL ? belly : back, belly};
}

static void shape_torso(tube *torso, const figure *f, piece_run run)
{
    enum { FEWEST_SPANS = 12 };
    const look *l = &f->rig->look;
    tube spine;
    tube_along(&spine, f, run);
    double rump = spine.discs[0].radius, chest = spine.discs[run.count].radius;
    /* An egg's ends are small, so they move out to those of the capsules if nothing joins on. */
    double out = 1 - 1 / greater(l->waist, 1);
    bool tailed = figure_parts(f, PIECE_TAIL, SIDE_MIDDLE).count > 0 && tail_is_skin(l);
    bool necked = figure_parts(f, PIECE_NECK, SIDE_MIDDLE).count > 0 && l->cover != COVER_SHELL;
    gp_vec2 behind = vec_scale(figure_ahead(f, run.pieces), tailed ? 0 : -out * rump);
    gp_vec2 ahead =
        vec_scale(figure_ahead(f, &run.pieces[run.count - 1]), necked ? 0 : out * chest);
    int spans = run.count * ((FEWEST_SPANS + run.count - 1) / run.count);
    torso->count = 0;
    for (int i = 0; i <= spans; i++) {
        double along = (double)i / spans;
        girth g = girth_at(l, rump, chest, along);
        disc d = stretch_at(tube_whole(&spine), along);
        d.centre = vec_add(d.centre, vec_mix(behind, ahead, along));
        d.centre = vec_along(d.centre, d.back, (g.back - g.belly) / 2);
        d.radius = (g.back + g.belly) / 2;
        tube_add(torso, d);
    }
}

/* ---- The neck and the tail ---- */

/* The radius of a tube at some distance from the centre of a ball that it grows out of. Its discs
 * touch a circle that lies in the hollow between the two, so the skin curves round that. */
static double filleted(double own, double ball, double distance)
{
    double circle = 1.5 * own + 0.75 * ball;
    double reach = sqrt(greater(square(ball + circle) - square(own + circle), 0));
    return vec_length(vec(greater(reach - distance, 0), own + circle)) - circle;
}

static double length_of(const figure *f, piece_run run)
{
    return run.count * run.pieces->length * f->view->scale;
}

/* From the root at 0 to the tip at 1: a tail of fur or hair is a spindle within its capsules. */
static double tail_fullness(const look *l, double along)
{
    const double ROOT = 0.55, FULLEST_AT = 0.55, TIP = 0.12;
    if (l->tail == TAIL_SMOOTH)
        return 1;
    return along < FULLEST_AT ? mix(1, ROOT, square(1 - along / FULLEST_AT))
                              : mix(1, TIP, square(ramp(along, FULLEST_AT, 1)));
}

enum { BRANCH_SPANS = 20 };

/* From the tip to the middle of the rump. */
static void shape_tail(tube *tail, const figure *f, piece_run run, disc rump)
{
    const look *l = &f->rig->look;
    tube bones;
    tube_along(&bones, f, run);
    double inside = TAIL_STARTS_OUT * rump.radius, length = length_of(f, run);
    tail->count = 0;
    for (int i = BRANCH_SPANS; i >= 0; i--) {
        double distance = (inside + length) * i / BRANCH_SPANS;
        double along = ramp(distance, inside, inside + length);
        disc d = stretch_at(tube_whole(&bones), along);
        d.centre = vec_mix(rump.centre, d.centre, ramp(distance, 0, inside));
        d.radius *= tail_fullness(l, along);
        d.radius = tail_is_skin(l) ? filleted(d.radius, rump.radius, distance) : d.radius;
        tube_add(tail, d);
    }
}

/* From the middle of the chest to that of the skull. A shell has no fillets, and nor has a person's
 * head. */
static void shape_neck(tube *neck, const figure *f, piece_run run, disc chest)
{
    piece_run head = figure_parts(f, PIECE_HEAD, SIDE_MIDDLE);
    const look *l = &f->rig->look;
    bool soft = l->cover != COVER_SHELL,
         flows = soft && head.count > 0 && l->face != HEAD_ROUND && !l->clothes;
    double skull = flows ? limb_of(f, head.pieces).radius_a : 0, length = length_of(f, run);
    tube bones;
    tube_along(&bones, f, run);
    neck->count = 0;
    for (int i = 0; i <= BRANCH_SPANS; i++) {
        double along = (double)i / BRANCH_SPANS;
        disc d = stretch_at(tube_whole(&bones), along);
        d.radius = greater(filleted(d.radius, soft ? chest.radius : 0, along * length),
                           filleted(d.radius, skull, (1 - along) * length));
        tube_add(neck, d);
    }
}

/* ---- The whole ---- */

/* Two parts meet in two discs at one place, between which the back swings round. */
static stretch join(trunk *t, const figure *f, tube *part, piece_run run)
{
    double thickest = greater(run.pieces->start_radius, run.pieces[run.count - 1].end_radius);
    stretch s = {&t->skin, t->skin.count, t->skin.count + part->count - 1,
                 run.count * run.pieces->length / thickest};
    tube_find_skin(part, f);
    part->discs[0].corner = part->discs[part->count - 1].corner = true;
    for (int i = 0; i < part->count; i++)
        tube_add(&t->skin, part->discs[i]);
    return s;
}

void trunk_shape(trunk *t, const figure *f, piece_run tail)
{
    piece_run spine = figure_parts(f, PIECE_TORSO, SIDE_MIDDLE);
    piece_run neck = figure_parts(f, PIECE_NECK, SIDE_MIDDLE);
    tube torso, branch;
    shape_torso(&torso, f, spine);
    t->skin.count = 0;
    t->tail = (stretch){.tube = &t->skin};
    if (tail.count > 0) {
        shape_tail(&branch, f, tail, torso.discs[0]);
        t->tail = join(t, f, &branch, tail);
    }
    t->torso = join(t, f, &torso, spine);
    t->neck = (stretch){&t->skin, t->torso.to, t->torso.to, 0};
    if (neck.count > 0) {
        shape_neck(&branch, f, neck, torso.discs[torso.count - 1]);
        t->neck = join(t, f, &branch, neck);
    }
}

double trunk_collar(const trunk *t)
{
    const double OUT = 1.2, MOST = 0.6; /* radii of the chest; a share of the neck */
    stretch neck = t->neck;
    double length = neck.slenderness * stretch_at(neck, 0.5).radius;
    return lesser(OUT * stretch_at(t->torso, 1).radius / greater(length, PICO), MOST);
}

/* The shirt ends in a straight hem, a little above the hips. */
static void paint_trousers(const figure *f, const trunk *t)
{
    disc seat = stretch_at(t->torso, 0);
    disc waist = stretch_at(t->torso, 1 / greater(t->torso.slenderness, 2));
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

void paint_trunk(const figure *f, const trunk *t, tone layer)
{
    const look *l = &f->rig->look;
    stretch bare = stretch_part(t->neck, trunk_collar(t), 1);
    stretch body = {&t->skin, tail_is_skin(l) ? 0 : t->torso.from, bare.from, 0};
    paint_stretch(f, body, layer, figure_colour(f, PAINT_BODY, SIDE_MIDDLE, layer));
    paint_stretch(f, bare, layer, figure_colour(f, PAINT_HEAD, SIDE_MIDDLE, layer));
    if (l->clothes && layer == TONE_LIGHT && f->detailed) /* else the thighs will do */
        paint_trousers(f, t);
}
