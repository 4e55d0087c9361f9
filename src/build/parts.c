/* The proportions and springs here were chosen by eye. spring_bone.h gives the units. */
#include "build/parts.h"

#include <stdio.h>

/* Pieces are drawn by rising layer. */
enum { FAR_LIMBS, FAR_LEGS, BEHIND_TORSO, TORSO, HEAD, NEAR_LEGS, NEAR_LIMBS, LAYER_COUNT };

typedef struct layout {
    gp_build *build;
    double scale;
    int part_count;
    rig_piece parts[MAX_PARTS];
    int layers[MAX_PARTS];
} layout;

static void add_part(layout *out, rig_piece part, const char *name, int number, int layer)
{
    const char *side = part.side == SIDE_NEAR ? ".near" : part.side == SIDE_FAR ? ".far" : "";
    const char *copy = (const char *[MAX_COPIES]){"", "_2", "_3"}[part.copy];
    snprintf(part.name, sizeof part.name, number > 0 ? "%s%s%s.%d" : "%s%s%s", name, copy, side,
             number);
    part.leg = -1;
    part.index = out->part_count;
    out->layers[out->part_count] = layer;
    out->parts[out->part_count++] = part;
}

/* Returns the bone's index. */
static int add_bone(layout *out, spring_bone_build bone, rig_piece part, const char *name,
                    int number, int layer)
{
    const double FLOPPY = 0.3, LOOSE = 0.55, FIRM = 0.9; /* what trails more than this overshoots */
    anatomy *a = &out->build->anatomy;
    bone.kind = part.kind;
    part.length = bone.length;
    bone.on_front = bone.parent < 0 ? bone.parent == PARENT_FRONT
                                    : out->build->spring_bones[bone.parent].on_front;
    bone.radius = greater(part.start_radius, part.end_radius);
    bone.rest = vec_turn(bone.angle);
    bool rigid = bone.frequency == 0 || (bone.trail > 0 && out->build->value.layer.follow == 0);
    double damping_ratio = bone.trail > FLOPPY ? LOOSE : FIRM;
    bone.stiffness = (float)(rigid ? INFINITY : square(bone.frequency * a->per_beat));
    bone.damping = (float)(rigid ? INFINITY : 2 * damping_ratio * bone.frequency * a->per_beat);
    add_part(out, part, name, number, layer);
    out->build->spring_bones[a->spring_bone_count] = bone;
    return a->spring_bone_count++;
}

static rig_piece tapered(piece_kind kind, side side, paint paint, double start, double end)
{
    return (rig_piece){
        .kind = kind, .side = side, .paint = paint, .start_radius = start, .end_radius = end};
}

static void add_torso(layout *out)
{
    anatomy *a = &out->build->anatomy;
    const values *v = &out->build->value;
    for (int n = 0; n < a->node_count; n++)
        a->node_radii[n] =
            a->radius * (n ? mix(1, v->body.chest, (double)n / (a->node_count - 1)) : 1);
    for (int n = 0; n + 1 < a->node_count; n++) {
        rig_piece segment =
            tapered(PIECE_TORSO, SIDE_MIDDLE, PAINT_BODY, a->node_radii[n], a->node_radii[n + 1]);
        segment.length = a->segment_length;
        add_part(out, segment, n ? "spine" : "torso", n, TORSO);
    }
    if (a->upright) {
        spring_bone_build torso = {.parent = PARENT_REAR,
                                   .start = -v->body.rump * out->scale,
                                   .length = (v->body.rump + v->body.torso) * out->scale,
                                   .angle = radians(90 - v->body.tilt),
                                   .frequency = 4.5,
                                   .share = 1};
        add_bone(
            out, torso,
            tapered(PIECE_TORSO, SIDE_MIDDLE, PAINT_BODY, a->radius, a->radius * v->body.chest),
            "torso", 0, TORSO);
    }
}

