#include "app/model/creatures.h"

#include "build/keys.h"
#include "build/values.h"
#include "editor/body_mend.h"
#include "formats/catalog.h"
#include "formats/creature_file.h"
#include "scene/edit_creatures.h"
#include "scene/undo.h"
#include "terrain/find.h"
#include "text/text.h"
#include "world/pose.h"

#include <string.h>

/* ---- Settings ---- */

bool creatures_set(document *d, const char *key, const char *value)
{
    char message[SCENE_MESSAGE_SIZE] = NO_MEMORY;
    scene *s = d->scene;
    if (!d->slider_held)
        scene_begin_gesture(document_edit(d));
    gp_build *build = document_build(d) ? gp_build_copy(document_build(d)) : NULL;
    bool done = build && build_set(build, key, value, message) == GP_OK;
    if (done)
        body_mend(build, word_equal(key, "body.height") ? LEGS_YIELD : HEIGHT_YIELDS);
    done = done && scene_set_build(s, scene_focus(s), document_creature_name(d), build, message);
    gp_build_destroy(build);
    if (!d->slider_held)
        scene_end_gesture(s);
    if (!done && document_build(d))
        toast(TOAST_STATUS, "%s", message);
    return done;
}

void creatures_cycle_method(document *d, int step)
{
    const rig *body = document_rig(d);
    int count = 0, present = -1;
    for (; body && METHOD_NAMES[count]; count++)
        if (word_equal(METHOD_NAMES[count], body->method))
            present = count;
    if (count == 0)
        return;
    const char *next = METHOD_NAMES[(present + step + count) % count];
    if (creatures_set(d, METHOD_KEY, next))
        toast(TOAST_STATUS, "Method: %s", next);
}

/* Destroys the build. */
static bool set_build(scene *s, const char *name, gp_build *build, failure *why)
{
    char message[SCENE_MESSAGE_SIZE] = NO_MEMORY, copy[CREATURE_NAME_SIZE];
    snprintf(copy, sizeof copy, "%s", name); /* the name may be the scene's, which is replaced */
    bool done = build && scene_set_build(s, scene_focus(s), copy, build, message);
    gp_build_destroy(build);
    return done || FAIL(why, NULL, 0, "%s", message);
}

/* Gives each leg's setting of that name the value that `change` returns for its present one.
 * Without `change` the settings are reset. */
static bool change_legs(document *d, const char *name, const char *(*change)(const char *value))
{
    scene *s = document_edit(d);
    scene_begin_gesture(s);
    const gp_build *old = document_build(d);
    gp_build *changed = old ? gp_build_copy(old) : NULL;
    build_entry entry;
    for (int i = 0; changed && build_entry_at(old, i, &entry); i++)
        if (word_equal(entry.setting->section, "legs") && word_equal(entry.setting->name, name))
            gp_build_set(changed, entry.key, change ? change(entry.value) : NULL);
    failure why;
    bool done = old && set_build(s, document_creature_name(d), changed, &why);
    scene_end_gesture(s);
    if (old && !done)
        toast(TOAST_STATUS, "%s", why.text);
    return done;
}

static const char *other_bend(const char *bend)
{
    return word_equal(bend, "knee") ? "ankle" : "knee";
}

void creatures_flip_bend(document *d)
{
    if (!change_legs(d, "bend", other_bend))
        return;
    const rig *body = document_rig(d);
    const char *bend = body->legs[0].bend == GP_BEND_KNEE ? "knee" : "ankle";
    for (int i = 1; i < body->leg_count; i++)
        if (body->legs[i].bend != body->legs[0].bend)
            bend = "flipped for every leg";
    toast(TOAST_STATUS, "Bend: %s", bend);
}

/* ---- Legs ---- */

bool creatures_next_leg(const document *d, leg_switch *leg)
{
    const char *prefix = "leg ";
    const gp_build *build = document_build(d);
    for (build_entry entry; build && build_entry_at(build, leg->next_entry++, &entry);)
        if (word_equal(entry.setting->name, "enabled") && text_starts(entry.heading, prefix)) {
            snprintf(leg->name, sizeof leg->name, "%.*s", SETTING_KEY_SIZE - 1,
                     entry.heading + strlen(prefix));
            memcpy(leg->key, entry.key, sizeof leg->key);
            leg->on = !word_equal(entry.value, "off");
            return true;
        }
    return false;
}

