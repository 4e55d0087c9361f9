/* Works out a build's anatomy: the sizes and limits that the stepping rules read. */
#include "walk/layers/links.h"
#include "walk/natural/route.h"

#include <string.h>

/* The rules are tuned for steps of at most this many beats. */
static const double LONGEST_STEP = 1.0 / 24;
/* Comfortable speeds, as Froude numbers. */
static const double STROLL_FROUDE = 0.2, JOG_FROUDE = 1.5;

static uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) /* FNV-1a */
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * 0x100000001b3;
    return hash;
}

static uint64_t fingerprint(const gp_build *build)
{
    uint64_t hash = hash_bytes(0xcbf29ce484222325, &build->given, sizeof build->given);
    for (int g = 0; g < build->group_count; g++) {
        const leg_group *group = &build->groups[g];
        hash = hash_bytes(hash, group->name, strlen(group->name) + 1);
        hash = hash_bytes(hash, &group->pair, sizeof group->pair);
        hash = hash_bytes(hash, &group->given, sizeof group->given);
        hash = hash_bytes(hash, group->side_given, sizeof group->side_given);
    }
    return hash;
}

static void set_scales(anatomy *a)
{
    a->beat = sqrt(a->size / GRAVITY);
    a->unit_speed = a->size / a->beat;
    a->substeps = (int)ceil(1.0 / GP_TICKS_PER_SECOND / (LONGEST_STEP * a->beat));
    a->dt = 1.0 / GP_TICKS_PER_SECOND / a->substeps;
    a->step = a->dt / a->beat;
    a->per_dt = 1 / a->dt;
    a->per_size = 1 / a->size;
    a->per_beat = 1 / a->beat;
    a->per_speed = 1 / a->unit_speed;
}

static void copy_settings(anatomy *a, const values *v)
{
    double scale = v->body.scale;
    a->height = v->body.height * scale;
    a->radius = v->body.radius * scale;
    a->length = v->body.length * scale;
    a->upright = a->length == 0;
    a->node_count = a->upright ? 1 : (int)v->body.segments + 1;
    a->segment_length = a->length / v->body.segments;
    a->ledge = v->move.ledge * scale;
    a->max_slope = tan(radians(v->move.slope));
    a->acceleration = v->move.acceleration * GRAVITY;
    /* It leaves the ground before its legs are straight, a little below its standing height, and a
     * low body has not begun to jump until it is as high as its legs can hold it. */
    a->jump_speed = sqrt(
        2 * GRAVITY * (v->move.jump * scale + greater(0.12 * a->size, 0.85 * a->size - a->height)));
    a->turn_time = v->move.turn_time;
    a->when = (method)v->stage.when;
    a->where = (method)v->stage.where;
    a->travel = (method)v->stage.travel;
    a->carry = (method)v->stage.body;
}

/* What the legs allow, taken together. */
static void measure_legs(gp_build *build)
{
    anatomy *a = &build->anatomy;
    double highest = INFINITY, thigh = 0, rear = INFINITY, front = -INFINITY, straightness = 1;
    double belly = a->radius * (a->upright ? 1 : greater(1, build->value.body.chest));
    a->stroke = (a->leg_count <= 4 ? 1.25 : 0.75) * a->size; /* so that many legs keep apart */
    a->lowest = belly + 0.05 * a->size;
    for (int i = 0; i < a->leg_count; i++) {
        const leg_build *leg = &build->legs[i];
        double length = leg->chain.length;
        a->stroke = lesser(a->stroke, leg->foremost - leg->rearmost + 1.5 * leg->toe);
        a->lowest =
            greater(a->lowest, greater(leg->shortest + 0.05 * length, 0.5 * length) + leg->ankle);
        highest = lesser(highest, leg->ankle + (a->leg_count == 2 ? 0.93 : 0.86) * length);
        thigh =
            greater(thigh, leg->ankle + greater(leg->chain.bones[0] + 0.2 * length, 0.7 * length));
        straightness = lesser(straightness, (a->height - leg->ankle) / length);
        rear = lesser(rear, leg->offset + leg->splay);
        front = greater(front, leg->offset + leg->splay);
    }
    a->stroke = greater(a->stroke, 0.15 * a->size);
    a->lowest = lesser(a->lowest, greater(0.85 * a->height, mix(belly, a->height, 0.3)));
    /* A hip that stays more than a thigh's length from the ground cannot knock its knee on it, so
     * on rough ground a low creature stands tall. A tall one crouches a little, to reach down. */
    a->rough_height = greater(lesser(greater(a->height, thigh), highest), a->lowest);
    a->tall = straightness > 0.8 && a->length < 0.3 * a->size && belly < 0.3 * a->height;
    a->cling = lesser(ramp(straightness, 0.95, 0.6), (front - rear) / a->rough_height);

    bool heel_first = a->leg_count == 2 && build->legs[0].chain.bend == GP_BEND_KNEE;
    build->value.gait.strike = given_or(build->value.gait.strike, heel_first ? 15 : -10);
    a->strike = radians(build->value.gait.strike);
}

