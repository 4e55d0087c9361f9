/* Lengths here are as the file has them, before body.scale. Each default is stated to users beside
 * its setting in settings.c, and tests/test_defaults.c checks that the two agree. */
#include "build/defaults.h"

#include "base/number.h"

#include <stdio.h>

/* What the defaults depend on. */
typedef struct leg_summary {
    int legs;
    double longest, shortest;
    bool spread; /* the legs are not all at one place */
} leg_summary;

static void fill(double *value, double fallback) { *value = given_or(*value, fallback); }

static void copy_with_fixed_defaults(gp_build *build)
{
    build->value = build->given;
    for (int g = 0; g < build->group_count; g++)
        build->groups[g].value = build->groups[g].given;
    for (int i = 0; i < setting_count(); i++) {
        const setting_row *row = setting_row_at(i);
        if (!is_leg_row(row))
            fill(slot_at(&build->value, row->offset), row->fallback);
        else
            for (int g = 0; g < build->group_count; g++)
                fill(slot_at(&build->groups[g].value, row->offset), row->fallback);
    }
}

static void blame_group(gp_build *build, const leg_group *group, const char *name)
{
    snprintf(build->problem_key, sizeof build->problem_key, "%s.%s.%s",
             group->pair ? "legs" : "leg", group->name, name);
}

static bool count_legs(gp_build *build, leg_summary *all)
{
    *all = (leg_summary){.shortest = INFINITY};
    for (int g = 0; g < build->group_count; g++) {
        const leg_group *group = &build->groups[g];
        const leg_values *leg = &group->value;
        all->legs += (int)leg->count * (group->pair ? 2 : 1);
        all->longest = greater(all->longest, leg_values_length(leg));
        all->shortest = lesser(all->shortest, leg_values_length(leg));
        all->spread |=
            leg->at != build->groups[0].value.at || (leg->count > 1 && leg->until != leg->at);
        if (isnan(leg->bones[0])) {
            blame_group(build, group, "bones");
            snprintf(build->problem, sizeof build->problem,
                     "\"%s\" has no bones; give their lengths, as in bones = 0.44 0.43",
                     group->name);
            return false;
        }
        if (all->legs > MAX_LEGS) {
            blame_group(build, group, leg->count > 1 ? "count" : "bones");
            snprintf(build->problem, sizeof build->problem,
                     "\"%s\" brings the legs to %d; the most is %d", group->name, all->legs,
                     MAX_LEGS);
            return false;
        }
    }
    if (all->legs < 2)
        snprintf(
            build->problem, sizeof build->problem,
            "a creature needs 2 to %d legs and this has %d; add a pair, as in [legs main] with "
            "bones = 0.44 0.43",
            MAX_LEGS, all->legs);
    return all->legs >= 2;
}

static void fill_feet(gp_build *build, const leg_summary *all)
{
    for (int g = 0; g < build->group_count; g++) {
        leg_values *leg = &build->groups[g].value;
        double length = leg_values_length(leg);
        fill(&leg->foot, length * (all->legs == 2 ? 0.24 : all->legs <= 4 ? 0.12 : 0));
        fill(&leg->ankle, leg->foot / 3);
        fill(&leg->width, length * (all->legs <= 4 ? 0.075 : 0.045));
    }
}

static void fill_body(gp_build *build, const leg_summary *all)
{
    const double BIPED = 0.98, QUADRUPED = 0.86, CRAWLER = 0.5; /* how straight their legs stand */
    values *v = &build->value;
    double size = all->longest, fullest = INFINITY;
    for (int g = 0; g < build->group_count; g++) {
        const leg_values *leg = &build->groups[g].value;
        double straightness = all->legs == 2 ? BIPED : all->legs <= 4 ? QUADRUPED : CRAWLER;
        fullest = lesser(fullest, leg_values_length(leg) * straightness + leg->ankle);
    }
    fill(&v->body.height, fullest);
    fill(&v->body.length, all->spread ? 1.1 * size : 0);
    fill(&v->body.radius, lesser(0.13 * size, 0.5 * v->body.height));
    fill(&v->body.segments, clamp(ceil(v->body.length / (0.8 * all->shortest)), 1, MAX_NODES - 1));
    fill(&v->body.tilt, all->legs <= 3 ? 0 : 90);
    fill(&v->body.torso, all->legs <= 3 ? 0.52 * size : 0.5 * v->body.radius);
    fill(&v->body.rump, all->legs <= 3 ? 0 : 0.5 * v->body.radius);
}