/* A chain of equal bones that curves by `curl` along its length. Returns the last bone. */
static int add_chain(layout *out, spring_bone_build bone, rig_piece rig, int count, double curl,
                     const char *name, int layer)
{
    double length = bone.length, angle = bone.angle, tip_clearance = bone.tip_clearance;
    for (int i = 0; i < count; i++) {
        rig_piece part = rig;
        bone.share = (i + 1.0) / count;
        part.start_radius = mix(rig.start_radius, rig.end_radius, (double)i / count);
        part.end_radius = mix(rig.start_radius, rig.end_radius, bone.share);
        bone.length = length / count;
        bone.angle = angle + (count > 1 ? curl * i / (count - 1) : 0);
        bone.tip_clearance = i == count - 1 ? tip_clearance : 0;
        bone.parent = add_bone(out, bone, part, name, count > 1 ? i + 1 : 0, layer);
        bone.along = 1;
        bone.start = 0;
    }
    return bone.parent;
}

static void add_snout(layout *out, int head, double radius, double angle)
{
    /* Its base is a share of the head's radius, though a short one is only a bump.
     */
    const double WIDEST = 0.55, THINNEST = 0.1, OF_LENGTH = 0.7, TAPER = 0.6;
    const double DROOP = 12; /* degrees */
    double length = out->build->value.head.snout * out->scale;
    double base = lesser(WIDEST * radius, OF_LENGTH * length + THINNEST * radius),
           tip = TAPER * base;
    spring_bone_build snout = {.parent = head,
                               .along = 1,
                               .start = radius - base,
                               .length = length + base - tip,
                               .angle = angle - radians(DROOP),
                               .inherit = 1};
    if (length > 0)
        add_bone(out, snout, tapered(PIECE_SNOUT, SIDE_MIDDLE, PAINT_ACCENT, base, tip), "snout", 0,
                 HEAD);
}

static void add_ear_and_antenna(layout *out, int head, double radius, side side)
{
    /* Degrees: the sides are turned apart so that both show, and antennae rise and then curl. */
    const double NEAR_TURN = 10, FAR_TURN = -14, RISE = 55, CURL = -40;
    /* Radii, in radii of the head. */
    const double EAR_BASE = 0.36, EAR_TIP = 0.1, ANTENNA_BASE = 0.12, ANTENNA_TIP = 0.07;
    const values *v = &out->build->value;
    int layer = side == SIDE_NEAR ? NEAR_LIMBS : FAR_LIMBS;
    double apart = radians(side == SIDE_NEAR ? NEAR_TURN : FAR_TURN);
    spring_bone_build ear = {.parent = head,
                             .start = 0.7 * radius,
                             .length = v->head.ears * out->scale,
                             .inherit = 1,
                             .angle = radians(v->head.ear_angle) + apart,
                             .frequency = 8,
                             .trail = 0.5};
    spring_bone_build antenna = {.parent = head,
                                 .along = 1,
                                 .start = 0.8 * radius,
                                 .length = v->head.antennae * out->scale,
                                 .angle = radians(RISE) + apart,
                                 .inherit = 0.8F,
                                 .frequency = 7,
                                 .trail = 0.6};
    if (ear.length > 0)
        add_bone(out, ear,
                 tapered(PIECE_EAR, side, PAINT_ACCENT, EAR_BASE * radius, EAR_TIP * radius), "ear",
                 0, layer);
    if (antenna.length > 0)
        add_chain(
            out, antenna,
            tapered(PIECE_ANTENNA, side, PAINT_ACCENT, ANTENNA_BASE * radius, ANTENNA_TIP * radius),
            2, radians(CURL), "antenna", layer);
}

