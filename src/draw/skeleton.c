#include "draw/skeleton.h"

#include "world/pose.h"

/* A bone's half-width is this share of a leg's length, within these limits in points. */
static const double BONE_SHARE = 0.011, THINNEST = 0.5, THICKEST = 3;
/* In half-widths of a bone. */
static const double JOINT_SIZE = 2.6, JOINT_RIM = 0.9, EYE_SIZE = 1.3;
static const double FAR_PALENESS = 0.55;

typedef struct nib {
    const figure *figure;
    double radius;
    colour ink;
} nib;

static nib nib_for(const figure *f, side on)
{
    const theme *t = f->style.theme;
    colour ink = colour_mix(t->hues[HUE_INK], t->sky, on == SIDE_FAR ? FAR_PALENESS : 0);
    return (nib){f, clamp(BONE_SHARE * f->rig->leg_length * f->view->scale, THINNEST, THICKEST),
                 colour_mix(ink, t->sky, f->style.paleness)};
}

static void draw_bone(nib n, gp_vec2 a, gp_vec2 b)
{
    const view *v = n.figure->view;
    picture_capsule(n.figure->picture, view_point(v, a), view_point(v, b), n.radius, n.radius,
                    n.ink);
}

/* The radius is in points. */
static void draw_ring(nib n, gp_vec2 place, double radius, double rim)
{
    gp_vec2 centre = view_point(n.figure->view, place);
    picture_disc(n.figure->picture, centre, radius, n.ink);
    picture_disc(n.figure->picture, centre, radius - rim, n.figure->style.theme->sky);
}

static void draw_joint(nib n, gp_vec2 place)
{
    draw_ring(n, place, JOINT_SIZE * n.radius, JOINT_RIM * n.radius);
}

/* A limb starts somewhere within the flesh, so without that it needs a strut to the spine. */
static void join_to_spine(nib n, gp_vec2 place)
{
    const figure *f = n.figure;
    gp_vec2 nearest = f->pose->parts[0].a;
    for (int i = 0; i < f->rig->part_count; i++) {
        gp_vec2 on = segment_nearest(f->pose->parts[i].a, f->pose->parts[i].b, place);
        if (f->rig->pieces[f->rig->part_pieces[i]].kind == PIECE_TORSO &&
            vec_distance(on, place) < vec_distance(nearest, place))
            nearest = on;
    }
    draw_bone(n, nearest, place);
}

static void draw_leg(const figure *f, int index, bool alone)
{
    const gp_leg *leg = &f->pose->legs[index];
    nib n = nib_for(f, f->rig->legs[index].side);
    int last = leg->joint_count - 1;
    bool has_foot = vec_distance(leg->heel, leg->toe) > 0;
    if (!alone)
        join_to_spine(n, leg->joints[0]);
    for (int i = 0; i < last; i++)
        draw_bone(n, leg->joints[i], leg->joints[i + 1]);
    draw_bone(n, leg->joints[last], leg->heel);
    draw_bone(n, leg->heel, leg->toe);
    for (int i = 0; i < last + has_foot; i++)
        draw_joint(n, leg->joints[i]);
}

static void draw_head(const figure *f, nib n, const gp_capsule *head)
{
    const double EYE_OUT = 0.5; /* of the way to the rim */
    gp_vec2 middle = vec_mix(head->a, head->b, 0.5);
    draw_ring(n, middle, head->radius * f->view->scale, 2 * n.radius);
    gp_vec2 eye =
        vec_along(middle, pose_gaze(f->pose), EYE_OUT * head->radius * fabs(f->pose->facing));
    picture_disc(f->picture, view_point(f->view, eye), EYE_SIZE * n.radius, n.ink);
}

/* The spine, neck, arms and tail on that side. */
static void draw_parts(const figure *f, side on)
{
    nib n = nib_for(f, on);
    for (int joints = 0; joints <= 1; joints++)
        for (int i = 0; i < f->rig->part_count; i++) {
            const rig_piece *piece = &f->rig->pieces[f->rig->part_pieces[i]];
            const gp_capsule *part = &f->pose->parts[i];
            piece_kind kind = piece->kind;
            bool hangs = kind == PIECE_NECK || kind == PIECE_ARM || kind == PIECE_TAIL;
            if (piece->side != on || !(hangs || kind == PIECE_TORSO))
                continue;
            if (joints && kind != PIECE_TAIL)
                draw_joint(n, part->a);
            if (!joints && hangs && vec_distance(part->a, part[-1].b) > NANO)
                join_to_spine(n, part->a);
            if (!joints)
                draw_bone(n, part->a, part->b);
        }
}

static void draw_side(const figure *f, side on)
{
    for (int i = 0; i < f->pose->leg_count; i++)
        if (f->rig->legs[i].side == on)
            draw_leg(f, i, false);
    draw_parts(f, on);
}

void paint_skeleton(const figure *f, int only_leg)
{
    if (only_leg >= 0) {
        draw_leg(f, only_leg, true);
        return;
    }
    draw_side(f, SIDE_FAR);
    draw_side(f, SIDE_MIDDLE);
    for (int i = 0; i < f->rig->part_count; i++)
        if (f->rig->pieces[f->rig->part_pieces[i]].kind == PIECE_HEAD) {
            nib n = nib_for(f, SIDE_MIDDLE);
            const gp_capsule *head = &f->pose->parts[i];
            if (f->rig->pieces[f->rig->part_pieces[i - 1]].kind != PIECE_NECK)
                join_to_spine(n, head->a);
            else
                draw_bone(n, head[-1].b, head->a);
            draw_head(f, n, head);
        }
    draw_side(f, SIDE_NEAR);
}