static void fill_parts(values *v, const leg_summary *all)
{
    double size = all->longest, radius = v->body.radius;
    bool upright = v->body.length == 0 && v->body.tilt < UPRIGHT_TILT,
         few_legs = !upright && all->legs <= 4;
    fill(&v->neck.length, size * (upright ? 0.05 : few_legs ? 0.12 : 0));
    fill(&v->neck.angle, upright ? 85 : 45);
    fill(&v->neck.curl, 0);
    fill(&v->neck.segments, clamp(ceil(v->neck.length / (0.3 * size)), 1, 6));
    fill(&v->neck.radius, radius * (upright ? 0.4 : 0.55));
    fill(&v->head.radius, lesser(radius * (upright ? 1 : 0.8), 0.2 * size));
    fill(&v->head.length, v->head.radius * (upright ? 0.1 : 0.3));
    fill(&v->head.angle, upright ? 0 : -10);
    fill(&v->head.snout, v->head.radius * (upright ? 0.25 : few_legs ? 0.9 : 0));
    fill(&v->head.ears, 0);
    fill(&v->head.ear_angle, v->head.ear_shape == EARS_FLOPPY ? 240 : 105);
    fill(&v->head.antennae, all->legs >= 6 ? 0.5 * size : 0);
    fill(&v->arms.length, upright && all->legs == 2 ? 1.3 * v->body.torso : 0);
    fill(&v->arms.angle, 0);
    fill(&v->arms.radius, lesser(0.38 * radius, 0.06 * size));
    fill(&v->arms.count, 1);
    fill(&v->tail.count, 1);
    fill(&v->tail.length, few_legs && v->body.length > 0 ? 0.55 * size : 0);
    fill(&v->tail.angle, 20);
    fill(&v->tail.curl, 25);
    fill(&v->tail.segments, 4);
    fill(&v->tail.radius, 0.3 * radius);
}

static void fill_look(gp_build *build, const leg_summary *all)
{
    values *v = &build->value;
    bool upright = v->body.length == 0 && v->body.tilt < UPRIGHT_TILT, bug = all->legs >= 6;
    bool mammal = v->head.ears > 0 || (!upright && all->legs > 3);
    fill(&v->head.face, bug ? HEAD_BUG : mammal ? HEAD_MUZZLE : upright ? HEAD_ROUND : HEAD_BEAK);
    fill(&v->coat.cover, bug ? COVER_SHELL : COVER_SMOOTH);
    fill(&v->coat.clothes, upright && all->legs == 2 && v->arms.length > 0);
    fill(&v->coat.hair, v->coat.clothes > 0 && v->head.face == HEAD_ROUND ? HAIR_SHORT : HAIR_NONE);
    fill(&v->coat.feet, upright ? FEET_SHOES : all->legs == 2 ? FEET_CLAWS : FEET_PAWS);
    for (int g = 0; g < build->group_count; g++) {
        leg_values *leg = &build->groups[g].value;
        bool muscular =
            all->legs <= 4 && leg->foot > 0 && v->coat.clothes == 0 && v->body.style == 0;
        fill(&leg->haunch, muscular ? 0.9 : 0);
    }

    uint32_t body = (uint32_t)v->colour.body;
    fill(&v->colour.legs, body - (body >> 2 & 0x3f3f3f)); /* three quarters as bright */
    fill(&v->colour.head, body);
    fill(&v->colour.belly, body);
    fill(&v->colour.markings, body >> 1 & 0x7f7f7f); /* half as bright */
}

static grip usual_grip(const gp_build *build, const leg_summary *all)
{
    bool pointed = all->legs >= 3;
    for (int g = 0; g < build->group_count; g++)
        pointed &= build->groups[g].value.foot == 0;
    return pointed ? GRIP_CLING : build->value.arms.length > 0 ? GRIP_HANDS : GRIP_SCRAMBLE;
}

static bool sprawls(const values *v, const leg_summary *all)
{
    const double HIGHEST_HIP = 0.65; /* leg lengths */
    return all->legs == 4 && v->body.length > 0 && v->body.height < HIGHEST_HIP * all->longest;
}

