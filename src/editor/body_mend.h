/* What follows an edit of a build, so that only what was meant changes and the result can stand.
 * Lengths here are as a file has them, before body.scale. */
#pragma once

#include "build/build.h"
#include "build/settings.h"

/* When the legs and the hip height disagree, one of them gives way. */
typedef enum yielding { LEGS_YIELD, HEIGHT_YIELDS } yielding;

/* Adjusts a build that cannot stand. False if that is not its problem, as with too many legs. */
bool body_mend(gp_build *build, yielding first);

/* For a build whose given values were changed in place. It rounds them and keeps them in range,
 * and mends the result. Defaults follow from the legs, so any default of the creature's shape that
 * would now differ from `before` is given its old value. */
bool body_finish_edit(gp_build *build, const gp_build *before);

/* The key of one of the group's settings. */
void group_key(const leg_group *group, const char *name, char key[SETTING_KEY_SIZE]);

static inline int group_bone_count(const leg_group *group)
{
    int count = 0;
    while (count < MAX_BONES && !isnan(group->given.bones[count]))
        count++;
    return count;
}

static inline void group_set_length(leg_group *group, double length)
{
    double factor = length / leg_values_length(&group->given);
    for (int i = 0; i < group_bone_count(group); i++)
        group->given.bones[i] *= factor;
}
