/* Lays out the spine, torso, neck, head, arms and tail, and lists every piece in drawing order. */
#include "base/angle.h"
#include "build/build.h"

#include <stdio.h>

/* Pieces are drawn by rising layer. */
enum { FAR_LIMBS, FAR_LEGS, BEHIND_TORSO, TORSO, HEAD, NEAR_LEGS, NEAR_LIMBS, LAYER_COUNT };

typedef struct workshop {
    gp_build *build;
    double scale;
    int part_count;
    rig_piece parts[MAX_PARTS];
    int layers[MAX_PARTS];
} workshop;

static void add_part(workshop *w, rig_piece part, const char *name, int number, int layer)
{
    const char *side = part.side == SIDE_NEAR ? ".near" : part.side == SIDE_FAR ? ".far" : "";
    snprintf(part.name, sizeof part.name, number > 0 ? "%s%s.%d" : "%s%s", name, side, number);
    part.leg = -1;
    part.index = w->part_count;
    w->layers[w->part_count] = layer;
    w->parts[w->part_count++] = part;
}

/* Returns the link's index. */
static int add_link(workshop *w, link_build link, rig_piece part, const char *name, int number,
                    int layer)
{
    anatomy *a = &w->build->anatomy;
    link.kind = part.kind;
    link.radius = greater(part.start_radius, part.end_radius);
    link.rest = vec_turn(link.angle);
    bool rigid = link.frequency == 0 || (link.trail > 0 && w->build->value.layer.follow == 0);
    double damping_ratio = link.trail > 0.3 ? 0.55 : 0.9; /* what trails also overshoots */
    link.stiffness = rigid ? a->per_dt : square(link.frequency * a->per_beat) * a->dt;
    link.damping = rigid ? 1 : 2 * damping_ratio * link.frequency * a->step;
    add_part(w, part, name, number, layer);
    w->build->links[a->link_count] = link;
    return a->link_count++;
}

static rig_piece tapered(piece_kind kind, side side, paint paint, double start, double end)
{
    return (rig_piece){
        .kind = kind, .side = side, .paint = paint, .start_radius = start, .end_radius = end};
}

static void add_torso(workshop *w)
{
    anatomy *a = &w->build->anatomy;
    const values *v = &w->build->value;
    for (int n = 0; n < a->node_count; n++)
        a->node_radii[n] =
            a->radius * (n ? mix(1, v->body.chest, (double)n / (a->node_count - 1)) : 1);
    for (int n = 0; n + 1 < a->node_count; n++)
        add_part(
            w,
            tapered(PIECE_TORSO, SIDE_MIDDLE, PAINT_BODY, a->node_radii[n], a->node_radii[n + 1]),
            n ? "spine" : "torso", n, TORSO);
    if (a->upright) {
        link_build torso = {.parent = LINK_ON_REAR,
                            .start = -v->body.rump * w->scale,
                            .length = (v->body.rump + v->body.torso) * w->scale,
                            .angle = radians(90 - v->body.tilt),
                            .frequency = 4.5,
                            .share = 1};
        add_link(
            w, torso,
            tapered(PIECE_TORSO, SIDE_MIDDLE, PAINT_BODY, a->radius, a->radius * v->body.chest),
            "torso", 0, TORSO);
    }
}

/* A limb of equal links that curves by `curl` along its length. Returns the last link. */
static int add_strand(workshop *w, link_build link, rig_piece rig, int count, double curl,
                      const char *name, int layer)
{
    double length = link.length, angle = link.angle, berth = link.berth;
    for (int i = 0; i < count; i++) {
        rig_piece part = rig;
        link.share = (i + 1.0) / count;
        part.start_radius = mix(rig.start_radius, rig.end_radius, (double)i / count);
        part.end_radius = mix(rig.start_radius, rig.end_radius, link.share);
        link.length = length / count;
        link.angle = angle + (count > 1 ? curl * i / (count - 1) : 0);
        link.berth = i == count - 1 ? berth : 0;
        link.parent = add_link(w, link, part, name, count > 1 ? i + 1 : 0, layer);
        link.along = 1;
        link.start = 0;
    }
    return link.parent;
}

