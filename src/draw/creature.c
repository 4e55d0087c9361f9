#include "draw/creature.h"

#include "draw/head.h"
#include "draw/skeleton.h"
#include "world/pose.h"

/* An antenna's knob and an arm's hand, in radii of the end that they are on. */
static const double KNOB_SIZE = 2.2, HAND_SIZE = 1.25;
/* A spine of more segments than this is drawn as separate rings. */
enum { MOST_SMOOTH_SEGMENTS = 5 };
/* Each ring narrows to this share of its radius, so that it tucks under the next. */
static const double RING_TAPER = 0.62;
/* The near arm is this much lighter, so that it shows against the torso. */
static const double NEAR_ARM_LIGHTENING = 0.14;
/* A torso with more than this radius, in leg lengths, gets a highlight. */
static const double LEAST_GLOSSY_RADIUS = 0.1;

/* The triangle of ankle, heel and toe, with its corners rounded above the sole. */
static void paint_foot(const figure *f, const rig_piece *piece, tone layer, colour fill)
{
    const double TOE_SIZE = 0.72, HEEL_SIZE = 0.85; /* in radii of the ankle */
    const double INSET = 0.6; /* of their centres from the ends of the sole, in their own radii */
    const gp_leg *leg = &f->pose->legs[piece->leg];
    gp_vec2 ankle = leg->joints[leg->joint_count - 1];
    gp_vec2 up = vec_left(vec_unit(vec_sub(leg->toe, leg->heel), vec(1, 0)));
    double height = vec_dot(vec_sub(ankle, leg->heel), up);
    up = vec_scale(up, height < 0 ? -1 : 1);
    double radius = clamp(fabs(height), 0.5 * piece->start_radius, 1.1 * piece->start_radius);
    double toe_radius = TOE_SIZE * radius, heel_radius = HEEL_SIZE * radius;
    double length = greater(vec_distance(leg->heel, leg->toe), 1e-12);
    gp_vec2 heel = vec_mix(leg->heel, leg->toe, lesser(INSET * heel_radius / length, 0.5));
    gp_vec2 toe = vec_mix(leg->toe, leg->heel, lesser(INSET * toe_radius / length, 0.5));
    heel = vec_along(heel, up, heel_radius);
    toe = vec_along(toe, up, toe_radius);

    limb instep = limb_between(f, ankle, toe, radius, toe_radius);
    paint_limb(f, instep, layer, fill);
    if (!f->detailed)
        return;
    limb sole = limb_between(f, heel, toe, heel_radius, toe_radius);
    paint_limb(f, sole, layer, fill);
    paint_limb(f, limb_between(f, ankle, heel, radius, heel_radius), layer, fill);
    picture_polygon(f->picture, (gp_vec2[]){instep.a, sole.a, sole.b}, 3, fill);
}

static void paint_piece(const figure *f, const rig_piece *piece, tone layer)
{
    bool is_flesh = piece->kind == PIECE_SNOUT && (f->has_arms || f->has_ears);
    colour fill = figure_colour(f, is_flesh ? PAINT_HEAD : piece->paint, piece->side, layer);
    if (piece->kind == PIECE_ARM && piece->side == SIDE_NEAR && layer != TONE_SHADE)
        fill = colour_mix(fill, colour_of(0xffffff), NEAR_ARM_LIGHTENING);
    if (piece->kind == PIECE_FOOT)
        paint_foot(f, piece, layer, fill);
    else
        paint_limb(f, limb_of(f, piece), layer, fill);
}

/* ---- Decorations. Their numbers are proportions of the piece, chosen by eye. ---- */

/* The hips take the legs' colour, up to a waist just over the thigh's round end. */
static void paint_trousers(const figure *f, limb torso)
{
    gp_vec2 up = vec_unit(vec_sub(torso.b, torso.a), figure_turned(f, 0, -1)),
            across = vec_left(up);
    double hip = vec_dot(vec_sub(view_point(f->view, f->pose->position), torso.a), up);
    double length = greater(vec_distance(torso.a, torso.b), 1e-9);
    double rise = clamp(hip + 0.8 * torso.radius_a, 0, length / 2);
    gp_vec2 waist = vec_along(torso.a, up, rise);
    double half = mix(torso.radius_a, torso.radius_b, rise / length);
    const gp_vec2 band[] = {vec_along(torso.a, across, torso.radius_a),
                            vec_along(waist, across, half), vec_along(waist, across, -half),
                            vec_along(torso.a, across, -torso.radius_a)};
    colour cloth = figure_darkened(f, f->paints[PAINT_LEGS], 0.06);
    picture_sector(f->picture, torso.a, torso.radius_a, atan2(across.y, across.x) - 0.1, PI + 0.2,
                   cloth);
    picture_polygon(f->picture, band, COUNT_OF(band), cloth);
}

