/* Edits of the creatures, each with its inverse. */
#include "scene/inner.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool switch_build(scene *s, int creature, const char *name, const gp_build *build,
                         char message[SCENE_MESSAGE_SIZE])
{
    const breed *old = cast_breed(s->cast, creature);
    char *recipe = recipe_of(build), *old_recipe = recipe_of(old->build);
    command edit = {.kind = COMMAND_BUILD, .creature = creature, .name = name, .text = recipe};
    command inverse = edit;
    inverse.name = old->name;
    inverse.text = old_recipe;
    bool done = recipe && old_recipe;
    if (done && (strcmp(recipe, old_recipe) != 0 || strcmp(name, old->name) != 0))
        done = scene_edit(s, &edit, &inverse, &edit);
    if (!done)
        snprintf(message, SCENE_MESSAGE_SIZE, "out of memory");
    free(recipe);
    free(old_recipe);
    return done;
}

static bool check_present(const scene *s, int creature, char message[SCENE_MESSAGE_SIZE])
{
    snprintf(message, SCENE_MESSAGE_SIZE, "there is no creature to change; add one first");
    return cast_has(s->cast, creature);
}

bool scene_set(scene *s, int creature, const char *key, const char *value,
               char message[SCENE_MESSAGE_SIZE])
{
    bool began = compound_begin(s);
    if (!check_present(s, creature, message))
        return compound_end(s, began, false);
    const breed *old = cast_breed(s->cast, creature);
    gp_build *build = build_with(old->build, key, value, message);
    bool done = build && switch_build(s, creature, old->name, build, message);
    gp_build_destroy(build);
    return compound_end(s, began, done);
}

bool scene_set_build(scene *s, int creature, const char *name, const gp_build *build,
                     char message[SCENE_MESSAGE_SIZE])
{
    if (gp_build_problem(build)) {
        snprintf(message, SCENE_MESSAGE_SIZE, "%s", gp_build_problem(build));
        return false;
    }
    /* Either may be the scene's own, which bringing edits forward would free. */
    char own_name[CREATURE_NAME_SIZE];
    snprintf(own_name, sizeof own_name, "%s", name);
    gp_build *own = gp_build_copy(build);
    bool began = compound_begin(s);
    bool done = check_present(s, creature, message) && own &&
                switch_build(s, creature, own_name, own, message);
    gp_build_destroy(own);
    return compound_end(s, began, done);
}

int scene_add_creatures(scene *s, const char *name, const gp_build *build, gp_vec2 place,
                        int facing, int count, bool wandering)
{
    if (gp_build_problem(build) || !place_in_range(place) || count < 1)
        return -1;
    char own_name[CREATURE_NAME_SIZE];
    snprintf(own_name, sizeof own_name, "%s", name);
    char *recipe = recipe_of(build);
    bool began = compound_begin(s);
    int first = s->cast->member_count;
    command add = {.kind = COMMAND_ADD, .count = count, .amount = facing, .place = place};
    add.name = own_name;
    add.text = recipe;
    command leave = {.kind = COMMAND_PRESENCE, .creature = first, .count = count};
    command come_back = leave;
    come_back.on = true;
    bool done = recipe && count <= MAX_CREATURES - first && scene_edit(s, &add, &leave, &come_back);
    if (done && wandering)
        scene_issue(s, (command){.kind = COMMAND_WANDER, .creature = first, .count = count});
    free(recipe);
    return compound_end(s, began, done) ? first : -1;
}

bool scene_remove_creature(scene *s, int creature)
{
    command leave = {.kind = COMMAND_PRESENCE, .creature = creature};
    command come_back = leave;
    come_back.on = true;
    bool began = compound_begin(s);
    bool done = cast_has(s->cast, creature) && scene_edit(s, &leave, &come_back, &leave);
    return compound_end(s, began, done);
}

bool scene_carry(scene *s, int creature, gp_vec2 place)
{
    if (s->carried >= 0 && s->carried != creature)
        scene_end_gesture(s);
    bool began = compound_begin(s);
    if (!point_in_range(place) || !cast_pose(s->cast, 0, creature, s->venue.pose))
        return compound_end(s, began, false);
    command carry = {.kind = COMMAND_CARRY, .creature = creature, .place = place, .on = true};
    command put = {.kind = COMMAND_PUT, .creature = creature, .place = place};
    command put_back = put;
    put_back.place = s->venue.pose->position;
    s->carried = creature;
    return scene_edit(s, &carry, &put_back, &put);
}

bool scene_drop(scene *s, int creature)
{
    bool held = creature >= 0 && s->carried == creature;
    if (held)
        scene_end_gesture(s);
    return held;
}

bool scene_put(scene *s, int creature, gp_vec2 place)
{
    command put = {.kind = COMMAND_PUT, .creature = creature, .place = place}, put_back = put;
    bool began = compound_begin(s);
    bool done = place_in_range(place) && cast_pose(s->cast, 0, creature, s->venue.pose);
    put_back.place = s->venue.pose->position;
    return compound_end(s, began, done && scene_edit(s, &put, &put_back, &put));
}

static bool has_leg(const scene *s, int creature, int leg)
{
    return cast_has(s->cast, creature) && leg >= ROOT &&
           leg < build_rig(cast_breed(s->cast, creature)->build)->leg_count;
}

bool scene_pinned(const scene *s, int creature, int leg, gp_vec2 *place)
{
    const pin *found = has_leg(s, creature, leg) ? cast_find_pin(s->cast, creature, leg) : NULL;
    if (found && place)
        *place = found->place;
    return found != NULL;
}

static bool change_pin(scene *s, int creature, int leg, const gp_vec2 *place)
{
    const pin *old = cast_find_pin(s->cast, creature, leg);
    if (!old && !place)
        return true;
    command edit = {.kind = COMMAND_PIN, .creature = creature, .leg = leg}, inverse = edit;
    if (place) {
        edit.on = true;
        edit.place = *place;
    }
    if (old) {
        inverse.on = true;
        inverse.place = old->place;
    }
    return scene_edit(s, &edit, &inverse, &edit);
}

bool scene_pin(scene *s, int creature, int leg, const gp_vec2 *place)
{
    bool began = compound_begin(s);
    bool done = has_leg(s, creature, leg) && (!place || point_in_range(*place)) &&
                change_pin(s, creature, leg, place);
    return compound_end(s, began, done);
}

bool scene_unpin_all(scene *s, int creature)
{
    bool began = compound_begin(s);
    bool done = cast_has(s->cast, creature);
    for (int leg = ROOT; done && leg < MAX_LEGS; leg++)
        done = change_pin(s, creature, leg, NULL);
    return compound_end(s, began, done);
}

bool scene_set_lanes(scene *s, const char *lanes, char message[SCENE_MESSAGE_SIZE])
{
    lane_set wanted;
    const gp_build *build = scene_build(s, scene_focus(s));
    if (!lanes_read(lanes, &wanted, message) || (build && !lanes_suit(&wanted, build, message)))
        return false;
    snprintf(message, SCENE_MESSAGE_SIZE, "out of memory");
    return bring_edits_forward(s) &&
           scene_issue(s, (command){.kind = COMMAND_LANES, .text = wanted.text});
}