static void add_face(workshop *w, int head, double radius, double angle)
{
    const values *v = &w->build->value;
    double snout = v->head.snout * w->scale, ears = v->head.ears * w->scale;
    double antennae = v->head.antennae * w->scale;
    if (snout > 0) {
        double base = lesser(0.55 * radius, 0.7 * snout + 0.1 * radius), tip = 0.6 * base;
        link_build link = {.parent = head,
                           .along = 1,
                           .start = radius - base,
                           .length = snout + base - tip,
                           .angle = angle - radians(12),
                           .inherit = 1};
        add_link(w, link, tapered(PIECE_SNOUT, SIDE_MIDDLE, PAINT_ACCENT, base, tip), "snout", 0,
                 HEAD);
    }
    for (side side = SIDE_NEAR; side <= SIDE_FAR; side++) {
        int layer = side == SIDE_NEAR ? NEAR_LIMBS : FAR_LIMBS;
        double apart = radians(side == SIDE_NEAR ? 10 : -14);
        link_build link = {.parent = head,
                           .start = 0.7 * radius,
                           .length = ears,
                           .inherit = 1,
                           .angle = radians(v->head.ear_angle) + apart,
                           .frequency = 8,
                           .trail = 0.5};
        if (ears > 0)
            add_link(w, link, tapered(PIECE_EAR, side, PAINT_ACCENT, 0.36 * radius, 0.1 * radius),
                     "ear", 0, layer);
        link = (link_build){.parent = head,
                            .along = 1,
                            .start = 0.8 * radius,
                            .length = antennae,
                            .angle = radians(55) + apart,
                            .inherit = 0.8,
                            .frequency = 7,
                            .trail = 0.6};
        if (antennae > 0)
            add_strand(w, link,
                       tapered(PIECE_ANTENNA, side, PAINT_ACCENT, 0.12 * radius, 0.07 * radius), 2,
                       radians(-40), "antenna", layer);
    }
}

static void add_neck_and_head(workshop *w, int shoulders)
{
    const values *v = &w->build->value;
    double chest = w->build->anatomy.radius * v->body.chest, radius = v->head.radius * w->scale;
    link_build head = {.parent = shoulders,
                       .along = 1,
                       .length = v->head.length * w->scale,
                       .angle = radians(v->head.angle),
                       .inherit = 0.25,
                       .frequency = 9,
                       .share = 1};
    /* The neck's length is what shows between the chest and the head. */
    double hidden = chest + 0.8 * radius;
    if (v->neck.length > 0) {
        double thickness = v->neck.radius * w->scale;
        link_build neck = {.parent = shoulders,
                           .along = 1,
                           .length = v->neck.length * w->scale + hidden,
                           .berth = radius + head.length,
                           .angle = radians(v->neck.angle),
                           .inherit = 0.5,
                           .frequency = 7,
                           .trail = 0.15};
        head.parent = add_strand(
            w, neck, tapered(PIECE_NECK, SIDE_MIDDLE, PAINT_HEAD, thickness, 0.8 * thickness),
            (int)v->neck.segments, radians(v->neck.curl), "neck", BEHIND_TORSO);
    } else {
        head.start = 0.8 * hidden;
        head.inherit = 0.8;
        if (w->build->anatomy.upright && v->body.tilt < 45) { /* on top, not in front */
            head.start = 0;
            head.along += 0.8 * hidden / greater(w->build->links[0].length, 1e-9);
        }
    }
    if (radius > 0) {
        int index = add_link(w, head, tapered(PIECE_HEAD, SIDE_MIDDLE, PAINT_HEAD, radius, radius),
                             "head", 0, HEAD);
        add_face(w, index, radius, head.angle);
    }
}