void creatures_flip_leg(document *d, const leg_switch *leg)
{
    if (creatures_set(d, leg->key, leg->on ? "off" : "on"))
        toast(TOAST_STATUS, "Leg %s is %s", leg->name,
              leg->on ? "off; Shift+U switches all on" : "on");
}

void creatures_disable_next_leg(document *d)
{
    for (leg_switch leg = {0}; creatures_next_leg(d, &leg);)
        if (leg.on) {
            creatures_flip_leg(d, &leg);
            return;
        }
    creatures_enable_all_legs(d);
}

void creatures_enable_all_legs(document *d)
{
    if (change_legs(d, "enabled", NULL))
        toast(TOAST_STATUS, "All legs are on");
}

/* ---- Which creature ---- */

bool creatures_replace(document *d, const char *name, gp_build *build, failure *why)
{
    scene *s = document_edit(d);
    const rig *old = document_rig(d);
    if (old) {
        /* Someone who has chosen a method wants to see it on the next creature too. */
        if (!word_equal(old->method, "natural") && word_equal(build_rig(build)->method, "natural"))
            gp_build_set(build, METHOD_KEY, old->method);
        return set_build(s, name, build, why);
    }
    terrain_place nearest;
    bool grounded = terrain_nearest_edge(scene_terrain(s), d->camera.centre, INFINITY, &nearest);
    gp_vec2 place = vec(grounded ? nearest.point.x : d->camera.centre.x, GP_TOP);
    document_frame_creature(d);
    int added = scene_add_creatures(s, name, build, place, 1, 1, true);
    gp_build_destroy(build);
    return added >= 0 || FAIL(why, NULL, 0, "the creature cannot be added here");
}

scene *creatures_scene_on(const document *d, loaded_terrain *terrain, failure *why)
{
    catalog presets;
    catalog_list(CATALOG_CREATURES, &presets);
    const gp_build *focused = document_build(d);
    const char *name = focused ? document_creature_name(d) : presets.entries[0].name;
    gp_build *build = focused ? gp_build_copy(focused) : creature_load(name, why);
    scene_def def = {0};
    scene_def_take_shapes(&def, &terrain->shapes);
    creature_def *creature = build ? scene_def_add_creature(&def, name, build) : NULL;
    if (creature)
        creature->start = terrain->start;

    char message[SCENE_MESSAGE_SIZE] = NO_MEMORY;
    scene *s = creature && scene_def_start_climbing(&def) ? scene_create(&def, message) : NULL;
    if (!s)
        failure_set(why, NULL, 0, "%s", message);
    scene_def_free(&def);
    gp_build_destroy(build);
    return s;
}

void creatures_add_copies(document *d, int count)
{
    scene *s = document_edit(d);
    const gp_pose *pose = document_pose(d);
    if (!pose)
        return;
    int focus = scene_focus(s);
    const rig *body = pose_rig(pose);
    double length = body->bounds.max.x - body->bounds.min.x;
    double behind = -copysign(length + body->leg_length, pose->facing);
    if (scene_add_creatures(s, scene_creature_name(s, focus), scene_build(s, focus),
                            vec(pose->position.x + behind, GP_TOP), behind > 0 ? 1 : -1, count,
                            true) < 0)
        toast(TOAST_FAILURE, "There is no room for %d more creatures", count);
    scene_set_focus(s, focus);
    d->camera.focus_only = false;
    document_frame_creature(d);
}

void creatures_focus_next(document *d)
{
    int count = scene_creature_count(d->scene), focus = scene_focus(d->scene);
    if (scene_present_count(d->scene) < 2) {
        toast(TOAST_STATUS, "There is no other creature; K adds some");
        return;
    }
    scene *s = document_edit(d);
    do
        focus = (focus + 1) % count;
    while (!scene_creature_present(s, focus));
    scene_set_focus(s, focus);
    d->camera.focus_only = true;
    camera_resume(&d->camera);
}

void creatures_restart(document *d)
{
    scene *s = document_edit(d);
    scene_begin_gesture(s);
    if (!scene_shown(s)->one_leg) /* a leg by itself is always posed */
        scene_unpin_all(s, scene_focus(s));
    scene_restart(s);
    scene_end_gesture(s);
    camera_resume(&d->camera);
}