static void add_neck_and_head(layout *out, int shoulders)
{
    const double HEAD_OUT = 0.8; /* of the distance at which the head would just touch */
    const double TAPER = 0.8;
    const float NECKLESS_INHERIT = 0.8F;
    const values *v = &out->build->value;
    double chest = out->build->anatomy.radius * v->body.chest, radius = v->head.radius * out->scale;
    spring_bone_build head = {.parent = shoulders,
                              .along = 1,
                              .length = v->head.length * out->scale,
                              .angle = radians(v->head.angle),
                              .inherit = 0.25F,
                              .frequency = 9,
                              .share = 1};
    /* The neck's length is what shows between the chest and the head. */
    double hidden = chest + HEAD_OUT * radius;
    if (v->neck.length > 0) {
        double thickness = v->neck.radius * out->scale;
        spring_bone_build neck = {.parent = shoulders,
                                  .along = 1,
                                  .length = v->neck.length * out->scale + hidden,
                                  .tip_clearance = radius + head.length,
                                  .angle = radians(v->neck.angle),
                                  .inherit = 0.5F,
                                  .frequency = 7,
                                  .trail = 0.15};
        head.parent = add_chain(
            out, neck, tapered(PIECE_NECK, SIDE_MIDDLE, PAINT_HEAD, thickness, TAPER * thickness),
            (int)v->neck.segments, radians(v->neck.curl), "neck", BEHIND_TORSO);
    } else {
        head.start = HEAD_OUT * hidden;
        head.inherit = NECKLESS_INHERIT;
        if (out->build->anatomy.upright && v->body.tilt < UPRIGHT_TILT) { /* on top, not in front */
            head.start = 0;
            head.along += HEAD_OUT * hidden / greater(out->build->spring_bones[0].length, NANO);
        }
    }
    if (radius > 0) {
        int index =
            add_bone(out, head, tapered(PIECE_HEAD, SIDE_MIDDLE, PAINT_HEAD, radius, radius),
                     "head", 0, HEAD);
        add_snout(out, index, radius, head.angle);
        add_ear_and_antenna(out, index, radius, SIDE_NEAR);
        add_ear_and_antenna(out, index, radius, SIDE_FAR);
    }
}

static void add_arms(layout *out, int shoulders, int copy)
{
    const double HANGING = 94, ELBOW = 14, TAPER = 0.7; /* degrees below level, degrees, a share */
    const double LOWER = 0.2, FAN = 28; /* for each further pair: of the torso, and degrees */
    const values *v = &out->build->value;
    double radius = v->arms.radius * out->scale;
    if (v->arms.length > 0 && copy == 0)
        out->build->anatomy.arm = out->build->anatomy.spring_bone_count;
    for (side side = SIDE_NEAR; side <= SIDE_FAR && v->arms.length > 0; side++) {
        spring_bone_build arm = {.parent = shoulders,
                                 .along = 0.96 - LOWER * copy,
                                 .length = v->arms.length * out->scale,
                                 .angle = radians(v->arms.angle + FAN * copy - HANGING),
                                 .inherit = 0.3F,
                                 .frequency = 7.5,
                                 .trail = 0.1,
                                 .swing = side == SIDE_NEAR ? -1 : 1};
        rig_piece piece = tapered(PIECE_ARM, side, PAINT_BODY, radius, TAPER * radius);
        piece.copy = copy;
        add_chain(out, arm, piece, 2, radians(ELBOW), "arm",
                  side == SIDE_NEAR ? NEAR_LIMBS : FAR_LIMBS);
    }
}

static void add_tail(layout *out, int copy)
{
    const double FAN = 30; /* degrees */
    const anatomy *a = &out->build->anatomy;
    const values *v = &out->build->value;
    double radius = v->tail.radius * out->scale;
    spring_bone_build tail = {.parent = a->upright ? 0 : PARENT_REAR,
                              .start = TAIL_STARTS_OUT * a->radius,
                              .length = v->tail.length * out->scale,
                              .angle = radians(180 - v->tail.angle - FAN * copy),
                              .inherit = 0.85F,
                              .frequency = 6 * v->tail.stiffness,
                              .trail = 0.45};
    rig_piece piece = tapered(PIECE_TAIL, SIDE_MIDDLE, PAINT_BODY, radius, radius * v->tail.tip);
    piece.copy = copy;
    if (tail.length > 0)
        add_chain(out, tail, piece, (int)v->tail.segments, radians(-v->tail.curl), "tail",
                  BEHIND_TORSO);
}

