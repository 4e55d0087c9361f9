/* Lengths here are in radii of the head or the eye. The unnamed ones are the proportions of a
 * cartoon face, chosen by eye. */
#include "draw/head.h"

#include "draw/coat.h"
#include "world/pose.h"

typedef struct face_shape {
    double brow;           /* the skull's radius at its front */
    double bridge, lift;   /* the snout's radius and rise near its root, in radii of its capsule */
    double tip;            /* and its radius at the end; 0 if the skin does not cover it */
    double mouth;          /* the share of the snout that the mouth runs back along */
    double eye, out, rise; /* the eye's radius, and its place from the front of the skull */
    bool white;            /* the eye shows its white */
} face_shape;

static const face_shape FACES[] = {
    [HEAD_ROUND] = {1, 0, 0, 0, 0, 0.27, 0.54, 0.17, true},
    [HEAD_MUZZLE] = {0.96, 1.05, -0.05, 0.72, 0.8, 0.17, 0.6, 0.24, false},
    [HEAD_LONG] = {0.86, 1.08, 0.3, 0.98, 0.3, 0.16, 0.15, 0.36, false},
    [HEAD_JAWS] = {0.95, 1.3, 0.1, 0.9, 1.25, 0.27, 0.2, 0.36, true},
    [HEAD_BEAK] = {0.95, 0, 0, 0, 0, 0.4, 0.3, 0.17, true},
    [HEAD_BUG] = {1, 0, 0, 0, 0, 0.33, 0.54, 0.17, true},
};

/* The eyes lie on a level circle, this far round from the nose on either side, so one shows in
 * profile and both in the middle of a turn. */
static const double EYE_BEARING = 0.8; /* radians */
static const double EYES_APART = 0.6;  /* the circle's radius, seen from ahead */
/* An eye that is less open than this is drawn as a line. */
static const double CLOSED_BELOW = 0.35;
static const colour EYE_WHITE = RGB(0xffffff), PUPIL = RGB(0x1d1b26);

/* A head in the picture. */
typedef struct head {
    figure figure; /* turned as the head is */
    const face_shape *shape;
    limb skull, snout;
    bool has_snout;
    tube skin; /* the back and the front of the skull, and then the root and the tip of a muzzle */
} head;

/* False if the creature has none. */
static bool shape_head(head *h, const figure *f)
{
    piece_run skull = figure_parts(f, PIECE_HEAD, SIDE_MIDDLE);
    piece_run snout = figure_parts(f, PIECE_SNOUT, SIDE_MIDDLE);
    if (skull.count == 0)
        return false;
    gp_vec2 back = figure_back(f, figure_ahead(f, skull.pieces));
    const face_shape *shape = &FACES[f->rig->look.angular ? HEAD_BUG : f->rig->look.face];
    h->figure = *f;
    h->figure.turn = vec_unit(vec_left(back), f->turn);
    h->shape = shape;
    h->skull = limb_of(f, skull.pieces);
    h->has_snout = snout.count > 0;
    h->snout = h->has_snout ? limb_of(f, snout.pieces) : h->skull;
    h->skin.count = 0;
    double radius = h->skull.radius_a, thickness = h->snout.radius_a;
    tube_add(&h->skin, (disc){.centre = h->skull.a, .back = back, .radius = radius});
    tube_add(&h->skin, (disc){.centre = vec_along(h->skull.b, back, (1 - shape->brow) * radius / 2),
                              .back = back,
                              .radius = shape->brow * radius});
    if (h->has_snout && shape->tip > 0) {
        gp_vec2 root = vec_mix(h->snout.a, h->snout.b, 0.4);
        tube_add(&h->skin, (disc){.centre = vec_along(root, back, shape->lift * thickness),
                                  .back = back,
                                  .radius = shape->bridge * thickness});
        tube_add(&h->skin,
                 (disc){.centre = h->snout.b, .back = back, .radius = shape->tip * thickness});
    }
    tube_find_skin(&h->skin, f);
    return true;
}

/* From a point of the head, toward its nose and its crown. */
static gp_vec2 offset(const head *h, gp_vec2 from, double radius, double ahead, double up)
{
    return vec_along(from, figure_turned(&h->figure, ahead * h->figure.pose->facing, -up), radius);
}

void paint_skull(const figure *f, tone layer)
{
    head h;
    if (shape_head(&h, f))
        paint_stretch(f, tube_whole(&h.skin), layer,
                      figure_colour(f, PAINT_HEAD, SIDE_MIDDLE, layer));
}

/* ---- Eyes ---- */

typedef struct eye {
    gp_vec2 centre, gaze; /* in the picture */
    double radius, opening;
} eye;

/* A disc flattened to `opening` times its height, as in a blink. */
static void paint_squashed(const figure *f, gp_vec2 centre, double radius, double opening,
                           colour fill)
{
    gp_vec2 half = figure_turned(f, radius * (1 - opening), 0);
    picture_capsule(f->picture, vec_sub(centre, half), vec_add(centre, half), radius * opening,
                    radius * opening, fill);
}

