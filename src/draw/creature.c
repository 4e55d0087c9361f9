#include "draw/creature.h"

#include "draw/coat.h"
#include "draw/ears.h"
#include "draw/feet.h"
#include "draw/head.h"
#include "draw/limbs.h"
#include "draw/pieces.h"
#include "draw/shell.h"
#include "draw/skeleton.h"
#include "world/pose.h"

static void paint_named(const figure *f, piece_run run, void (*painter)(const figure *, piece_run))
{
    for (; run.count > 0; run = figure_next_copy(f, run)) {
        picture_group(f->picture, run.pieces->name);
        painter(f, run);
        picture_end_group(f->picture);
    }
}

static void paint_appendages(const figure *f, side on)
{
    paint_named(f, figure_parts(f, PIECE_EAR, on), paint_ear);
    paint_named(f, figure_parts(f, PIECE_ANTENNA, on), paint_antenna);
    paint_named(f, figure_parts(f, PIECE_ARM, on), paint_arm);
}

/* A haunch is part of the body and goes under its coat, as a beetle's legs do under its wing case.
 * Any other leg goes over that. */
typedef enum leg_layer { LEGS_BEHIND, LEGS_UNDER_COAT, LEGS_OVER_COAT } leg_layer;

static void paint_legs(const figure *f, leg_layer layer)
{
    for (int i = 0; i < f->rig->leg_count; i++) {
        const rig_leg *leg = &f->rig->legs[i];
        if (layer == (leg->side != SIDE_NEAR              ? LEGS_BEHIND
                      : leg->haunched || has_wing_case(f) ? LEGS_UNDER_COAT
                                                          : LEGS_OVER_COAT))
            paint_named(f, figure_bones(f, i), paint_leg);
    }
}

/* From the far side to the near. */
static void paint_animal(const figure *f, int only_leg)
{
    if (only_leg >= 0) {
        paint_named(f, figure_bones(f, only_leg), paint_leg);
        return;
    }
    trunk body;
    piece_run tail = figure_parts(f, PIECE_TAIL, SIDE_MIDDLE);
    trunk_shape(&body, f, tail);
    paint_appendages(f, SIDE_FAR);
    paint_legs(f, LEGS_BEHIND);
    if (tail.count > 0)
        paint_named(f, figure_next_copy(f, tail), paint_further_tail);
    picture_group(f->picture, "torso");
    paint_tail_hair(f, &body);
    paint_trunk(f, &body, TONE_SHADE);
    paint_skull(f, TONE_SHADE);
    paint_trunk(f, &body, TONE_LIGHT);
    paint_undercoat(f, &body);
    picture_end_group(f->picture);
    paint_legs(f, LEGS_UNDER_COAT);
    picture_group(f->picture, "coat");
    paint_overcoat(f, &body);
    picture_end_group(f->picture);
    picture_group(f->picture, "head");
    paint_skull(f, TONE_LIGHT);
    paint_face(f);
    picture_end_group(f->picture);
    paint_legs(f, LEGS_OVER_COAT);
    paint_appendages(f, SIDE_NEAR);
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
    int only_leg = style.one_leg ? first_near_leg(pose) : -1;
    (style.diagram ? paint_skeleton : f.in_pieces ? paint_pieces : paint_animal)(&f, only_leg);
    picture_end_group(p);
    if (faded)
        picture_end_group(p);
}

/* How far a piece's skin and coat reach from its axis, in its radii. */
static double reach_of(const rig *body, const rig_piece *piece)
{
    const double PLAIN = 1.15, HAIRY = 1.8,
                 FLOPPY = 4.1; /* the first allows for plates and rings */
    const look *l = &body->look;
    switch (piece->kind) {
    case PIECE_TORSO:
        return l->cover == COVER_FUR || l->cover == COVER_FEATHERS ? 1.4 : PLAIN;
    case PIECE_NECK:
    case PIECE_HEAD:
        return l->hair > HAIR_SHORT ? HAIRY : PLAIN;
    case PIECE_TAIL:
        return l->tail != TAIL_SMOOTH ? HAIRY : PLAIN;
    case PIECE_SNOUT:
        return HAIRY;
    case PIECE_EAR:
        return l->ears == EARS_FLOPPY ? FLOPPY : HAIRY;
    case PIECE_ANTENNA:
        return KNOB_SIZE;
    case PIECE_ARM:
        return HAND_REACH;
    case PIECE_FOOT:
        return l->feet == FEET_PADS ? TOE_REACH : 2;
    case PIECE_BONE:
        break;
    }
    bool has_toes = l->feet == FEET_PADS && piece->index + 1 == body->legs[piece->leg].bone_count;
    return has_toes ? greater(TOE_REACH * piece->end_radius / piece->start_radius, PLAIN) : PLAIN;
}

gp_box piece_bounds(const gp_pose *pose, int index)
{
    const rig *body = pose_rig(pose);
    const rig_piece *piece = &body->pieces[index];
    double radius = greater(piece->start_radius, piece->end_radius);
    gp_box box;
    if (piece->leg < 0) {
        box = box_of(pose->parts[piece->index].a, pose->parts[piece->index].b);
        radius = pose->parts[piece->index].radius;
    } else if (piece->kind == PIECE_BONE) {
        const gp_vec2 *joints = pose->legs[piece->leg].joints;
        box = box_of(joints[piece->index], joints[piece->index + 1]);
    } else {
        box = box_of(pose->legs[piece->leg].heel, pose->legs[piece->leg].toe);
    }
    return box_grown(box, radius * reach_of(body, piece));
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
