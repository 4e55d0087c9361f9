#include "editor/body_mend.h"

#include "build/derive.h"

#include <stdio.h>
#include <string.h>

static const leg_group *namesake(const gp_build *build, const leg_group *group)
{
    for (int g = 0; g < build->group_count; g++)
        if (strcmp(build->groups[g].name, group->name) == 0)
            return &build->groups[g];
    return NULL;
}

/* ---- Rounding, so that the saved file reads as if it had been typed ---- */

static void round_changed(void *given, const void *before, const setting_row *row, double size)
{
    const double STEPS = 200; /* at least, to a leg's length */
    const setting *s = &row->setting;
    double step = s->kind != SETTING_NUMBER && s->kind != SETTING_LIST ? 1
                  : strcmp(s->unit, "degrees") == 0                    ? 1
                  : strcmp(s->unit, "m") == 0 ? pow(10, floor(log10(size / STEPS)))
                                              : 0.01;
    for (int i = 0; i < setting_width(s); i++) {
        size_t offset = row->offset + (size_t)i * sizeof(double);
        double *value = slot_at(given, offset);
        if (!isnan(*value) && (!before || *value != slot_value(before, offset)))
            *value = clamp(round(*value / step) * step, s->min, s->max);
    }
}

static void round_and_derive(gp_build *build, const gp_build *before)
{
    double size = leg_values_length(&build->groups[0].given);
    for (int i = 0; i < setting_count(); i++) {
        const setting_row *row = setting_row_at(i);
        if (!is_leg_row(row))
            round_changed(&build->given, &before->given, row, size);
        for (int g = 0; g < build->group_count && is_leg_row(row); g++) {
            const leg_group *old = namesake(before, &build->groups[g]);
            round_changed(&build->groups[g].given, old ? &old->given : NULL, row, size);
        }
    }
    build_derive(build);
}

/* ---- Standing ---- */

/* How straight a leg stands once it has been fitted. */
static const double EASY = 0.95;

void group_key(const leg_group *group, const char *name, char key[SETTING_KEY_SIZE])
{
    snprintf(key, SETTING_KEY_SIZE, "%s.%.23s.%s", group->pair ? "legs" : "leg", group->name, name);
}

static leg_group *blamed_group(gp_build *build, const char *name)
{
    for (leg_group *group = build->groups; group < build->groups + build->group_count; group++) {
        char key[SETTING_KEY_SIZE];
        group_key(group, name, key);
        if (strcmp(key, build->problem_key) == 0 && group_bone_count(group) > 0)
            return group;
    }
    return NULL;
}

/* A leg that is long enough, and still does not suit the height, has bones too unlike to fold. */
static void fit_leg(leg_group *group, double height)
{
    const double HIGHEST_ANKLE = 0.25; /* of the height */
    double length = leg_values_length(&group->given), ankle = group->value.ankle;
    int count = group_bone_count(group);
    for (int i = 0; i < count && length + ankle >= height; i++)
        group->given.bones[i] = mix(group->given.bones[i], length / count, 0.5);
    if (ankle > HIGHEST_ANKLE * height)
        ankle = group->given.ankle = HIGHEST_ANKLE * height;
    group_set_length(group, (height - ankle) / EASY);
}

/* False if it knows no remedy. */
static bool remedy(gp_build *build, yielding which)
{
    const double THICKEST = 0.8, SHORTER = 0.8; /* of the height; of a length that is too long */
    const values *v = &build->value;
    leg_group *bones = blamed_group(build, "bones"), *foot = blamed_group(build, "foot");
    if (bones && which == HEIGHT_YIELDS)
        build->given.body.height = EASY * leg_values_length(&bones->given) + bones->value.ankle;
    else if (bones)
        fit_leg(bones, v->body.height);
    else if (foot)
        foot->given.foot = leg_values_length(&foot->given) / 2;
    else if (strcmp(build->problem_key, "body.radius") == 0)
        build->given.body.radius = THICKEST * v->body.height / greater(1, v->body.chest);
    else if (strcmp(build->problem_key, "body.length") == 0)
        build->given.body.length = SHORTER * v->body.length;
    else if (strcmp(build->problem_key, "body.scale") == 0)
        build->given.body.scale =
            v->body.scale * (build->anatomy.leg_length > 1 ? SHORTER : 1 / square(SHORTER));
    else
        return false;
    return true;
}

bool body_mend(gp_build *build, yielding first)
{
    enum { MOST_ROUNDS = 4 * MAX_LEGS };
    gp_build *before = gp_build_problem(build) ? gp_build_copy(build) : NULL;
    for (int i = 0; before && i < MOST_ROUNDS && remedy(build, i == 0 ? first : LEGS_YIELD); i++)
        round_and_derive(build, before);
    gp_build_destroy(before);
    return !gp_build_problem(build);
}

/* ---- Keeping the rest as it was ---- */

/* How it moves, where its feet rest and how many joints a part has are left to follow the edit, as
 * is the upright torso that a long body does not have. */
static bool is_of_shape(const gp_build *build, const setting_row *row)
{
    const setting *s = &row->setting;
    if (build->value.body.length > 0 && row->offset >= offsetof(values, body.torso) &&
        row->offset <= offsetof(values, body.tilt))
        return false;
    static const char *const MOTION[] = {"move", "gait", "step", "stage", "layer"};
    for (size_t i = 0; i < COUNT_OF(MOTION); i++)
        if (strcmp(s->section, MOTION[i]) == 0)
            return false;
    return s->kind != SETTING_WHOLE && strcmp(s->name, "splay") != 0;
}

/* True if it had drifted. */
static bool hold(void *given, const void *value, const void *old, const setting_row *row)
{
    const double UNNOTICED = 0.02;
    double was = slot_value(old, row->offset), *slot = slot_at(given, row->offset);
    bool drifted =
        isnan(*slot) && fabs(slot_value(value, row->offset) - was) > UNNOTICED * fabs(was);
    if (drifted)
        *slot = was;
    return drifted;
}

/* A default follows from those above it in the table, so holding one may bring back the rest. */
static void hold_shape(gp_build *build, const gp_build *before)
{
    for (int i = 0; i < setting_count(); i++) {
        const setting_row *row = setting_row_at(i);
        if (!is_of_shape(build, row))
            continue;
        bool held = !is_leg_row(row) && hold(&build->given, &build->value, &before->value, row);
        for (int g = 0; g < build->group_count && is_leg_row(row); g++) {
            leg_group *group = &build->groups[g];
            const leg_group *old = namesake(before, group);
            /* A leg with another number of bones bends in another way. */
            if (old && group_bone_count(old) == group_bone_count(group))
                held |= hold(&group->given, &group->value, &old->value, row);
        }
        if (held)
            round_and_derive(build, before);
    }
}

bool body_finish_edit(gp_build *build, const gp_build *before)
{
    round_and_derive(build, before);
    hold_shape(build, before);
    return body_mend(build, LEGS_YIELD);
}
