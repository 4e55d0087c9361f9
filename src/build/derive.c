#include "build/derive.h"

#include "base/portable.h"
#include "build/defaults.h"
#include "build/legs.h"
#include "build/parts.h"
#include "build/phases.h"

#include <string.h>

/* The rules are tuned for substeps of at most this many beats, or of this many in a steady walk on
 * open ground. */
static const double LONGEST_STEP = 1.0 / 24, LONGEST_CRUISING_STEP = 1.0 / 17;
/* Comfortable speeds, as Froude numbers. */
static const double STROLL_FROUDE = 0.2, JOG_FROUDE = 1.5, GALLOP_FROUDE = 4.5;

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

static void set_step(anatomy *a, int ticks)
{
    a->ticks = ticks;
    a->dt = (double)ticks / GP_TICKS_PER_SECOND / a->substeps;
    a->dt_beats = a->dt / a->beat;
    a->per_dt = 1 / a->dt;
}

static void set_scales(anatomy *a)
{
    a->beat = sqrt(a->leg_length / GRAVITY);
    a->unit_speed = a->leg_length / a->beat;
    a->substeps = (int)ceil(1.0 / GP_TICKS_PER_SECOND / (LONGEST_STEP * a->beat));
    set_step(a, 1);
    a->per_leg_length = 1 / a->leg_length;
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
    a->max_slope = vec(portable_cos(radians(v->move.slope)), portable_sin(radians(v->move.slope)));
    a->acceleration = v->move.acceleration * GRAVITY;
    a->turn_time = v->move.turn_time;
    a->when = (method_id)v->stage.when;
    a->where = (method_id)v->stage.where;
    a->travel = (method_id)v->stage.travel;
    a->body = (method_id)v->stage.body;
    a->tilts = a->when == METHOD_NATURAL && a->where == a->when && a->travel == a->when &&
               a->body == a->when;
    a->grip = a->tilts ? (grip)v->move.grip : GRIP_NONE;
    a->erect = a->upright && v->body.tilt < UPRIGHT_TILT && a->grip != GRIP_CLING;
    a->arm = -1;
}

/* The longest stroke that every leg can make. */
static double longest_stroke(const anatomy *a, const leg_build *legs)
{
    /* In leg lengths. Many legs take short steps, so that they keep apart. */
    const double MOST = 1.25, MOST_OF_MANY = 0.75, LEAST = 0.15;
    const double ROLL = 1.5; /* toe lengths that rolling from heel to toe adds */
    double stroke = (a->leg_count <= 4 ? MOST : MOST_OF_MANY) * a->leg_length;
    for (int i = 0; i < a->leg_count; i++)
        stroke = lesser(stroke, legs[i].foremost - legs[i].rearmost + ROLL * legs[i].toe);
    return greater(stroke, LEAST * a->leg_length);
}

static double lowest_height(const anatomy *a, const leg_build *legs, double belly)
{
    const double SPARE = 0.05; /* of a leg, under the belly and above its tightest fold */
    /* Even a low one can sink to this share of its height, or of the way up from its belly.
     */
    const double OF_HEIGHT = 0.85, OVER_BELLY = 0.3;
    double lowest = belly + SPARE * a->leg_length;
    for (int i = 0; i < a->leg_count; i++) {
        double length = legs[i].chain.length;
        lowest = greater(lowest,
                         greater(legs[i].shortest + SPARE * length, 0.5 * length) + legs[i].ankle);
    }
    return lesser(lowest, greater(OF_HEIGHT * a->height, mix(belly, a->height, OVER_BELLY)));
}

/* A hip that stays more than a thigh's length from the ground cannot knock its knee on it, so on
 * rough ground a low creature stands tall. A tall one crouches a little, to reach down. */
static double rough_height(const anatomy *a, const leg_build *legs)
{
    /* Shares of a leg. */
    const double OVER_THIGH = 0.2, LEAST = 0.7, MOST_OF_BIPED = 0.93, MOST = 0.86;
    double least = a->height, most = INFINITY;
    for (int i = 0; i < a->leg_count; i++) {
        const leg_build *leg = &legs[i];
        double length = leg->chain.length;
        least = greater(
            least, leg->ankle + greater(leg->chain.bones[0] + OVER_THIGH * length, LEAST * length));
        most = lesser(most, leg->ankle + (a->leg_count == 2 ? MOST_OF_BIPED : MOST) * length);
    }
    return greater(lesser(least, most), a->lowest);
}

