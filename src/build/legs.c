#include "build/legs.h"

#include "base/portable.h"

#include <stdio.h>

/* A striding leg is at most this share of its length from hip to ankle, unless it stands
 * straighter. Nearer to straight, a millimetre at the foot moves the knee by centimetres. */
static const double STRIDING_EXTENSION = 0.97, FULLEST_EXTENSION = 0.9985;

/* The share of a foot that is behind the ankle. */
static const double HEEL_SHARE = 0.25;
/* How low a tall creature will go for the sake of a long stride, in leg lengths. */
static const double LUNGE = 0.86;
/* A body lower than this rises to it to move, as a crocodile does, or its feet could not pass.
 * Four legs or fewer take longer steps and need more space, unless they sprawl. */
static const double HIGH_WALK = 0.46, HIGH_WALK_OF_FEW = 0.66;

static void name_leg(rig_leg *named, const leg_group *group, int copy, side side)
{
    char number[8] = "";
    if (group->value.count > 1)
        snprintf(number, sizeof number, "%d", (copy + 1) % 100);
    rig_leg made = {.side = side};
    snprintf(made.name, sizeof made.name, "%.23s%.2s%s", group->name, number,
             !group->pair        ? ""
             : side == SIDE_NEAR ? ".near"
                                 : ".far");
    *named = made;
}

static void add_leg(gp_build *build, int g, int copy, side side)
{
    const leg_group *group = &build->groups[g];
    const leg_values *v = &group->value, *own = &group->side_given[side];
    double scale = build->value.body.scale;
    int index = build->anatomy.leg_count++;
    build->legs[index] = (leg_build){
        .group = g,
        .side = side,
        .at = v->count > 1 ? mix(v->at, v->until, copy / (v->count - 1)) : v->at,
        .heel = HEEL_SHARE * v->foot * scale,
        .toe = (1 - HEEL_SHARE) * v->foot * scale,
        .ankle = v->ankle * scale,
        .stance = given_or(own->stance, v->stance),
        .stride = given_or(own->stride, v->stride),
        .lift = given_or(own->lift, given_or(v->lift, build->value.step.lift)),
        .move_time = given_or(own->move_time, v->move_time),
        .enabled = given_or(own->enabled, v->enabled) > 0,
    };
    name_leg(&build->rig.legs[index], group, copy, side);
}

static void add_legs(gp_build *build)
{
    int singles = 0;
    for (int g = 0; g < build->group_count; g++) {
        for (int copy = 0; copy < (int)build->groups[g].value.count; copy++) {
            if (build->groups[g].pair) {
                add_leg(build, g, copy, SIDE_NEAR);
                add_leg(build, g, copy, SIDE_FAR);
            } else {
                add_leg(build, g, copy, singles++ % 2 ? SIDE_FAR : SIDE_NEAR);
            }
        }
    }
}

/* -1 for the rearmost legs, 1 for the foremost, and evenly between. */
static double outwardness(const gp_build *build, int index)
{
    const leg_build *leg = &build->legs[index];
    int behind = 0, ahead = 0;
    for (int i = 0; i < build->anatomy.leg_count; i++) {
        const leg_build *other = &build->legs[i];
        bool partner =
            build->groups[leg->group].pair && i == index + (leg->side == SIDE_NEAR ? 1 : -1);
        if (i != index && !partner)
            *(other->at < leg->at || (other->at == leg->at && i < index) ? &behind : &ahead) += 1;
    }
    return behind + ahead > 0 ? (double)(behind - ahead) / (behind + ahead) : 0;
}

static bool knees_clear_the_ground(const leg_build *leg, double height, double foot_x)
{
    const double OF_SHIN = 0.12, OF_HEIGHT = 0.15; /* a knee clears the lesser of these shares */
    gp_vec2 joints[MAX_JOINTS];
    ik_solve(&leg->chain, vec(0, height), vec(foot_x, leg->ankle), 1, 0, joints);
    for (int j = 1; j < leg->chain.bone_count; j++)
        if (joints[j].y < lesser(OF_SHIN * leg->chain.bones[j], OF_HEIGHT * height))
            return false;
    return true;
}

/* The longest stretch of level ground on which no knee scrapes and the leg does not run out.
 * A leg that sprawls keeps its foot to the side that its knee is on. */
