/* The numbers are proportions of the sole and of the ankle's radius, chosen by eye. */
#include "draw/feet.h"

#include "world/pose.h"

/* In the picture. */
typedef struct sole {
    gp_vec2 ankle, heel, toe, up;
    double radius, height; /* of the ankle */
    side side;
} sole;

/* `along` is 0 at the heel and 1 at the toe, and `rise` is in points. */
static gp_vec2 above(const sole *s, double along, double rise)
{
    return vec_along(vec_mix(s->heel, s->toe, along), s->up, rise);
}

/* The triangle of ankle, heel and toe, with its corners rounded above the sole. */
static void paint_shoe(const figure *f, const sole *s)
{
    const double TOE_SIZE = 0.72, HEEL_SIZE = 0.85;
    const double INSET = 0.6; /* of their centres from the ends of the sole, in their own radii */
    double radius = clamp(s->height, 0.5 * s->radius, 1.1 * s->radius);
    double toe_radius = TOE_SIZE * radius, heel_radius = HEEL_SIZE * radius;
    double length = greater(vec_distance(s->heel, s->toe), PICO);
    gp_vec2 heel = above(s, lesser(INSET * heel_radius / length, 0.5), heel_radius);
    gp_vec2 toe = above(s, 1 - lesser(INSET * toe_radius / length, 0.5), toe_radius);
    for (tone layer = f->detailed ? TONE_SHADE : TONE_LIGHT; layer <= TONE_LIGHT; layer++) {
        colour fill = figure_colour(f, PAINT_ACCENT, s->side, layer);
        paint_limb(f, (limb){s->ankle, toe, radius, toe_radius}, layer, fill);
        if (!f->detailed)
            return;
        paint_limb(f, (limb){heel, toe, heel_radius, toe_radius}, layer, fill);
        paint_limb(f, (limb){s->ankle, heel, radius, heel_radius}, layer, fill);
        picture_polygon(f->picture, (gp_vec2[]){s->ankle, heel, toe}, 3, fill);
    }
}

static void paint_paw(const figure *f, const sole *s)
{
    double size = clamp(s->height, 0.7 * s->radius, s->radius);
    colour fill = figure_colour(f, PAINT_ACCENT, s->side, TONE_FLAT);
    gp_vec2 toes = above(s, 0.8, 0.85 * size);
    picture_capsule(f->picture, s->ankle, toes, 0.9 * s->radius, 0.85 * size, fill);
    picture_capsule(f->picture, above(s, 0.25, size), toes, size, 0.85 * size, fill);
}

/* A sloping pastern, and the horn below it. */
static void paint_hoof(const figure *f, const sole *s)
{
    double top = lesser(0.75 * s->height, 1.6 * s->radius);
    /* Seen from ahead, it is as wide as the leg. */
    double short_by = greater(s->radius - vec_distance(s->heel, s->toe) / 2, 0);
    gp_vec2 ahead = vec_unit(vec_sub(s->toe, s->heel), f->turn);
    const gp_vec2 horn[] = {vec_along(s->heel, ahead, -short_by),
                            vec_along(s->toe, ahead, short_by),
                            vec_along(above(s, 0.68, top), ahead, short_by),
                            vec_along(above(s, -0.04, 0.8 * top), ahead, -short_by)};
    picture_capsule(f->picture, s->ankle, above(s, 0.33, top), 0.9 * s->radius,
                    lesser(0.9 * s->radius, top), figure_colour(f, PAINT_LEGS, s->side, TONE_FLAT));
    picture_polygon(f->picture, horn, COUNT_OF(horn),
                    figure_colour(f, PAINT_ACCENT, s->side, TONE_FLAT));
}