/* What the legs allow, taken together. */
static void measure_legs(gp_build *build)
{
    /* Tall: legs this straight, a body this many leg lengths short, a belly this share of its
     * height. */
    const double TALL_LEGS = 0.8, TALL_LENGTH = 0.3, TALL_BELLY = 0.3;
    const double UPRIGHT_LEGS = 0.95, CLINGING_LEGS = 0.6; /* straightness, for no cling and full */
    const double HEEL_FIRST = 15, TOE_FIRST = -10;         /* degrees */
    anatomy *a = &build->anatomy;
    double rear = INFINITY, front = -INFINITY, straightness = 1;
    double belly = a->radius * (a->upright ? 1 : greater(1, build->value.body.chest));
    for (int i = 0; i < a->leg_count; i++) {
        const leg_build *leg = &build->legs[i];
        straightness = lesser(straightness, (a->height - leg->ankle) / leg->chain.length);
        rear = lesser(rear, leg->offset + leg->splay);
        front = greater(front, leg->offset + leg->splay);
    }
    a->stroke = longest_stroke(a, build->legs);
    a->lowest = lowest_height(a, build->legs, belly);
    a->rough_height = rough_height(a, build->legs);
    a->tall = straightness > TALL_LEGS && a->length < TALL_LENGTH * a->leg_length &&
              belly < TALL_BELLY * a->height;
    a->cling = a->tilts * lesser(ramp(straightness, UPRIGHT_LEGS, CLINGING_LEGS),
                                 (front - rear) / a->rough_height);

    const ik_chain *first = &build->legs[0].chain;
    bool has_heels = a->leg_count == 2 && first->bend == GP_BEND_KNEE && !chain_is_coupled(first);
    a->on_its_toes = !has_heels && a->leg_count <= 4 && build->legs[0].toe > 0 && !a->sprawls;
    build->value.gait.strike =
        given_or(build->value.gait.strike, has_heels ? HEEL_FIRST : TOE_FIRST);
    a->strike = radians(build->value.gait.strike);
}

/* A tall creature leaves the ground with its legs still a little bent, and a low one with them well
 * stretched. A jump's height is counted from as high as its legs could hold it. */
static void size_jump(anatomy *a, double jump)
{
    const double BENT = 0.06, STRETCHED = 0.62, SPARE = 0.06,
                 HIGHEST_STAND = 0.85; /* leg lengths */
    double length = a->leg_length;
    a->take_off_lift = greater(-BENT * length, STRETCHED * length - a->height);
    double top = greater(a->height + SPARE * length, HIGHEST_STAND * length) + jump;
    a->jump_speed = sqrt(2 * GRAVITY * (top - a->height - a->take_off_lift));
}

/* Turning a bone of the neck raises the head by as much as the bone reaches forward, so the most
 * level bones do most to keep the head steady. An upright neck can do nothing. */
static void share_out_steadying(gp_build *build)
{
    const double SHORT_REACH = 0.2; /* leg lengths; a neck with less would have to flail */
    spring_bone_build *end = build->spring_bones + build->anatomy.spring_bone_count;
    double squares = 0, reach = 0;
    for (const spring_bone_build *bone = build->spring_bones; bone < end; bone++) {
        double ahead = bone->kind == PIECE_NECK ? bone->length * bone->rest.x : 0;
        squares += square(ahead);
        reach += ahead;
    }
    double effort = build->value.layer.steady * square(reach) /
                    (square(reach) + square(SHORT_REACH * build->anatomy.leg_length));
    for (spring_bone_build *bone = build->spring_bones; bone < end; bone++)
        if (bone->kind == PIECE_NECK)
            bone->steadying =
                (float)(effort * bone->length * bone->rest.x / greater(squares, PICO));
}