static void find_usable_reach(leg_build *leg, double height, bool sprawls)
{
    const double OUTSIDE_HIP = 0.05, MARGIN = 0.05; /* of the leg, and of the stretch at each end */
    enum { SAMPLES = 20 };
    double drop = lesser(height - leg->ankle, LUNGE * leg->chain.length);
    double step = sqrt(square(leg->longest) - square(drop)) / SAMPLES;
    int first = 0, last = 0;
    for (int k = -SAMPLES, start = k; k <= SAMPLES; k++) {
        bool inward = sprawls && k * step * (leg->chain.bend == GP_BEND_KNEE ? 1 : -1) <
                                     OUTSIDE_HIP * leg->chain.length;
        if (inward || vec_length(vec(k * step, drop)) < leg->shortest ||
            !knees_clear_the_ground(leg, drop + leg->ankle, k * step)) {
            start = k + 1;
        } else if (k - start > last - first) {
            first = start;
            last = k;
        }
    }
    leg->rearmost = step * mix(first, last, MARGIN);
    leg->foremost = step * mix(last, first, MARGIN);
}

/* The distances from hip to ankle that stepping keeps between. Both allow for how it stands. */
static void set_extension_limits(leg_build *leg, double drop, double length)
{
    /* Shares of the leg, by which the limits lie past its standing and its folded length.
     */
    const double PAST_STANDING = 0.004, PAST_FOLDED = 0.07, LEAST_PAST_FOLDED = 0.02, LEAST = 0.28;
    const double CROUCH = 0.8; /* of its standing drop, to which it can always fold */
    leg->longest =
        length * clamp(drop / length + PAST_STANDING, STRIDING_EXTENSION, FULLEST_EXTENSION);
    leg->least_slack = sqrt(1 - leg->longest / length);
    leg->shortest = lesser(greater(leg->chain.folded + PAST_FOLDED * length, LEAST * length),
                           greater(CROUCH * drop, leg->chain.folded + LEAST_PAST_FOLDED * length));
}

/* Feet splay outward, the more the lower the body, but only where that lifts the knee. */
static double usual_splay(const leg_build *leg, int leg_count, double outward, double lowness)
{
    enum { CROWDED = 12 };
    const double SHARE = 0.66, CROWDED_SHARE = 0.35; /* of its usable reach */
    /* In shares of the leg. A bird stands under its weight, which is ahead of its hips. A mammal
     * stands a little behind its own, so that its lowest bones are upright. */
    const double BIRD = 0.1, MAMMAL = -0.03;
    if (chain_is_coupled(&leg->chain) && lowness < 1)
        return (leg_count == 2 ? BIRD : MAMMAL) * leg->chain.length;
    if ((outward > 0) != (leg->chain.bend == GP_BEND_KNEE))
        return 0;
    double reach = outward > 0 ? leg->foremost : -leg->rearmost;
    return copysign(sqrt(fabs(outward)), outward) * reach * lowness *
           (leg_count > CROWDED ? CROWDED_SHARE : SHARE);
}

static void place_rest_point(leg_build *leg, double splay, double drop, bool staggered)
{
    const double MARGIN = 0.07;                  /* of its usable reach, at each end */
    const double STAGGER = 0.06, OF_SPARE = 0.7; /* of the leg, or of the reach that is left */
    leg->splay = clamp(splay, mix(leg->rearmost, leg->foremost, MARGIN),
                       mix(leg->foremost, leg->rearmost, MARGIN));
    double spare = sqrt(greater(0, square(leg->longest) - square(drop))) - fabs(leg->splay);
    if (staggered)
        leg->stagger = clamp(OF_SPARE * spare, 0, STAGGER * leg->chain.length) *
                       (leg->side == SIDE_NEAR ? -1 : 1);
}

/* A file that tunes FABRIK keeps it. */
static chain_shape usual_shape(const leg_values *given, int bone_count, bool crawler)
{
    bool tuned = !isnan(given->joint_limit) || !isnan(given->pre_pose);
    return crawler ? CHAIN_ARCH : bone_count > 4 || tuned ? CHAIN_ZIGZAG : CHAIN_ANIMAL;
}