static void fill_motion(values *v, const leg_summary *all)
{
    const double TURN_TIME = 1.5, TURN_TIME_PER_LENGTH = 1.1, LONGEST_TURN = 4.6; /* beats */
    const double SPRAWLING_TURN = 1.5; /* times as long, for its feet have little room to step */
    double size = all->longest, beat = sqrt(size * v->body.scale / GRAVITY);
    double turn = lesser(TURN_TIME + TURN_TIME_PER_LENGTH * v->body.length / size, LONGEST_TURN);
    fill(&v->move.ledge, 0.5 * size);
    fill(&v->move.jump, 0.6 * size);
    fill(&v->move.turn_time, beat * turn * (sprawls(v, all) ? SPRAWLING_TURN : 1));
    fill(&v->stage.when, v->step.method);
    fill(&v->stage.where, v->step.method);
    fill(&v->stage.travel, v->step.method);
    fill(&v->stage.body, v->step.method);
    fill(&v->step.reach_limit, v->stage.when == METHOD_PREDICT);
}

/* Fills in the problem as "BEFORE first BETWEEN second AFTER". */
static bool explain(gp_build *build, const char *before, double first, const char *between,
                    double second, const char *after)
{
    char one[NUMBER_TEXT_SIZE], other[NUMBER_TEXT_SIZE];
    number_write(one, first, 4);
    number_write(other, second, 4);
    snprintf(build->problem, sizeof build->problem, "%.80s %s m%.60s %s m%.80s", before, one,
             between, other, after);
    return false;
}

static bool legs_suit_the_height(gp_build *build, const leg_group *group)
{
    const double TIGHTEST_FOLD = 0.1; /* of the leg */
    const leg_values *leg = &group->value;
    double height = build->value.body.height, length = leg_values_length(leg), longest_bone = 0;
    for (int i = 0; i < MAX_BONES; i++)
        longest_bone = greater(longest_bone, given_or(leg->bones[i], 0));
    double folded = greater(2 * longest_bone - length, TIGHTEST_FOLD * length) + leg->ankle;

    char subject[80];
    blame_group(build, group, "bones");
    snprintf(subject, sizeof subject, "the legs are too short: \"%s\" reaches", group->name);
    if (length + leg->ankle < height * (1 - NANO))
        return explain(build, subject, length + leg->ankle, ", and the hip height is", height,
                       "; lengthen the bones or lower body.height");
    snprintf(subject, sizeof subject, "\"%s\" cannot fold shorter than", group->name);
    if (folded >= height)
        return explain(build, subject, folded, ", and the hip height is", height,
                       "; raise body.height or make the bones more alike");
    blame_group(build, group, "foot");
    if (leg->foot > length)
        return explain(build, "the foot is", leg->foot, " long on a leg of", length,
                       "; shorten it");
    return true;
}

static bool possible(gp_build *build, const leg_summary *all)
{
    const double LONGEST_BODY = 40;                       /* leg lengths */
    const double SHORTEST_LEG = 0.002, LONGEST_LEG = 200; /* metres */
    const values *v = &build->value;
    for (int g = 0; g < build->group_count; g++)
        if (!legs_suit_the_height(build, &build->groups[g]))
            return false;
    snprintf(build->problem_key, sizeof build->problem_key, "body.radius");
    double thickest = v->body.radius * (v->body.length > 0 ? greater(1, v->body.chest) : 1);
    if (thickest >= v->body.height)
        return explain(build, "a body with a radius of", thickest,
                       " lies on the ground at a height of", v->body.height,
                       "; make it thinner or raise it");
    snprintf(build->problem_key, sizeof build->problem_key, "body.length");
    if (v->body.length > LONGEST_BODY * all->longest)
        return explain(build, "the body is", v->body.length, " long, and these legs carry at most",
                       LONGEST_BODY * all->longest, "; shorten it or lengthen them");
    snprintf(build->problem_key, sizeof build->problem_key, "body.scale");
    double size = all->longest * v->body.scale;
    if (size < SHORTEST_LEG || size > LONGEST_LEG)
        return explain(build, "the longest leg is", size,
                       size < 1 ? ", under the least of" : ", over the most of",
                       size < 1 ? SHORTEST_LEG : LONGEST_LEG, "; change the bones or body.scale");
    build->problem_key[0] = '\0';
    return true;
}

bool build_fill_values(gp_build *build)
{
    leg_summary all;
    build->problem[0] = build->problem_key[0] = '\0';
    copy_with_fixed_defaults(build);
    if (!count_legs(build, &all))
        return false;
    fill_feet(build, &all);
    fill_body(build, &all);
    fill_parts(&build->value, &all);
    fill_look(build, &all);
    fill_motion(&build->value, &all);
    fill(&build->value.move.grip, usual_grip(build, &all));
    build->anatomy.leg_length = all.longest * build->value.body.scale;
    build->anatomy.sprawls = sprawls(&build->value, &all);
    return possible(build, &all);
}