static gp_box with_capsule(gp_box box, gp_capsule capsule)
{
    gp_box around = box_grown(box_of(capsule.a, capsule.b), capsule.radius);
    return box_including(box_including(box, around.min), around.max);
}

/* How far the standing creature extends, and how low it can make itself. */
static void measure_outline(gp_build *build)
{
    /* A tall creature's head and tail clear this share of its height, on a slope this steep. */
    const double TALL_CLEARANCE = 0.4, GENTLE_SLOPE = 0.6;
    const double UNDER_ROOF = 0.08; /* leg lengths to spare */
    anatomy *a = &build->anatomy;
    gp_vec2 rear = vec(-a->root_at * a->length, a->height), front = vec(rear.x + a->length, rear.y);
    double thickest = greater(a->node_radii[0], a->node_radii[a->node_count - 1]);
    gp_box box = with_capsule(box_of(vec(0, 0), vec(0, 0)), (gp_capsule){rear, front, thickest});
    for (int i = 0; i < a->leg_count; i++) {
        const leg_build *leg = &build->legs[i];
        gp_vec2 joints[MAX_JOINTS], foot = vec(leg->offset + leg->splay + leg->stagger, 0);
        ik_solve(&leg->chain, vec(leg->offset, a->height), vec(foot.x, leg->ankle), 1, 0, joints);
        for (int j = 0; j <= leg->chain.bone_count; j++)
            box = box_including(box, joints[j]);
        box = box_including(box_including(box, vec(foot.x - leg->heel, 0)),
                            vec(foot.x + leg->toe, 0));
    }

    double rigid_top = box.max.y;
    gp_capsule capsules[MAX_SPRING_BONES];
    for (int i = 0; i < a->spring_bone_count; i++) {
        const spring_bone_build *bone = &build->spring_bones[i];
        capsules[i] = spring_bone_capsule(bone, spring_bone_pivot(bone, capsules, rear, front),
                                          bone->angle, 1, UPRIGHT);
        gp_vec2 end = capsules[i].b;
        a->tall &= end.y - bone->radius > TALL_CLEARANCE * a->height + GENTLE_SLOPE * fabs(end.x);
        box = with_capsule(box, capsules[i]);
        rigid_top = greater(rigid_top, a->height + bone->radius);
    }
    build->rig.bounds = box;
    a->ahead = box.max.x;
    a->behind = -box.min.x;
    a->top = box.max.y;
    a->stoop_depth = greater(0, a->top - rigid_top);
    a->headroom = a->top - FULL_STOOP * a->stoop_depth - FULL_DUCK * (a->height - a->lowest) +
                  UNDER_ROOF * a->leg_length;
}

/* How it holds itself on steep ground. One that clings stands square to it. Any other keeps its
 * knees just clear, with its feet below it. */
static void shape_climbing(anatomy *a, const leg_build *legs)
{
    /* In leg lengths: a knee's margin, the hips' margin over that, the highest that a clinger
     * stands, and how far any other is above its feet. */
    const double KNEE_MARGIN = 0.03, HIP_MARGIN = 0.07, HIGHEST = 0.7, HANG = 0.42;
    const double LEAST_DISTANCE = 0.55;
    static const double PACES[] = {
        [GRIP_NONE] = 0.28, [GRIP_SCRAMBLE] = 0.28, [GRIP_HANDS] = 0.17, [GRIP_CLING] = 0.36};
    double length = a->leg_length;
    for (int i = 0; i < a->leg_count; i++)
        a->knee_room =
            greater(a->knee_room, greater(legs[i].chain.bones[0], 0.5 * legs[i].chain.length) +
                                      KNEE_MARGIN * length);
    a->wall_distance = greater(a->knee_room + HIP_MARGIN * length, LEAST_DISTANCE * length);
    if (a->grip == GRIP_CLING)
        a->wall_distance = greater(a->wall_distance, lesser(a->rough_height, HIGHEST * length));
    else
        a->wall_hang = HANG * length;
    a->climbing_height = vec_length(vec(a->wall_distance, a->wall_hang));
    a->climbing_pace = PACES[a->grip];
}