/* At a share of the way down a leg: a straight taper, and a haunch on top of that. */
static double leg_radius(const gp_build *build, const leg_build *leg, double down)
{
    const double AT_ANKLE = 0.48, AT_POINT = 0.25; /* a leg tapers to this share of its width */
    const double HAUNCH_TO = 0.7;
    const values *v = &build->value;
    const leg_values *given = &build->groups[leg->group].value;
    double width = given->width * v->body.scale;
    double body = build->anatomy.radius * lesser(v->body.chest, 1) / greater(v->body.waist, 1);
    bool pointed = leg->toe == 0 && v->coat.feet != FEET_PADS;
    return width * mix(1, pointed ? AT_POINT : AT_ANKLE, down) +
           greater(given->haunch * body - width, 0) * square(1 - ramp(down, 0, HAUNCH_TO));
}

static void list_leg(gp_build *build, int index)
{
    rig *rig = &build->rig;
    rig_leg *leg = &rig->legs[index];
    const leg_build *built = &build->legs[index];
    leg->first_piece = rig->piece_count;
    leg->footed = built->toe > 0 || built->ankle > 0;
    leg->haunched = build->groups[built->group].value.haunch > 0;
    double done = 0;
    for (int i = 0; i < leg->bone_count + leg->footed; i++) {
        bool foot = i == leg->bone_count;
        double start = leg_radius(build, built, done / built->chain.length);
        double length = foot ? 0 : leg->bones[i];
        done += length;
        rig_piece *piece = &rig->pieces[rig->piece_count++];
        *piece =
            tapered(foot ? PIECE_FOOT : PIECE_BONE, leg->side, foot ? PAINT_ACCENT : PAINT_LEGS,
                    start, leg_radius(build, built, done / built->chain.length));
        piece->length = length;
        piece->leg = index;
        piece->index = i;
        char name[PIECE_NAME_SIZE];
        snprintf(name, sizeof name, foot ? "%.31s.foot" : "%.31s.%d", leg->name, (i + 1) % 10);
        snprintf(piece->name, sizeof piece->name, "%s", name);
    }
}

static void list_pieces(layout *out)
{
    rig *rig = &out->build->rig;
    rig->part_count = out->part_count;
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        for (int i = 0; i < out->part_count; i++) {
            if (out->layers[i] == layer) {
                rig->part_pieces[i] = rig->piece_count;
                rig->pieces[rig->piece_count++] = out->parts[i];
            }
        }
        for (int i = 0; i < rig->leg_count; i++)
            if (layer == (rig->legs[i].side == SIDE_NEAR ? NEAR_LEGS : FAR_LEGS))
                list_leg(out->build, i);
    }
}

static void choose_look(rig *rig, const values *v)
{
    const double colours[PAINT_COUNT] = {v->colour.body,    v->colour.legs,  v->colour.head,
                                         v->colour.accent,  v->colour.belly, v->colour.hair,
                                         v->colour.markings};
    for (int i = 0; i < PAINT_COUNT; i++)
        rig->colours[i] = (uint32_t)colours[i];
    rig->look = (look){.face = (unsigned)v->head.face,
                       .ears = (unsigned)v->head.ear_shape,
                       .tail = (unsigned)v->tail.shape,
                       .cover = (unsigned)v->coat.cover,
                       .hair = (unsigned)v->coat.hair,
                       .feet = (unsigned)v->coat.feet,
                       .markings = (unsigned)v->coat.markings,
                       .clothes = v->coat.clothes > 0,
                       .angular = v->body.style > 0,
                       .waist = v->body.waist,
                       .eyes = v->head.eyes};
}

void build_lay_out_parts(gp_build *build)
{
    layout out = {.build = build, .scale = build->value.body.scale};
    int shoulders = build->anatomy.upright ? 0 : PARENT_FRONT;
    add_torso(&out);
    add_neck_and_head(&out, shoulders);
    for (int copy = 0; copy < build->value.arms.count; copy++)
        add_arms(&out, shoulders, copy);
    for (int copy = 0; copy < build->value.tail.count; copy++)
        add_tail(&out, copy);
    list_pieces(&out);
    choose_look(&build->rig, &build->value);
}
