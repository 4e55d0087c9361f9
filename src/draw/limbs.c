/* The proportions here were chosen by eye. */
#include "draw/limbs.h"

#include "draw/feet.h"
#include "draw/tube.h"

/* Between two joints a bone has discs at these shares of its length. */
static const double UPPER = 0.35, LOWER = 0.72;
enum { DISCS_PER_BONE = 3 };

/* Shares of the radius that the bone's own taper gives. */
typedef struct bone_shape {
    double joint, upper, lower;
} bone_shape;

/* Muscle lies high on a bone and leaves a slim tendon, so that the joints show. A shell is the
 * other way round: it is pinched at the joints. */
static const bone_shape MUSCLE = {1, 1, 0.86}, TENDON = {1, 0.8, 0.8}, CLOTH = {1, 1.03, 0.97},
                        SHELL = {0.7, 1.05, 1.05};

static void shape_limb(tube *t, const figure *f, piece_run bones)
{
    const look *l = &f->rig->look;
    /* Lit from above and ahead, so that an upright limb has its shade behind. */
    gp_vec2 light = figure_turned(f, 0.7 * f->pose->facing, -0.7);
    t->count = 0;
    for (int i = 0; i < bones.count; i++) {
        limb bone = limb_of(f, &bones.pieces[i]);
        bone_shape shape = l->cover == COVER_SHELL ? SHELL
                           : l->clothes            ? CLOTH
                           : i + 1 < bones.count   ? MUSCLE
                                                   : TENDON;
        const double at[] = {0, UPPER, LOWER, 1};
        const double size[] = {shape.joint, shape.upper, shape.lower, shape.joint};
        for (int k = i > 0; k <= DISCS_PER_BONE; k++)
            tube_add(t, (disc){.centre = vec_mix(bone.a, bone.b, at[k]),
                               .back = light,
                               .radius = size[k] * mix(bone.radius_a, bone.radius_b, at[k]),
                               .corner = true});
    }
    t->discs[0].sunk = 1;
}

/* The place on a limb's tube that is this share of the way down it. */
static double place_down(piece_run bones, double share)
{
    double left = 0;
    for (int i = 0; i < bones.count; i++)
        left += share * bones.pieces[i].length;
    int i = 0;
    for (; i + 1 < bones.count && left > bones.pieces[i].length; i++)
        left -= bones.pieces[i].length;
    return DISCS_PER_BONE * (i + left / bones.pieces[i].length);
}

/* The body's colour runs down a haunch, and ends in a point on the leg. */
static void paint_haunch(const figure *f, const tube *leg, const tube *muscle, piece_run bones)
{
    const double FADES_FROM = 0.55, FADES_BY = 0.75;
    colour fill = figure_colour(f, PAINT_BODY, bones.pieces->side, TONE_LIGHT);
    double from = place_down(bones, FADES_FROM), to = place_down(bones, FADES_BY);
    paint_stretch(f, tube_whole(muscle), TONE_LIGHT, fill);
    paint_stretch(f, (stretch){leg, 0, from, 0}, TONE_LIGHT, fill);
    paint_band(f, (stretch){leg, 2 * from - to, to, 0}, SHADE_SHIFT, 1 - SHADE_DEPTH, fill);
}

void paint_leg(const figure *f, piece_run bones)
{
    const double MUSCLE_TO = 0.52; /* of the leg: it fills the bend of a knee or an elbow */
    const rig_piece *first = bones.pieces;
    bool haunched = f->rig->legs[first->leg].haunched;
    tube leg, muscle;
    shape_limb(&leg, f, bones);
    if (haunched) {
        double end = place_down(bones, MUSCLE_TO);
        for (int i = 0; i < end; i++) /* the rim comes out of the body little by little */
            leg.discs[i].sunk = 1 - ramp(vec_distance(leg.discs[i].centre, leg.discs[0].centre), 0,
                                         leg.discs[0].radius);
        muscle.count = 0;
        tube_add(&muscle, leg.discs[0]);
        tube_add(&muscle, tube_at(&leg, end));
        paint_stretch(f, tube_whole(&muscle), TONE_SHADE,
                      figure_colour(f, PAINT_BODY, first->side, TONE_SHADE));
        for (tone layer = TONE_SHADE; layer <= TONE_LIGHT; layer++) {
            paint_stretch(f, (stretch){&leg, end, leg.count - 1, 0}, layer,
                          figure_colour(f, PAINT_LEGS, first->side, layer));
            if (layer == TONE_SHADE)
                paint_stretch(f, (stretch){&leg, 0, end, 0}, layer,
                              figure_colour(f, PAINT_BODY, first->side, layer));
        }
        paint_haunch(f, &leg, &muscle, bones);
    } else {
        const double ROOT = 0.55; /* a bare leg narrows to where it is set into the body */
        leg.discs[0].radius *= f->rig->look.clothes ? 1 : ROOT;
        paint_tube(f, &leg, PAINT_LEGS, first->side);
    }
    paint_foot(f, first->leg, first[bones.count - 1].end_radius);
}

void paint_arm(const figure *f, piece_run bones)
{
    const double NEAR_LIGHTENING = 0.14; /* so that a sleeve shows against the shirt */
    side on = bones.pieces->side;
    tube arm;
    shape_limb(&arm, f, bones);
    figure sleeved = *f;
    if (f->rig->look.clothes && on == SIDE_NEAR)
        sleeved.paints[PAINT_BODY] =
            colour_mix(f->paints[PAINT_BODY], colour_of(0xffffff), NEAR_LIGHTENING);
    paint_tube(&sleeved, &arm, PAINT_BODY, on);
    paint_hand(f, limb_of(f, &bones.pieces[bones.count - 1]), on);
}