/* A long toe on the ground and a short one above it, each with its claw. */
static void paint_claws(const figure *f, const sole *s)
{
    double size = clamp(s->height, 0.5 * s->radius, 0.8 * s->radius);
    colour skin = figure_colour(f, PAINT_LEGS, s->side, TONE_FLAT);
    colour claw = figure_colour(f, PAINT_ACCENT, s->side, TONE_FLAT);
    gp_vec2 ball = above(s, 0.3, size), knuckle = above(s, 0.72, 0.75 * size);
    gp_vec2 raised = above(s, 0.52, 2.2 * size);
    paint_leaf(f, knuckle, above(s, 1.05, 0), 0.6 * size, 0.2, claw);
    paint_leaf(f, raised, above(s, 0.85, 2 * size), 0.45 * size, 0.3, claw);
    picture_capsule(f->picture, s->ankle, ball, 0.9 * s->radius, size, skin);
    picture_capsule(f->picture, ball, knuckle, size, 0.75 * size, skin);
    picture_capsule(f->picture, s->ankle, raised, 0.7 * size, 0.5 * size, skin);
}

/* Toes spread along the ground, each ending in a sticky pad. */
static void paint_pads(const figure *f, const sole *s)
{
    const gp_vec2 TOES[] = {{-2.05, 0.55}, {-1.5, 2.1}, {1.6, 2.1}, {2.05, 0.55}, {0, 0.55}};
    gp_vec2 middle = above(s, 0.5, 0), palm = above(s, 0.5, s->radius);
    for (size_t i = 0; i < COUNT_OF(TOES); i++) {
        gp_vec2 pad = vec_along(vec_along(middle, s->up, TOES[i].y * s->radius), vec_left(s->up),
                                TOES[i].x * f->pose->facing * s->radius);
        picture_capsule(f->picture, palm, pad, 0.5 * s->radius, 0.3 * s->radius,
                        figure_colour(f, PAINT_LEGS, s->side, TONE_FLAT));
        picture_disc(f->picture, pad, 0.55 * s->radius,
                     figure_colour(f, PAINT_ACCENT, s->side, TONE_FLAT));
    }
}

void paint_foot(const figure *f, int leg, double thickness)
{
    static void (*const PAINTERS[])(const figure *, const sole *) = {
        paint_shoe, paint_paw, paint_hoof, paint_claws, paint_pads};
    const gp_leg *posed = &f->pose->legs[leg];
    const look *l = &f->rig->look;
    sole s = {.ankle = view_point(f->view, posed->joints[posed->joint_count - 1]),
              .heel = view_point(f->view, posed->heel),
              .toe = view_point(f->view, posed->toe),
              .radius = greater(thickness * f->view->scale, LEAST_RADIUS),
              .side = f->rig->legs[leg].side};
    gp_vec2 rise = vec_sub(s.ankle, segment_nearest(s.heel, s.toe, s.ankle));
    s.height = vec_length(rise);
    s.up = s.height > NANO ? vec_scale(rise, 1 / s.height)
                           : view_direction(pose_sole_up(f->pose, leg));
    if (f->rig->legs[leg].footed || (l->feet == FEET_PADS && !f->in_pieces))
        PAINTERS[f->in_pieces ? FEET_SHOES : l->feet](f, &s);
}

void paint_hand(const figure *f, limb forearm, side on)
{
    const double SIZE = 1.25, FINGER_SPREAD = 0.55; /* radii; radians */
    double radius = forearm.radius_b;
    if (f->rig->look.feet != FEET_CLAWS || f->in_pieces) {
        paint_shaded(f, (limb){forearm.b, forearm.b, SIZE * radius, SIZE * radius}, PAINT_HEAD, on);
        return;
    }
    gp_vec2 along = vec_unit(vec_sub(forearm.b, forearm.a), f->turn);
    for (int i = 0; i < 3; i++) {
        double angle = FINGER_SPREAD * i * f->pose->facing;
        gp_vec2 finger = vec_rotate(along, vec(cos(angle), sin(angle)));
        paint_leaf(f, forearm.b, vec_along(forearm.b, finger, HAND_REACH * radius), 0.45 * radius,
                   0.15, figure_colour(f, PAINT_ACCENT, on, TONE_FLAT));
    }
    picture_disc(f->picture, forearm.b, radius, figure_colour(f, PAINT_BODY, on, TONE_FLAT));
}