static void size_route(anatomy *a)
{
    /* In leg lengths. The disc is big enough for the body to turn in, up to a point, and leaves the
     * hips of one that clings a curve to follow in a corner. */
    const double SMALLEST_DISC = 0.65, BIG_DISC = 1, CORNER = 0.2;
    const double KNOT_SPACING = 0.25, ROUTE_AHEAD = 4.5; /* that much is always left */
    a->disc =
        clamp((a->ahead + a->behind) / 2, SMALLEST_DISC * a->leg_length, BIG_DISC * a->leg_length);
    a->disc = greater(a->disc, a->wall_distance + (a->grip == GRIP_CLING) *
                                                      clamp(0.8 * a->length, CORNER * a->leg_length,
                                                            1.7 * CORNER * a->leg_length));
    a->disc = greater(a->disc, a->headroom / 2);
    a->half_length = greater(a->root_at, 1 - a->root_at) * a->length;
    double span = 2 * a->half_length + (ROUTE_BEHIND + ROUTE_RENEWAL + ROUTE_AHEAD) * a->leg_length;
    a->knot_spacing = greater(KNOT_SPACING * a->leg_length, span / (MAX_KNOTS - 2));
    a->per_knot = 1 / a->knot_spacing;
    a->knots_behind = (a->half_length + ROUTE_BEHIND * a->leg_length) * a->per_knot;
    a->knot_count = (int)(span / a->knot_spacing + 1.5);
    /* A whole number of them to a knot, so that level ground has no rounding. */
    a->knot_unit = a->knot_spacing / floor(INT16_MAX / (2.0 * a->knot_count));
}

/* The classic methods need distances and times. The defaults suit a stroll. */
static void fill_classic_steps(gp_build *build)
{
    const double LONGEST_STROKE = 0.95;                                       /* leg lengths */
    const double REACH_DISTANCE = 0.44, TIMER_DISTANCE = 0.58, TRIGGER = 0.3; /* of the stroke */
    const double HALF_LIFE = 0.045, MOVE_TIME = 0.36; /* of the time that a stroke takes */
    const double STANDING = 0.25;                     /* of the trigger */
    const anatomy *a = &build->anatomy;
    values *v = &build->value;
    double stroke = lesser(a->stroke, LONGEST_STROKE * a->leg_length),
           speed = sqrt(STROLL_FROUDE) * a->unit_speed;
    v->step.period = given_or(v->step.period, 0.5 * stroke / speed);
    v->step.half_life = given_or(v->step.half_life, HALF_LIFE * stroke / speed);
    v->step.distance = given_or(
        v->step.distance, (a->when == METHOD_REACH ? REACH_DISTANCE : TIMER_DISTANCE) * stroke);
    v->step.trigger = given_or(v->step.trigger, TRIGGER * stroke);
    v->step.standing_trigger = given_or(v->step.standing_trigger, STANDING * v->step.trigger);
    v->step.move_time = given_or(v->step.move_time, MOVE_TIME * stroke / speed);
}

static void fill_rig(gp_build *build)
{
    const anatomy *a = &build->anatomy;
    rig *rig = &build->rig;
    bool pure = a->when == a->where && a->when == a->travel && a->when == a->body;
    rig->method = pure ? METHOD_NAMES[a->when] : "mixed";
    rig->leg_length = a->leg_length;
    rig->hip_height = a->height;
    rig->walk_speed = sqrt(STROLL_FROUDE) * a->unit_speed;
    rig->run_speed = sqrt(a->gallops ? GALLOP_FROUDE : JOG_FROUDE) * a->unit_speed;
    rig->grip = a->grip;
}

void build_derive(gp_build *build)
{
    anatomy *a = &build->anatomy;
    *a = (anatomy){.leg_length = 1};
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
    size_jump(a, build->value.move.jump * build->value.body.scale);
    build_assign_phases(build);
    build_lay_out_parts(build);
    share_out_steadying(build);
    measure_outline(build);
    shape_climbing(a, build->legs);
    size_route(a);
    fill_classic_steps(build);
    fill_rig(build);
    build->cruising = *a;
    if (a->tilts && 2 * a->dt_beats <= LONGEST_CRUISING_STEP && a->substeps == 1)
        set_step(&build->cruising, 2);
}
