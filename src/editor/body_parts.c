#include "editor/body_parts.h"

#include "base/word.h"
#include "editor/body_mend.h"

#include <stdio.h>
#include <string.h>

leg_choice body_valid_choice(const gp_build *build, leg_choice choice)
{
    int group = (int)clamp(choice.group, 0, build->group_count - 1);
    return (leg_choice){group,
                        (int)clamp(choice.bone, 0, group_bone_count(&build->groups[group]) - 1)};
}

static double size_of(const gp_build *build)
{
    return build->anatomy.leg_length / build->value.body.scale;
}

/* ---- Legs ---- */

/* The middle of the longest stretch of the body that has no hip, or a bare end. With `beside`, only
 * a stretch next to that place counts. */
static double free_place(const gp_build *build, const double *beside)
{
    double best = 1, widest = 0;
    for (int i = 0; i < build->anatomy.leg_count; i++) {
        double at = build->legs[i].at;
        for (int way = -1; way <= 1 && (!beside || at == *beside); way += 2) {
            double gap = 2 * (way > 0 ? 1 - at : at); /* to its mirror image in that end */
            for (int k = 0; k < build->anatomy.leg_count; k++)
                if ((build->legs[k].at - at) * way > 0)
                    gap = lesser(gap, fabs(build->legs[k].at - at));
            if (gap > widest) {
                widest = gap;
                best = at + way * gap / 2;
            }
        }
    }
    return best;
}

static bool has_group(const gp_build *build, const char *name)
{
    for (int g = 0; g < build->group_count; g++)
        if (word_equal(build->groups[g].name, name))
            return true;
    return false;
}

static void name_group(const gp_build *build, leg_group *group)
{
    const char *place = group->given.at == 0 ? "hind" : group->given.at == 1 ? "fore" : "middle";
    snprintf(group->name, sizeof group->name, "%s", place);
    for (unsigned number = 2; has_group(build, group->name); number++)
        snprintf(group->name, sizeof group->name, "%s_%u", place, number);
}

/* A second pair puts an upright creature on all fours, with haunches, and no arms or trousers. */
static void go_on_all_fours(gp_build *build)
{
    const double SHORTEST = 0.9, NECK_ANGLE = 50; /* leg lengths, degrees */
    const double HAUNCH = 0.9;
    const values *v = &build->value;
    for (int g = 0; g < build->group_count && !build->rig.look.angular; g++)
        build->groups[g].given.haunch = given_or(build->groups[g].given.haunch, HAUNCH);
    build->given.coat.clothes = 0;
    build->given.body.length = greater(v->body.torso + v->body.rump, SHORTEST * size_of(build));
    build->given.body.torso = build->given.body.rump = build->given.body.tilt = NAN;
    build->given.neck.angle = lesser(v->neck.angle, NECK_ANGLE);
    build->given.arms.length = 0;
}

/* A long body that is left with one pair balances over it, as a bird's does. */
static void go_on_two_legs(gp_build *build)
{
    const double TILT = 75, TORSO = 0.45, RUMP = 0.2, LONGEST = 1.2; /* shares of the length */
    double length = lesser(build->value.body.length, LONGEST * size_of(build));
    build->given.body.length = 0;
    build->given.body.segments = NAN;
    build->given.body.tilt = TILT;
    build->given.body.torso = TORSO * length;
    build->given.body.rump = RUMP * length;
    for (int g = 0; g < build->group_count; g++) {
        build->groups[g].given.at = NAN;
        build->groups[g].given.splay = NAN;
    }
}

/* A new pair is like the chosen legs in size and looks, and otherwise as its place suggests. */
static void add_legs(gp_build *build, leg_choice *choice, bool exact)
{
    const double ROOM = 0.3; /* leg lengths of body for each further pair */
    const leg_group *model = &build->groups[choice->group];
    if (build->anatomy.upright)
        go_on_all_fours(build);
    else
        build->given.body.length = build->value.body.length + ROOM * size_of(build);
    if (model->value.count > 1) {
        build->groups[choice->group].given.count++;
        return;
    }
    leg_group added = *model;
    added.given.at = free_place(build, exact ? &model->value.at : NULL);
    added.given.foot = model->value.foot;
    added.given.width = model->value.width;
    added.given.haunch = given_or(model->given.haunch, model->value.haunch);
    added.given.splay = added.given.phase = NAN;
    added.side_given[SIDE_NEAR].phase = added.side_given[SIDE_FAR].phase = NAN;
    added.given.bend = exact ? model->value.bend : NAN;
    added.pair |= !exact;
    name_group(build, &added);
    choice->group = build->group_count++;
    build->groups[choice->group] = added;
}