/* A highlight along the back of a plump body. */
static void paint_gloss(const figure *f, limb torso)
{
    gp_vec2 from = vec_along(torso.a, figure_turned(f, 0, -0.62), torso.radius_a);
    gp_vec2 to = vec_along(torso.b, figure_turned(f, 0, -0.62), torso.radius_b);
    picture_capsule(f->picture, from, vec_mix(from, to, 0.75), 0.13 * torso.radius_a,
                    0.08 * torso.radius_b, colour_faded(colour_of(0xffffff), 0.2));
}

static void paint_hinge(const figure *f, const rig_piece *piece, limb l)
{
    colour plate = figure_colour(f, piece->paint, piece->side, TONE_SHADE);
    picture_disc(f->picture, l.a, 0.8 * l.radius_a, figure_darkened(f, plate, 0.35));
    picture_disc(f->picture, l.a, 0.38 * l.radius_a,
                 figure_colour(f, PAINT_ACCENT, piece->side, TONE_FLAT));
}

static void paint_decorations(const figure *f, const rig_piece *piece, bool ends_run)
{
    limb l = limb_of(f, piece);
    double hand = HAND_SIZE * l.radius_b;
    if (piece->kind == PIECE_ANTENNA && ends_run)
        picture_disc(f->picture, l.b, KNOB_SIZE * l.radius_b,
                     figure_colour(f, piece->paint, piece->side, TONE_FLAT));
    if (piece->kind == PIECE_ARM && ends_run)
        paint_shaded(f, (limb){l.b, l.b, hand, hand}, PAINT_HEAD, piece->side);
    if (f->rig->look.angular && (piece->kind == PIECE_BONE || piece->kind == PIECE_ARM))
        paint_hinge(f, piece, l);
    if (f->rig->look.angular || piece->kind != PIECE_TORSO)
        return;
    if (f->has_arms && f->rig->leg_count == 2)
        paint_trousers(f, l);
    else if (piece->index == 0 && piece->start_radius > LEAST_GLOSSY_RADIUS * f->rig->leg_length)
        paint_gloss(f, l);
}

/* ---- The pieces in order ---- */

/* How many pieces from this one on form one limb, such as a leg or a tail, with no seam in its
 * shading. */
static int run_length(const rig *body, int first)
{
    const rig_piece *start = &body->pieces[first];
    int count = 1;
    while (first + count < body->piece_count && start[count].kind == start->kind &&
           start[count].leg == start->leg && start[count].side == start->side)
        count++;
    return count;
}

static void paint_run(const figure *f, const rig_piece *pieces, int count)
{
    bool ringed = pieces->kind == PIECE_TORSO && count > MOST_SMOOTH_SEGMENTS;
    picture_group(f->picture, pieces->name);
    for (int i = 0; ringed && i < count; i++) {
        limb ring = limb_of(f, &pieces[i]);
        ring.radius_b *= RING_TAPER;
        paint_shaded(f, ring, pieces[i].paint, pieces[i].side);
    }
    for (tone layer = TONE_SHADE; !ringed && layer <= TONE_LIGHT; layer++)
        for (int i = 0; i < count; i++)
            paint_piece(f, &pieces[i], layer);
    for (int i = 0; i < count && pieces->kind != PIECE_FOOT; i++)
        paint_decorations(f, &pieces[i], i + 1 == count);
    picture_end_group(f->picture);
}

static const rig_piece *snout_of(const rig *body)
{
    for (int i = 0; i < body->piece_count; i++)
        if (body->pieces[i].kind == PIECE_SNOUT)
            return &body->pieces[i];
    return NULL;
}

/* A long body bends round corners, so its head is turned as its foremost ring is. In a turn the
 * rings point at the viewer, and tell nothing. */