static void paint_living_eye(const figure *f, eye e, bool white)
{
    if (e.opening < CLOSED_BELOW) {
        paint_squashed(f, e.centre, e.radius, 0.16, PUPIL);
        return;
    }
    double pupil = (white ? 0.62 : 0.8) * e.radius * e.opening;
    gp_vec2 at = vec_along(e.centre, e.gaze, (white ? 0.28 : 0.15) * e.radius * e.opening);
    paint_squashed(f, e.centre, e.radius * 1.1, e.opening, colour_faded(PUPIL, 0.2));
    paint_squashed(f, e.centre, e.radius, e.opening, white ? EYE_WHITE : PUPIL);
    picture_disc(f->picture, at, pupil, PUPIL);
    picture_disc(f->picture, vec_along(at, figure_turned(f, 0.25, -0.4), pupil), 0.3 * pupil,
                 EYE_WHITE);
}

/* The angular style's eye. */
static void paint_lens(const figure *f, eye e)
{
    colour glow = f->paints[PAINT_ACCENT];
    gp_vec2 at = vec_along(e.centre, e.gaze, 0.25 * e.radius);
    double opening = greater(e.opening, 0.15);
    picture_disc(f->picture, e.centre, 1.25 * e.radius, PUPIL);
    paint_squashed(f, at, 0.75 * e.radius, opening, glow);
    paint_squashed(f, at, 0.32 * e.radius, opening, colour_mix(glow, EYE_WHITE, 0.8));
}

void paint_eyes(const figure *f)
{
    head h;
    if (!f->detailed || !shape_head(&h, f))
        return;
    double yaw = acos(clamp(f->pose->facing, -1, 1)), radius = h.skull.radius_b;
    double circle = mix(EYES_APART, h.shape->out, fabs(f->pose->facing));
    picture_group(f->picture, "eyes");
    for (int direction = -1; direction <= 1; direction += 2) {
        double bearing = yaw + direction * EYE_BEARING, showing = ramp(sin(bearing), 0, 0.6);
        gp_vec2 place = figure_turned(&h.figure, circle * cos(bearing), -h.shape->rise);
        eye e = {vec_along(h.skull.b, place, radius), view_direction(pose_gaze(f->pose)),
                 h.shape->eye * f->rig->look.eyes * radius * showing, pose_eye_opening(f->pose)};
        if (f->rig->look.angular)
            paint_lens(&h.figure, e);
        else
            paint_living_eye(&h.figure, e, h.shape->white);
    }
    picture_end_group(f->picture);
}

/* ---- Hair ---- */

/* Hair covers the top and the back of the head. The back goes out of sight in a turn. */
static void paint_short_hair(const figure *f, limb skull)
{
    const double FRINGE = radians(38), NAPE = radians(32); /* above the face; below the back */
    enum { STEPS = 24 };
    double facing = f->pose->facing, side_on = fabs(facing), direction = facing < 0 ? -1 : 1;
    double sweep = PI - FRINGE + mix(-FRINGE, NAPE, side_on), radius = 1.04 * skull.radius_a;
    for (int i = 0; i <= STEPS; i++) {
        double angle = FRINGE + sweep * i / STEPS;
        gp_vec2 rim = figure_turned(f, direction * cos(angle), -sin(angle));
        picture_extend(f->picture, vec_along(cos(angle) > 0 ? skull.b : skull.a, rim, radius));
    }
    const gp_vec2 HAIRLINE[] = {{-0.4, 0.34}, {-0.2, -0.1}, {-0.05, -0.44}, {0.3, -0.58}};
    for (size_t i = 0; i < COUNT_OF(HAIRLINE); i++) {
        gp_vec2 corner = vec_mix(vec(HAIRLINE[i].x, -0.62), HAIRLINE[i], side_on);
        picture_extend(
            f->picture,
            vec_along(skull.a, figure_turned(f, direction * corner.x, corner.y), radius));
    }
    picture_fill(f->picture, f->paints[PAINT_HAIR]);
}

static void paint_hair(const head *h)
{
    const figure *f = &h->figure;
    gp_vec2 crown = h->skull.a;
    double radius = h->skull.radius_a;
    colour hair = f->paints[PAINT_HAIR];
    if (f->rig->look.hair == HAIR_SHORT)
        paint_short_hair(f, h->skull);
    if (f->rig->look.hair == HAIR_MANE) /* the forelock */
        paint_leaf(f, offset(h, crown, radius, -0.55, 0.75), offset(h, crown, radius, 0.75, 1.05),
                   0.26 * radius, 0.2, hair);
    for (int i = 0; f->rig->look.hair == HAIR_CREST && i < 3; i++)
        paint_leaf(f, offset(h, crown, radius, 0.3 - 0.4 * i, 0.85 - 0.06 * i * i),
                   offset(h, crown, radius, -0.45 - 0.45 * i, 1.5 - 0.2 * i), 0.2 * radius, 0.1,
                   hair);
}

/* ---- Mouths ---- */

static pen mouth_pen(const head *h)
{
    return (pen){figure_darkened(&h->figure, h->figure.paints[PAINT_HEAD], 0.9),
                 0.06 * h->skull.radius_b, 0};
}