/* An animal's knee points forward, and so does its shoulder, with an elbow that points back between
 * them. A leg of two bones shows only the hock behind, and the wrist in front. */
static gp_bend usual_bend(int leg_count, int bone_count, chain_shape shape, double outward)
{
    bool animal = shape == CHAIN_ANIMAL && bone_count > 2;
    bool backward = animal ? outward > 0 && bone_count == 3 : outward < 0;
    return leg_count > 2 && backward ? GP_BEND_ANKLE : GP_BEND_KNEE;
}

static void shape_leg(gp_build *build, int index)
{
    /* How straight a leg stands where its body starts to count as low, is fully so, and crawls. */
    const double NOT_LOW = 0.85, LOW = 0.6, CRAWLING = 0.55;
    const anatomy *a = &build->anatomy;
    leg_build *leg = &build->legs[index];
    rig_leg *drawn = &build->rig.legs[index];
    leg_group *group = &build->groups[leg->group];
    double length = 0, outward = outwardness(build, index), scale = build->value.body.scale;
    for (int i = 0; i < MAX_BONES && !isnan(group->value.bones[i]); i++) {
        drawn->bones[i] = group->value.bones[i] * scale;
        drawn->bone_count = i + 1;
        length += drawn->bones[i];
    }
    double drop = a->height - leg->ankle, lowness = ramp(drop / length, NOT_LOW, LOW);
    bool crawler = (a->leg_count > 4 && lowness > 0.5) || drop < CRAWLING * length;
    double shape =
        given_or(group->given.shape, usual_shape(&group->given, drawn->bone_count, crawler));
    double bend = given_or(group->given.bend, usual_bend(a->leg_count, drawn->bone_count,
                                                         (chain_shape)shape, outward));
    drawn->at = leg->at;
    drawn->bend = (gp_bend)bend;
    leg->chain = ik_chain_make(drawn->bones, drawn->bone_count, drawn->bend, (chain_shape)shape,
                               radians(group->value.joint_limit));
    leg->chain.pre_pose = group->value.pre_pose;
    set_extension_limits(leg, drop, length);
    find_usable_reach(leg, a->moving_height,
                      shape == CHAIN_ARCH && drawn->bone_count > 2 && lowness == 1);
    double splay =
        given_or(group->given.splay * scale, usual_splay(leg, a->leg_count, outward, lowness));
    place_rest_point(leg, splay, drop, group->pair || a->leg_count == 2);

    if (group->value.count == 1) { /* copies may differ from one another */
        group->value.bend = bend;
        group->value.shape = shape;
        group->value.splay = leg->splay / scale;
    }
}

static void hang_on_spine(gp_build *build)
{
    anatomy *a = &build->anatomy;
    double rear = 1, front = 0;
    for (int i = 0; i < a->leg_count; i++) {
        rear = lesser(rear, build->legs[i].at);
        front = greater(front, build->legs[i].at);
    }
    a->root_at = (rear + front) / 2;
    if (!a->upright) {
        a->root_node = (int)lesser(a->root_at * (a->node_count - 1), a->node_count - 2);
        a->root_share = a->root_at * (a->node_count - 1) - a->root_node;
    }
    for (int i = 0; i < a->leg_count && !a->upright; i++) {
        leg_build *leg = &build->legs[i];
        double place = leg->at * (a->node_count - 1);
        leg->offset = (leg->at - a->root_at) * a->length;
        leg->node = (int)lesser(place, a->node_count - 2);
        leg->share = place - leg->node;
    }
}

void build_lay_out_legs(gp_build *build)
{
    add_legs(build);
    hang_on_spine(build);
    anatomy *a = &build->anatomy;
    double least = INFINITY;
    double share = a->leg_count > 4 || a->sprawls ? HIGH_WALK : HIGH_WALK_OF_FEW;
    for (int g = 0; g < build->group_count; g++) {
        const leg_values *leg = &build->groups[g].value;
        least = lesser(least, share * leg_values_length(leg) + leg->ankle);
    }
    a->moving_height = greater(a->height, least * build->value.body.scale);
    for (int i = 0; i < a->leg_count; i++)
        shape_leg(build, i);
    build->rig.leg_count = a->leg_count;
}