static figure head_figure(const figure *f)
{
    figure head = *f;
    int rings = 0;
    while (rings < f->rig->part_count &&
           f->rig->pieces[f->rig->part_pieces[rings]].kind == PIECE_TORSO)
        rings++;
    if (rings > MOST_SMOOTH_SEGMENTS) {
        const gp_capsule *ring = &f->pose->parts[rings - 1];
        gp_vec2 ahead = vec_unit(view_direction(vec_sub(ring->b, ring->a)), vec(0, 0));
        double facing = f->pose->facing;
        head.turn =
            vec_unit(vec_along(vec_scale(f->turn, 1 - fabs(facing)), ahead, facing), f->turn);
    }
    return head;
}

static void paint_figure(const figure *f, int only_leg)
{
    figure head = head_figure(f);
    for (int i = 0, count; i < f->rig->piece_count; i += count) {
        const rig_piece *piece = &f->rig->pieces[i];
        count = f->detailed ? run_length(f->rig, i) : 1;
        if (only_leg >= 0 && piece->leg != only_leg)
            continue;
        if (!f->detailed)
            paint_piece(f, piece, TONE_FLAT);
        else if (piece->kind == PIECE_HEAD)
            paint_head(&head, piece, snout_of(f->rig));
        else if (piece->kind == PIECE_EAR)
            paint_ear(f, piece);
        else if (piece->kind != PIECE_SNOUT)
            paint_run(f, piece, count);
    }
}

bool is_upright(const rig *body)
{
    const double MOST_LENGTH = 0.7; /* of its height */
    return body->bounds.max.x - body->bounds.min.x < MOST_LENGTH * body->bounds.max.y;
}

int first_near_leg(const gp_pose *pose)
{
    const rig *body = pose_rig(pose);
    for (int i = 0; i < body->leg_count; i++)
        if (body->legs[i].side != SIDE_FAR)
            return i;
    return 0;
}

void draw_creature(picture *p, const view *v, const gp_pose *pose, creature_style style)
{
    figure f = figure_of(p, v, pose, style);
    bool faded = style.opacity < 1;
    if (faded) { /* the clip saves the renderer from fading a layer as large as the picture */
        gp_box box = drawn_bounds(pose);
        gp_box on_page = box_of(view_point(v, box.min), view_point(v, box.max));
        picture_clipped_group(p, "moment", rect_of_box(box_grown(on_page, 2)));
    }
    picture_faded_group(p, "creature", style.opacity);
    (style.diagram ? paint_skeleton : paint_figure)(&f, style.one_leg ? first_near_leg(pose) : -1);
    picture_end_group(p);
    if (faded)
        picture_end_group(p);
}

gp_box piece_bounds(const gp_pose *pose, int index)
{
    const rig *body = pose_rig(pose);
    const rig_piece *piece = &body->pieces[index];
    /* An angular piece's corners stand out beyond its radius. */
    double excess = body->look.angular ? 1.1 : 1;
    double radius = greater(piece->start_radius, piece->end_radius);
    gp_box box;
    if (piece->leg < 0) {
        box = box_of(pose->parts[piece->index].a, pose->parts[piece->index].b);
        radius = pose->parts[piece->index].radius * (piece->kind == PIECE_ANTENNA ? KNOB_SIZE
                                                     : piece->kind == PIECE_ARM   ? HAND_SIZE
                                                                                  : 1);
    } else if (piece->kind == PIECE_BONE) {
        const gp_vec2 *joints = pose->legs[piece->leg].joints;
        box = box_of(joints[piece->index], joints[piece->index + 1]);
    } else {
        box = box_of(pose->legs[piece->leg].heel, pose->legs[piece->leg].toe);
        radius *= 2;
    }
    return box_grown(box, radius * excess);
}

gp_box drawn_bounds(const gp_pose *pose)
{
    gp_box bounds = box_of(pose->position, pose->position);
    for (int i = 0; i < pose_rig(pose)->piece_count; i++)
        bounds = box_union(bounds, piece_bounds(pose, i));
    return bounds;
}

gp_box standing_bounds(const gp_pose *pose)
{
    const rig *body = pose_rig(pose);
    double half = greater(-body->bounds.min.x, body->bounds.max.x);
    gp_box box = box_empty();
    for (int i = 0; i < 4; i++) {
        gp_vec2 end = vec_along(pose->position, vec_left(pose->up), i % 2 ? half : -half);
        double rise = (i < 2 ? 0 : body->bounds.max.y) - body->hip_height;
        box = box_including(box, vec_along(end, pose->up, rise));
    }
    return box;
}