static void paint_nose_and_smile(const head *h)
{
    const figure *f = &h->figure;
    double radius = h->skull.radius_b, down = atan2(f->turn.y, f->turn.x) + PI / 2;
    if (h->has_snout)
        paint_shaded(f, h->snout, PAINT_HEAD, SIDE_MIDDLE);
    picture_arc(f->picture, offset(h, h->skull.b, radius, 0.5, -0.2), 0.4 * radius,
                down - 0.7 + 0.35 * f->pose->facing, 1.4, mouth_pen(h));
}

static void paint_whiskers(const head *h)
{
    double radius = h->skull.radius_b;
    for (int i = -1; i <= 1; i++)
        picture_line(h->figure.picture, offset(h, h->skull.b, radius, 0.3, 0.07 * i - 0.25),
                     offset(h, h->skull.b, radius, -0.3, 0.2 * i - 0.3),
                     (pen){mouth_pen(h).colour, 0.03 * radius * fabs(h->figure.pose->facing), 0});
}

/* A pale jaw, the line of the lips, and a nose or a nostril. */
static void paint_muzzle(const head *h)
{
    const double LIP = -0.35; /* across the snout */
    const double TOOTHY = 1.2,
                 WHISKERED = 0.4; /* its least length for teeth, and most for whiskers */
    enum { STEPS = 6 };
    const figure *f = &h->figure;
    const look *l = &f->rig->look;
    stretch jaw = tube_whole(&h->skin),
            lips = {&h->skin, jaw.to - 1.5 * h->shape->mouth, jaw.to, 3};
    disc tip = stretch_at(jaw, 1);
    if (f->rig->colours[PAINT_BELLY] != f->rig->colours[PAINT_BODY]) {
        paint_band(f, stretch_part(jaw, -0.25, 1.4), -1, 0.33, f->paints[PAINT_BELLY]);
        picture_disc(f->picture, offset(h, tip.centre, tip.radius, 0.42, -0.5), 0.36 * tip.radius,
                     f->paints[PAINT_BELLY]);
    }
    if (l->face == HEAD_MUZZLE)
        picture_disc(f->picture, offset(h, tip.centre, tip.radius, 0.62, 0.38), 0.5 * tip.radius,
                     PUPIL);
    if (!f->detailed)
        return;
    if (l->face != HEAD_MUZZLE)
        picture_disc(f->picture, offset(h, tip.centre, tip.radius, 0.4, 0.32), 0.17 * tip.radius,
                     mouth_pen(h).colour);
    const rig_piece *snout = figure_parts(f, PIECE_SNOUT, SIDE_MIDDLE).pieces;
    if (l->face == HEAD_JAWS && snout->length * f->view->scale > TOOTHY * h->skull.radius_b)
        paint_locks(f, stretch_part(lips, 0.3, 1.1), (locks){LIP, -0.85, 0, 0.17, 0.4, 0},
                    EYE_WHITE);
    if (l->face == HEAD_MUZZLE && snout->length * f->view->scale < WHISKERED * h->skull.radius_b)
        paint_whiskers(h);
    for (int i = 0; i <= STEPS; i++) /* it curls up at the corner */
        picture_extend(f->picture,
                       disc_point(stretch_at(lips, (double)i / STEPS), LIP + 0.12 * (i == 0)));
    picture_extend(f->picture, offset(h, tip.centre, tip.radius, 0.8, LIP));
    picture_stroke(f->picture, mouth_pen(h));
}

/* A beak is two halves that meet in a point. An insect's snout is a horn that curves up. */
static void paint_beak(const head *h)
{
    const figure *f = &h->figure;
    limb s = h->snout;
    gp_vec2 point = offset(h, s.b, s.radius_b, 1, 0);
    colour horn = f->paints[PAINT_ACCENT];
    picture_disc(f->picture, s.a, (1 - fabs(f->pose->facing)) * 0.8 * s.radius_a, horn);
    if (f->rig->look.face == HEAD_BUG) {
        paint_leaf(f, s.a, offset(h, point, s.radius_a, -0.3, 1.5), 0.7 * s.radius_a, -0.3, horn);
        return;
    }
    gp_vec2 root = offset(h, s.a, s.radius_a, 0.4, 0);
    paint_leaf(f, offset(h, root, s.radius_a, 0, -0.35), offset(h, point, s.radius_a, -0.3, 0),
               0.5 * s.radius_a, -0.05, figure_darkened(f, horn, 0.3));
    paint_leaf(f, offset(h, root, s.radius_a, 0, 0.25), point, 0.6 * s.radius_a, 0.08, horn);
}

void paint_face(const figure *f)
{
    head h;
    if (!shape_head(&h, f))
        return;
    if (f->rig->look.face == HEAD_ROUND)
        paint_nose_and_smile(&h);
    else if (h.has_snout)
        (h.shape->tip > 0 ? paint_muzzle : paint_beak)(&h);
    paint_hair(&h);
    paint_eyes(f);
}
