#include "scene/edit_creatures.h"

#include "scene/replay.h"
#include "scene/undo.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool switch_build(scene *s, int creature, const char *name, const gp_build *build,
                         char message[SCENE_MESSAGE_SIZE])
{
    const named_build *old = simulation_build(s->sim, creature);
    char *build_text = build_to_text(build), *old_text = build_to_text(old->build);
    command edit = {.kind = COMMAND_BUILD, .creature = creature, .name = name, .text = build_text};
    command inverse = edit;
    inverse.name = old->name;
    inverse.text = old_text;
    bool done = build_text && old_text;
    if (done && (strcmp(build_text, old_text) != 0 || strcmp(name, old->name) != 0))
        done = undo_issue_edit(s, &edit, &inverse, &edit);
    if (!done)
        snprintf(message, SCENE_MESSAGE_SIZE, "out of memory");
    free(build_text);
    free(old_text);
    return done;
}

static bool check_present(const scene *s, int creature, char message[SCENE_MESSAGE_SIZE])
{
    snprintf(message, SCENE_MESSAGE_SIZE, "there is no creature to change; add one first");
    return simulation_has(s->sim, creature);
}

bool scene_set(scene *s, int creature, const char *key, const char *value,
               char message[SCENE_MESSAGE_SIZE])
{
    bool began = undo_begin_edit(s);
    if (!check_present(s, creature, message))
        return undo_end_edit(s, began, false);
    const named_build *old = simulation_build(s->sim, creature);
    gp_build *build = build_with(old->build, key, value, message);
    bool done = build && switch_build(s, creature, old->name, build, message);
    gp_build_destroy(build);
    return undo_end_edit(s, began, done);
}

bool scene_set_build(scene *s, int creature, const char *name, const gp_build *build,
                     char message[SCENE_MESSAGE_SIZE])
{
    if (gp_build_problem(build)) {
        snprintf(message, SCENE_MESSAGE_SIZE, "%s", gp_build_problem(build));
        return false;
    }
    /* The name and the build are copied, since they may be the scene's own, which bringing edits
     * forward can free. */
    char own_name[CREATURE_NAME_SIZE];
    snprintf(own_name, sizeof own_name, "%s", name);
    gp_build *own = gp_build_copy(build);
    bool began = undo_begin_edit(s);
    bool done = check_present(s, creature, message) && own &&
                switch_build(s, creature, own_name, own, message);
    gp_build_destroy(own);
    return undo_end_edit(s, began, done);
}

int scene_add_creatures(scene *s, const char *name, const gp_build *build, gp_vec2 place,
                        int facing, int count, bool wandering)
{
    if (gp_build_problem(build) || !place_in_range(place) || count < 1)
        return -1;
    char own_name[CREATURE_NAME_SIZE];
    snprintf(own_name, sizeof own_name, "%s", name);
    char *build_text = build_to_text(build);
    bool began = undo_begin_edit(s);
    int first = s->sim->creature_count;
    command climb = {.kind = COMMAND_CLIMB, .creature = first, .count = count};
    climb.on = scene_climbing(s, first);
    command add = {.kind = COMMAND_ADD, .count = count, .amount = facing, .place = place};
    add.name = own_name;
    add.text = build_text;
    command removal = {.kind = COMMAND_PRESENCE, .creature = first, .count = count};
    command restoration = removal;
    restoration.on = true;
    bool done = build_text && count <= MAX_CREATURES - first &&
                undo_issue_edit(s, &add, &removal, &restoration);
    if (done && climb.on)
        replay_issue(s, climb);
    if (done && wandering)
        replay_issue(s, (command){.kind = COMMAND_WANDER, .creature = first, .count = count});
    free(build_text);
    return undo_end_edit(s, began, done) ? first : -1;
}

bool scene_remove_creature(scene *s, int creature)
{
    command removal = {.kind = COMMAND_PRESENCE, .creature = creature};
    command restoration = removal;
    restoration.on = true;
    bool began = undo_begin_edit(s);
    bool done =
        simulation_has(s->sim, creature) && undo_issue_edit(s, &removal, &restoration, &removal);
    return undo_end_edit(s, began, done);
}

bool scene_carry(scene *s, int creature, gp_vec2 place)
{
    if (s->carried >= 0 && s->carried != creature)
        scene_end_gesture(s);
    bool began = undo_begin_edit(s);
    if (!point_in_range(place) || !simulation_pose(s->sim, 0, creature, s->env.pose))
        return undo_end_edit(s, began, false);
    command carry = {.kind = COMMAND_CARRY, .creature = creature, .place = place, .on = true};
    command put = {.kind = COMMAND_PUT, .creature = creature, .place = place};
    command put_back = put;
    put_back.place = s->env.pose->position;
    s->carried = creature;
    return undo_issue_edit(s, &carry, &put_back, &put);
}

bool scene_put(scene *s, int creature, gp_vec2 place)
{
    command put = {.kind = COMMAND_PUT, .creature = creature, .place = place}, put_back = put;
    bool began = undo_begin_edit(s);
    bool done = place_in_range(place) && simulation_pose(s->sim, 0, creature, s->env.pose);
    put_back.place = s->env.pose->position;
    return undo_end_edit(s, began, done && undo_issue_edit(s, &put, &put_back, &put));
}

bool scene_restart(scene *s)
{
    bool began = undo_begin_edit(s), done = true;
    for (int i = 0; done && i < s->sim->creature_count; i++) {
        if (!simulation_pose(s->sim, 0, i, s->env.pose))
            continue;
        const sim_creature *c = &s->sim->creatures[i];
        command put = {
            .kind = COMMAND_PUT, .creature = i, .place = c->start, .amount = c->start_facing};
        command put_back = put;
        put_back.place = s->env.pose->position;
        put_back.amount = copysign(1, s->env.pose->facing);
        done = undo_issue_edit(s, &put, &put_back, &put);
    }
    return undo_end_edit(s, began, done);
}

static bool change_pin(scene *s, int creature, int leg, const gp_vec2 *place)
{
    const pin *old = simulation_find_pin(s->sim, creature, leg);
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
    return undo_issue_edit(s, &edit, &inverse, &edit);
}

bool scene_pin(scene *s, int creature, int leg, const gp_vec2 *place)
{
    bool began = undo_begin_edit(s);
    bool done = simulation_has_leg(s->sim, creature, leg) && (!place || point_in_range(*place)) &&
                change_pin(s, creature, leg, place);
    return undo_end_edit(s, began, done);
}

bool scene_unpin_all(scene *s, int creature)
{
    bool began = undo_begin_edit(s);
    bool done = simulation_has(s->sim, creature);
    for (int leg = ROOT; done && leg < MAX_LEGS; leg++)
        done = change_pin(s, creature, leg, NULL);
    return undo_end_edit(s, began, done);
}

bool scene_set_lanes(scene *s, const char *lanes, char message[SCENE_MESSAGE_SIZE])
{
    lane_set wanted;
    const gp_build *build = scene_build(s, scene_focus(s));
    if (!lanes_read(lanes, &wanted, message) ||
        (build && !lanes_check(&wanted, &s->start.lane_creatures, build, message)))
        return false;
    snprintf(message, SCENE_MESSAGE_SIZE, "out of memory");
    return replay_bring_edits_forward(s) &&
           replay_issue(s, (command){.kind = COMMAND_LANES, .text = wanted.text});
}