static void remove_legs(gp_build *build, int g)
{
    leg_group *group = &build->groups[g];
    int left = build->anatomy.leg_count - (group->pair ? 2 : 1);
    if (group->value.count > 1)
        group->given.count--;
    else
        memmove(group, group + 1, (size_t)(--build->group_count - g) * sizeof *group);
    if (left == 2 && !build->anatomy.upright)
        go_on_two_legs(build);
}

static void flip_bend(gp_build *build, int g)
{
    int leg = 0;
    while (build->legs[leg].group != g)
        leg++;
    bool knee = build->legs[leg].chain.bend == GP_BEND_KNEE;
    build->groups[g].given.bend = knee ? GP_BEND_ANKLE : GP_BEND_KNEE;
    build->groups[g].given.splay = NAN;
}

/* ---- Bones. The leg keeps its length, so the hips stay where they are ---- */

static void edit_bones(leg_group *group, part_edit edit, int *chosen)
{
    const double NEW_BONE = 0.6; /* of the mean of the others */
    double *bones = group->given.bones, length = leg_values_length(&group->given);
    int count = group_bone_count(group), at = *chosen;
    if (edit == PART_ADD) {
        bones[count] = NEW_BONE * length / count;
        *chosen = count;
    } else if (edit == PART_DUPLICATE) {
        memmove(bones + at + 1, bones + at, (size_t)(count - at) * sizeof *bones);
        *chosen = at + 1;
    } else {
        memmove(bones + at, bones + at + 1, (size_t)(count - at - 1) * sizeof *bones);
        bones[count - 1] = NAN;
    }
    group_set_length(group, length);
}

/* ---- Parts that are there if they have a length ---- */

static const struct {
    size_t length, count; /* their places in `values`; 0 if there is never more than one */
    double usual;         /* in leg lengths */
} APPENDAGES[PART_COUNT] = {
    [PART_ARMS] = {offsetof(values, arms.length), offsetof(values, arms.count), 0.5},
    [PART_TAIL] = {offsetof(values, tail.length), offsetof(values, tail.count), 0.6},
    [PART_EARS] = {offsetof(values, head.ears), 0, 0.16},
    [PART_ANTENNAE] = {offsetof(values, head.antennae), 0, 0.3}};

static int count_of(const gp_build *build, body_part part)
{
    if (slot_value(&build->value, APPENDAGES[part].length) == 0)
        return 0;
    return APPENDAGES[part].count ? (int)slot_value(&build->value, APPENDAGES[part].count) : 1;
}

static void edit_appendage(gp_build *build, part_edit edit, body_part part)
{
    const double REACHING = 45; /* degrees forward, so that arms do not hang among the forelegs */
    int had = count_of(build, part), count = had + (edit == PART_REMOVE ? -1 : 1);
    if (APPENDAGES[part].count)
        *slot_at(&build->given, APPENDAGES[part].count) = count > 1 ? (double)count : NAN;
    if (had == 0 || count == 0)
        *slot_at(&build->given, APPENDAGES[part].length) =
            count * APPENDAGES[part].usual * size_of(build);
    if (part == PART_ARMS && had == 0 && !build->anatomy.erect)
        build->given.arms.angle = given_or(build->given.arms.angle, REACHING);
}

/* ---- All of them ---- */

bool body_can_edit(const gp_build *build, part_edit edit, body_part part, leg_choice choice)
{
    const leg_group *group = &build->groups[body_valid_choice(build, choice).group];
    int legs = build->anatomy.leg_count, bones = group_bone_count(group);
    if (edit == PART_FLIP)
        return part == PART_LEGS;
    if (part == PART_LEGS)
        return edit == PART_REMOVE ? legs - (group->pair ? 2 : 1) >= 2 : legs + 2 <= MAX_LEGS;
    if (part == PART_BONE)
        return edit == PART_REMOVE ? bones > 2 : bones < MAX_BONES;
    int count = count_of(build, part), most = APPENDAGES[part].count ? MAX_COPIES : 1;
    return (edit == PART_ADD || count > 0) && (edit == PART_REMOVE || count < most);
}

gp_build *body_edited(const gp_build *build, part_edit edit, body_part part, leg_choice *choice)
{
    gp_build *edited = body_can_edit(build, edit, part, *choice) ? gp_build_copy(build) : NULL;
    if (!edited)
        return NULL;
    *choice = body_valid_choice(build, *choice);
    if (edit == PART_FLIP)
        flip_bend(edited, choice->group);
    else if (part == PART_LEGS && edit == PART_REMOVE)
        remove_legs(edited, choice->group);
    else if (part == PART_LEGS)
        add_legs(edited, choice, edit == PART_DUPLICATE);
    else if (part == PART_BONE)
        edit_bones(&edited->groups[choice->group], edit, &choice->bone);
    else
        edit_appendage(edited, edit, part);
    if (body_finish_edit(edited, build))
        return edited;
    gp_build_destroy(edited);
    return NULL;
}
