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

/* Limbs are lit from above and behind, as the trunk is. */
static gp_vec2 lit_side(const figure *f, limb bone)
{
    gp_vec2 light = figure_turned(f, -2 * f->pose->facing, -1.5);
    gp_vec2 across = vec_left(vec_unit(vec_sub(bone.b, bone.a), f->turn));
    return vec_scale(across, clamp(vec_dot(across, light), -1, 1));
}

static void shape_limb(tube *t, const figure *f, piece_run bones)
{
    const look *l = &f->rig->look;
    t->count = 0;
    for (int i = 0; i < bones.count; i++) {
        limb bone = limb_of(f, &bones.pieces[i]);
        bone_shape shape = l->cover == COVER_SHELL ? SHELL
                           : l->clothes            ? CLOTH
                           : i + 1 < bones.count   ? MUSCLE
                                                   : TENDON;
        const double at[] = {0, UPPER, LOWER, 1};
        const double size[] = {shape.joint, shape.upper, shape.lower, shape.joint};
        gp_vec2 lit = lit_side(f, bone);
        if (i > 0)
            t->discs[t->count - 1].back = vec_mix(t->discs[t->count - 1].back, lit, 0.5);
        for (int k = i > 0; k <= DISCS_PER_BONE; k++)
            tube_add(t, (disc){.centre = vec_mix(bone.a, bone.b, at[k]),
                               .back = lit,
                               .radius = size[k] * mix(bone.radius_a, bone.radius_b, at[k]),
                               .corner = k == DISCS_PER_BONE});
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

/* A joint high in a haunch, such as a horse's knee, is deep in flesh and shows only as a curve. */
static void round_upper_joints(tube *leg, piece_run bones)
{
    const double DOWN_TO = 0.42, CUT = 0.38; /* of the leg; of the way across the corner */
    const double DEEPEST = 0.6;              /* radii, so that the joint stays covered */
    for (int i = DISCS_PER_BONE; i < place_down(bones, DOWN_TO); i += DISCS_PER_BONE) {
        disc *joint = &leg->discs[i];
        gp_vec2 inward = vec_sub(vec_mix(joint[-1].centre, joint[1].centre, 0.5), joint->centre);
        double share = lesser(CUT, DEEPEST * joint->radius / greater(vec_length(inward), PICO));
        joint->centre = vec_along(joint->centre, inward, share);
        joint->corner = false;
    }
}

/* A muscle lies inside the leg's first bend, and fills it: a thigh, or an upper arm. */
static void shape_muscle(tube *muscle, const tube *leg, piece_run bones)
{
    const double ENDS_AT = 0.57, AIMS_AT = 0.85; /* of the leg */
    const double HIP = 0.58, END = 0.16,
                 AIM = 0.14; /* their pull on the bulge; the rest is the knee's */
    disc hip = leg->discs[0], end = tube_at(leg, place_down(bones, ENDS_AT)), bulge = hip;
    bulge.centre = vec_scale(leg->discs[DISCS_PER_BONE].centre, 1 - HIP - END - AIM);
    bulge.centre = vec_along(vec_along(bulge.centre, hip.centre, HIP), end.centre, END);
    bulge.centre = vec_along(bulge.centre, tube_at(leg, place_down(bones, AIMS_AT)).centre, AIM);
    bulge.radius = (hip.radius + end.radius) / 2;
    bulge.back = end.back = vec_mix(hip.back, end.back, 0.5);
    bulge.sunk = 0;
    *muscle = (tube){3, {hip, bulge, end}};
}

/* A leg that folds tightly would leave a hole between its bones and its muscle. */
static void paint_web(const figure *f, const tube *leg, const tube *muscle, double end, colour fill)
{
    for (int i = 0; i < end; i += DISCS_PER_BONE)
        picture_extend(f->picture, leg->discs[i].centre);
    picture_extend(f->picture, muscle->discs[2].centre);
    picture_extend(f->picture, muscle->discs[1].centre);
    picture_fill(f->picture, fill);
}

/* The body's colour runs down over the muscle, and ends in a point. Feathers only cover the top. */
static void paint_haunched(const figure *f, const tube *leg, piece_run bones)
{
    const double FEATHERED = 0.16, COVERED = 0.62, POINT_AT = 0.74; /* of the leg */
    const look *l = &f->rig->look;
    bool feathered = l->cover == COVER_FEATHERS;
    side on = bones.pieces->side;
    double hem = place_down(bones, feathered ? FEATHERED : COVERED);
    tube muscle, point = {2, {tube_at(leg, hem), tube_at(leg, place_down(bones, POINT_AT))}};
    point.discs[1].radius = 0;
    shape_muscle(&muscle, leg, bones);
    for (tone layer = TONE_SHADE; layer <= TONE_LIGHT; layer++) {
        colour coat = figure_colour(f, l->clothes ? PAINT_LEGS : PAINT_BODY, on, layer);
        paint_stretch(f, (stretch){leg, hem, leg->count - 1, 0}, layer,
                      figure_colour(f, PAINT_LEGS, on, layer));
        paint_stretch(f, (stretch){leg, 0, hem, 0}, layer, coat);
        if (!feathered) {
            if (layer == TONE_LIGHT)
                paint_web(f, leg, &muscle, hem, coat);
            paint_stretch(f, tube_whole(&muscle), layer, coat);
            paint_stretch(f, tube_whole(&point), layer, coat);
        }
    }
}

void paint_leg(const figure *f, piece_run bones)
{
    const double BARE_ROOT = 0.7; /* a bare leg narrows to where it is set into the body */
    const rig_piece *first = bones.pieces;
    bool haunched = f->rig->legs[first->leg].haunched;
    tube leg;
    shape_limb(&leg, f, bones);
    if (haunched)
        round_upper_joints(&leg, bones);
    else if (f->rig->look.clothes) /* trousers widen to the seat */
        leg.discs[0].radius =
            greater(leg.discs[0].radius,
                    limb_of(f, figure_parts(f, PIECE_TORSO, SIDE_MIDDLE).pieces).radius_a);
    else
        leg.discs[0].radius *= BARE_ROOT;
    tube_find_skin(&leg, f);
    if (haunched)
        paint_haunched(f, &leg, bones);
    else
        paint_tube(f, &leg, PAINT_LEGS, first->side);
    paint_foot(f, first->leg, first[bones.count - 1].end_radius);
}

void paint_arm(const figure *f, piece_run bones)
{
    const double NEAR_LIGHTENING = 0.12; /* so that it shows against the body */
    side on = bones.pieces->side;
    tube arm;
    shape_limb(&arm, f, bones);
    figure lightened = *f;
    if (on == SIDE_NEAR)
        lightened.paints[PAINT_BODY] =
            colour_mix(f->paints[PAINT_BODY], colour_of(0xffffff), NEAR_LIGHTENING);
    paint_tube(&lightened, &arm, PAINT_BODY, on);
    paint_hand(f, limb_of(f, &bones.pieces[bones.count - 1]), on);
}