static void add_arms(workshop *w, int shoulders)
{
    const values *v = &w->build->value;
    double radius = v->arms.radius * w->scale;
    for (side side = SIDE_NEAR; side <= SIDE_FAR && v->arms.length > 0; side++) {
        link_build arm = {.parent = shoulders,
                          .along = 0.96,
                          .length = v->arms.length * w->scale,
                          .angle = radians(v->arms.angle - 94),
                          .inherit = 0.3,
                          .frequency = 7.5,
                          .trail = 0.1,
                          .swing = side == SIDE_NEAR ? -1 : 1};
        add_strand(w, arm, tapered(PIECE_ARM, side, PAINT_BODY, radius, 0.7 * radius), 2,
                   radians(14), "arm", side == SIDE_NEAR ? NEAR_LIMBS : FAR_LIMBS);
    }
}

static void add_tail(workshop *w)
{
    const anatomy *a = &w->build->anatomy;
    const values *v = &w->build->value;
    double radius = v->tail.radius * w->scale;
    link_build tail = {.parent = a->upright ? 0 : LINK_ON_REAR,
                       .start = 0.7 * a->radius,
                       .length = v->tail.length * w->scale,
                       .angle = radians(180 - v->tail.angle),
                       .inherit = 0.85,
                       .frequency = 6 * v->tail.stiffness,
                       .trail = 0.45};
    if (tail.length > 0)
        add_strand(w, tail,
                   tapered(PIECE_TAIL, SIDE_MIDDLE, PAINT_BODY, radius, radius * v->tail.tip),
                   (int)v->tail.segments, radians(-v->tail.curl), "tail", BEHIND_TORSO);
}

static void list_leg(gp_build *build, int index, double scale)
{
    rig *rig = &build->rig;
    const rig_leg *leg = &rig->legs[index];
    const leg_build *built = &build->legs[index];
    double width = build->groups[built->group].value.width * scale, done = 0;
    double slimmest = built->toe > 0 ? 0.48 : 0.25;
    for (int i = 0; i < leg->bone_count + (built->toe > 0 || built->ankle > 0); i++) {
        bool foot = i == leg->bone_count;
        double start = width * mix(1, slimmest, done / built->chain.length);
        done += foot ? 0 : leg->bones[i];
        rig_piece *piece = &rig->pieces[rig->piece_count++];
        *piece =
            tapered(foot ? PIECE_FOOT : PIECE_BONE, leg->side, foot ? PAINT_ACCENT : PAINT_LEGS,
                    start, width * mix(1, slimmest, done / built->chain.length));
        piece->leg = index;
        piece->index = i;
        char name[PIECE_NAME_SIZE];
        snprintf(name, sizeof name, foot ? "%.31s.foot" : "%.31s.%d", leg->name, (i + 1) % 10);
        snprintf(piece->name, sizeof piece->name, "%s", name);
    }
}

static void list_pieces(workshop *w)
{
    rig *rig = &w->build->rig;
    rig->part_count = w->part_count;
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        for (int i = 0; i < w->part_count; i++) {
            if (w->layers[i] == layer) {
                rig->part_pieces[i] = rig->piece_count;
                rig->pieces[rig->piece_count++] = w->parts[i];
            }
        }
        for (int i = 0; i < rig->leg_count; i++)
            if (layer == (rig->legs[i].side == SIDE_NEAR ? NEAR_LEGS : FAR_LEGS))
                list_leg(w->build, i, w->scale);
    }
}

void build_lay_out_parts(gp_build *build)
{
    workshop w = {.build = build, .scale = build->value.body.scale};
    int shoulders = build->anatomy.upright ? 0 : LINK_ON_FRONT;
    add_torso(&w);
    add_neck_and_head(&w, shoulders);
    add_arms(&w, shoulders);
    add_tail(&w);
    list_pieces(&w);
}
