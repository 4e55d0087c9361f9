/* Lengths here are in radii of the head or the eye. The unnamed ones are the proportions of a
 * cartoon face, chosen by eye. */
#include "draw/head.h"

#include "world/pose.h"

/* The eyes lie on a level circle, this far round from the nose on either side, so one shows in
 * profile and both in the middle of a turn. */
static const double EYE_CIRCLE = 0.54, EYE_BEARING = 0.8 /* radians */, EYE_RISE = 0.17;
static const double EYE_RADIUS = 0.31;
/* A small head gets larger eyes, or they would not be seen: at least LEAST_EYE leg lengths, but no
 * more than LARGEST_EYE. */
static const double LEAST_EYE = 0.034, LARGEST_EYE = 0.44;
/* An eye that is less open than this is drawn as a line. */
static const double CLOSED_BELOW = 0.35;
/* With less `facing` than this, in a turn, the snout is in front of the head. */
static const double FACES_VIEWER_BELOW = 0.7;
static const colour EYE_WHITE = RGB(0xffffff), PUPIL = RGB(0x1d1b26), BROWN = RGB(0x6b4a2b);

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

static void paint_living_eye(const figure *f, eye e)
{
    if (e.opening < CLOSED_BELOW) {
        paint_squashed(f, e.centre, e.radius, 0.16, PUPIL);
        return;
    }
    double pupil = 0.62 * e.radius * e.opening;
    gp_vec2 at = vec_along(e.centre, e.gaze, 0.28 * e.radius * e.opening);
    paint_squashed(f, e.centre, e.radius * 1.1, e.opening, colour_faded(PUPIL, 0.2));
    paint_squashed(f, e.centre, e.radius, e.opening, EYE_WHITE);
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

static void paint_eyes(const figure *f, limb skull)
{
    gp_vec2 middle = vec_mix(skull.a, skull.b, 0.8), gaze = pose_gaze(f->pose);
    double yaw = acos(clamp(f->pose->facing, -1, 1)), radius = skull.radius_b;
    double size =
        clamp(LEAST_EYE * f->rig->leg_length * f->view->scale / radius, EYE_RADIUS, LARGEST_EYE);
    picture_group(f->picture, "eyes");
    for (int direction = -1; direction <= 1; direction += 2) {
        double bearing = yaw + direction * EYE_BEARING, showing = ramp(sin(bearing), 0, 0.6);
        eye e = {vec_along(middle, figure_turned(f, EYE_CIRCLE * cos(bearing), -EYE_RISE), radius),
                 view_direction(gaze), size * radius * showing, pose_eye_opening(f->pose)};
        if (f->rig->look.angular)
            paint_lens(f, e);
        else
            paint_living_eye(f, e);
    }
    picture_end_group(f->picture);
}

/* Hair covers the top and the back of the head. The back goes out of sight in a turn. */
static void paint_hair(const figure *f, limb skull)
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
    picture_fill(f->picture,
                 figure_darkened(f, colour_mix(f->paints[PAINT_ACCENT], BROWN, 0.6), 0.45));
}

static void paint_smile(const figure *f, limb skull)
{
    double radius = skull.radius_b, facing = f->pose->facing;
    gp_vec2 centre = vec_along(skull.b, figure_turned(f, 0.6 * facing, 0.16), radius);
    double down = atan2(f->turn.y, f->turn.x) + PI / 2;
    picture_arc(f->picture, centre, 0.4 * radius, down - 0.7 + 0.35 * facing, 1.4,
                (pen){figure_darkened(f, f->paints[PAINT_HEAD], 0.9), 0.07 * radius, 0});
}

/* On a mammal the snout is a muzzle that flows from the head and ends in a nose, and on a person it
 * is a nose. On anything else it is a beak. */
void paint_head(const figure *f, const rig_piece *head, const rig_piece *snout)
{
    limb skull = limb_of(f, head), nose = snout ? limb_of(f, snout) : skull;
    bool fleshy = (f->has_ears || f->has_arms) && !f->rig->look.angular;
    bool toward_viewer = fabs(f->pose->facing) < FACES_VIEWER_BELOW;
    picture_group(f->picture, head->name);
    if (snout && !fleshy && !toward_viewer)
        paint_shaded(f, nose, snout->paint, snout->side);
    for (tone layer = TONE_SHADE; layer <= TONE_LIGHT; layer++) {
        colour fill = figure_colour(f, head->paint, head->side, layer);
        paint_limb(f, skull, layer, fill);
        if (snout && fleshy)
            paint_limb(f, nose, layer, fill);
    }
    if (snout && toward_viewer)
        paint_shaded(f, nose, fleshy ? head->paint : snout->paint, snout->side);
    if (snout && fleshy && f->has_ears)
        picture_disc(
            f->picture,
            vec_along(nose.b, figure_turned(f, 0.3 * f->pose->facing, -0.25), nose.radius_b),
            0.62 * nose.radius_b, f->paints[snout->paint]);
    if (fleshy && !f->has_ears)
        paint_hair(f, skull);
    if (fleshy && f->has_arms)
        paint_smile(f, skull);
    paint_eyes(f, skull);
    picture_end_group(f->picture);
}

/* The near ear shows its inside. */
void paint_ear(const figure *f, const rig_piece *ear)
{
    limb l = limb_of(f, ear);
    const gp_vec2 a = l.a, b = l.b;
    picture_group(f->picture, ear->name);
    paint_shaded(f, l, PAINT_HEAD, ear->side);
    if (ear->side != SIDE_FAR)
        paint_limb(
            f, (limb){vec_mix(a, b, 0.2), vec_mix(a, b, 0.8), 0.45 * l.radius_a, 0.4 * l.radius_b},
            TONE_FLAT, figure_colour(f, ear->paint, ear->side, TONE_FLAT));
    picture_end_group(f->picture);
}