static gp_box with_capsule(gp_box box, gp_capsule capsule)
{
    gp_box around = box_grown(box_of(capsule.a, capsule.b), capsule.radius);
    return box_including(box_including(box, around.min), around.max);
}

/* How far the standing creature extends, and how low it can make itself. */
static void measure_outline(gp_build *build)
{
    anatomy *a = &build->anatomy;
    gp_vec2 rear = vec(-a->root_at * a->length, a->height), front = vec(rear.x + a->length, rear.y);
    double thickest = greater(a->node_radii[0], a->node_radii[a->node_count - 1]);
    gp_box box = with_capsule(box_of(vec(0, 0), vec(0, 0)), (gp_capsule){rear, front, thickest});
    for (int i = 0; i < a->leg_count; i++) {
        const leg_build *leg = &build->legs[i];
        gp_vec2 joints[MAX_JOINTS], foot = vec(leg->offset + leg->splay + leg->stagger, 0);
        chain_solve(&leg->chain, vec(leg->offset, a->height), vec(foot.x, leg->ankle), 1, joints);
        for (int j = 0; j <= leg->chain.bone_count; j++)
            box = box_including(box, joints[j]);
        box = box_including(box_including(box, vec(foot.x - leg->heel, 0)),
                            vec(foot.x + leg->toe, 0));
    }

    double rigid_top = box.max.y;
    gp_capsule capsules[MAX_LINKS];
    for (int i = 0; i < a->link_count; i++) {
        const link_build *link = &build->links[i];
        capsules[i] = link_capsule(link, link_pivot(link, capsules, rear, front), link->rest);
        gp_vec2 end = capsules[i].b;
        a->tall &= end.y - link->radius > 0.4 * a->height + 0.6 * fabs(end.x);
        box = with_capsule(box, capsules[i]);
        rigid_top = greater(rigid_top, a->height + link->radius);
    }
    build->rig.bounds = box;
    a->ahead = box.max.x;
    a->behind = -box.min.x;
    a->top = box.max.y;
    a->stoop_room = greater(0, a->top - rigid_top);
    a->headroom = a->top - 0.7 * a->stoop_room - 0.6 * (a->height - a->lowest) + 0.08 * a->size;
}

/* The four older methods need distances and times that natural finds for itself. */
static void fill_classic_steps(gp_build *build)
{
    const anatomy *a = &build->anatomy;
    values *v = &build->value;
    double stroke = lesser(a->stroke, 0.95 * a->size), speed = sqrt(STROLL_FROUDE) * a->unit_speed;
    v->step.period = given_or(v->step.period, 0.5 * stroke / speed);
    v->step.half_life = given_or(v->step.half_life, 0.045 * stroke / speed);
    v->step.distance = given_or(v->step.distance, (a->when == METHOD_REACH ? 0.44 : 0.58) * stroke);
    v->step.trigger = given_or(v->step.trigger, 0.3 * stroke);
    v->step.standing_trigger = given_or(v->step.standing_trigger, 0.25 * v->step.trigger);
    v->step.move_time = given_or(v->step.move_time, 0.36 * stroke / speed);
}

static void fill_look(gp_build *build)
{
    const anatomy *a = &build->anatomy;
    const values *v = &build->value;
    rig *rig = &build->rig;
    bool pure = a->when == a->where && a->when == a->travel && a->when == a->carry;
    rig->method = pure ? METHOD_NAMES[a->when] : "mixed";
    rig->leg_length = a->size;
    rig->hip_height = a->height;
    rig->walk_speed = sqrt(STROLL_FROUDE) * a->unit_speed;
    rig->run_speed = sqrt(a->gallops ? 3 * JOG_FROUDE : JOG_FROUDE) * a->unit_speed;
    rig->colours[PAINT_BODY] = (uint32_t)v->colour.body;
    rig->colours[PAINT_LEGS] = (uint32_t)v->colour.legs;
    rig->colours[PAINT_HEAD] = (uint32_t)v->colour.head;
    rig->colours[PAINT_ACCENT] = (uint32_t)v->colour.accent;
    rig->angular = v->body.style > 0;
}

void build_derive(gp_build *build)
{
    anatomy *a = &build->anatomy;
    *a = (anatomy){.size = 1};
    build->rig.method = METHOD_NAMES[METHOD_NATURAL];
    build->rig.leg_count = build->rig.part_count = build->rig.piece_count = 0;
    build->fingerprint = fingerprint(build);
    bool possible = build_fill_values(build);
    set_scales(a);
    if (!possible)
        return;
    copy_settings(a, &build->value);
    build_lay_out_legs(build);
    measure_legs(build);
    build_assign_phases(build);
    build_lay_out_parts(build);
    measure_outline(build);
    route_measure(a);
    fill_classic_steps(build);
    fill_look(build);
}
