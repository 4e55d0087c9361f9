/* Changing the creature that is attended to, and reloading its file when that is saved. */
#include "app/state.h"

#include "formats/creature_file.h"
#include "terrain/find.h"
#include "text/text.h"
#include "world/pose.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static const char METHOD_KEY[] = "step.method";

const gp_build *focus_build(const app *a)
{
    int focus = scene_focus(a->doc->scene);
    return focus < 0 ? NULL : scene_build(a->doc->scene, focus);
}

const rig *focus_rig(const app *a)
{
    const gp_build *build = focus_build(a);
    return build ? build_rig(build) : NULL;
}

static const setting *method_setting(void)
{
    int i = 0;
    while (strcmp(setting_at(i)->name, "method") != 0)
        i++;
    return setting_at(i);
}

const char *const *method_names(void) { return method_setting()->choices; }

/* ---- Settings ---- */

bool creatures_set(app *a, const char *key, const char *value)
{
    char message[SCENE_MESSAGE_SIZE];
    scene *s = a->doc->scene;
    if (!a->tuning.dragging)
        editor_finish(a->doc->editor);
    if (scene_focus(s) < 0)
        return false;
    if (scene_set(s, scene_focus(s), key, value, message))
        return true;
    toast(&a->toasts, TOAST_STATUS, "%s", message);
    return false;
}

void creatures_next_method(app *a, int step)
{
    const rig *l = focus_rig(a);
    const char *const *names = method_names();
    int count = 0, present = -1;
    for (; l && names[count]; count++)
        if (strcmp(names[count], l->method) == 0)
            present = count;
    if (count == 0)
        return;
    const char *next = names[(present + step + count) % count];
    if (creatures_set(a, METHOD_KEY, next))
        toast(&a->toasts, TOAST_STATUS, "Method: %s", next);
}

/* Puts a changed copy of the build in its place, as one step to undo, and destroys the copy. */
static bool replace_build(app *a, const char *name, gp_build *build, failure *why)
{
    char message[SCENE_MESSAGE_SIZE] = "there is not enough memory", kept[CREATURE_NAME_SIZE];
    scene *s = a->doc->scene;
    snprintf(kept, sizeof kept, "%s", name ? name : scene_creature_name(s, scene_focus(s)));
    bool done = build && scene_set_build(s, scene_focus(s), kept, build, message);
    gp_build_destroy(build);
    return done || FAIL(why, NULL, 0, "%s", message);
}

/* Gives each of the legs' settings of that name the value that `choose` returns for it. */
static bool change_legs(app *a, const char *name, const char *(*choose)(const char *value))
{
    editor_finish(a->doc->editor);
    const gp_build *old = focus_build(a);
    if (!old)
        return false;
    gp_build *changed = gp_build_copy(old);
    build_entry entry;
    for (int i = 0; changed && build_entry_at(old, i, &entry); i++)
        if (text_same(entry.setting->section, "legs") && text_same(entry.setting->name, name))
            gp_build_set(changed, entry.key, choose(entry.value));
    failure why;
    if (replace_build(a, NULL, changed, &why))
        return true;
    toast(&a->toasts, TOAST_STATUS, "%s", why.text);
    return false;
}

static const char *other_bend(const char *bend)
{
    return text_same(bend, "knee") ? "ankle" : "knee";
}

void creatures_flip_bend(app *a)
{
    if (!change_legs(a, "bend", other_bend))
        return;
    const rig *l = focus_rig(a);
    bool alike = true;
    for (int i = 1; i < l->leg_count; i++)
        alike &= l->legs[i].bend == l->legs[0].bend;
    toast(&a->toasts, TOAST_STATUS, "Bend: %s",
          !alike                            ? "flipped for every leg"
          : l->legs[0].bend == GP_BEND_KNEE ? "knee"
                                            : "ankle");
}

/* ---- Legs ---- */

static const char LEG_HEADING[] = "leg ";

bool creatures_next_leg(const app *a, leg_switch *leg)
{
    const gp_build *build = focus_build(a);
    for (build_entry entry; build && build_entry_at(build, leg->next_entry++, &entry);)
        if (text_same(entry.setting->name, "enabled") && text_starts(entry.heading, LEG_HEADING)) {
            snprintf(leg->name, sizeof leg->name, "%.*s", SETTING_KEY_SIZE - 1,
                     entry.heading + strlen(LEG_HEADING));
            memcpy(leg->key, entry.key, sizeof leg->key);
            leg->on = !text_same(entry.value, "off");
            return true;
        }
    return false;
}

void creatures_flip_leg(app *a, const leg_switch *leg)
{
    if (creatures_set(a, leg->key, leg->on ? "off" : "on"))
        toast(&a->toasts, TOAST_STATUS, "Leg %s is %s", leg->name,
              leg->on ? "off; Shift+U switches all on" : "on");
}

void creatures_disable_next_leg(app *a)
{
    for (leg_switch leg = {0}; creatures_next_leg(a, &leg);)
        if (leg.on) {
            creatures_flip_leg(a, &leg);
            return;
        }
    creatures_enable_all_legs(a);
}

static const char *usual_value(const char *value)
{
    (void)value;
    return NULL;
}

void creatures_enable_all_legs(app *a)
{
    if (change_legs(a, "enabled", usual_value))
        toast(&a->toasts, TOAST_STATUS, "All legs are on");
}

/* ---- Which creature ---- */

/* Someone who has chosen a method wants to see it on the next creature too. */
static void keep_method(const app *a, gp_build *build)
{
    const rig *old = focus_rig(a);
    const char *usual = method_setting()->usual;
    if (old && !text_same(old->method, usual) && text_same(build_rig(build)->method, usual))
        gp_build_set(build, METHOD_KEY, old->method);
}

static void stop_watching(app *a, const char *name)
{
    for (int i = 0; i < a->watched_count; i++)
        if (strcmp(a->watched[i].creature, name) == 0) {
            memmove(&a->watched[i], &a->watched[i + 1],
                    (size_t)(--a->watched_count - i) * sizeof *a->watched);
            return;
        }
}

bool creatures_switch(app *a, const char *name_or_path, failure *why)
{
    char name[CREATURE_NAME_SIZE];
    creature_name(name_or_path, name, sizeof name);
    source file;
    if (!catalog_open(CATALOG_CREATURES, name_or_path, &file, why))
        return false;
    gp_build *build = creature_read(&file, why);
    if (!file.built_in)
        creatures_watch(a, file.name);
    else
        stop_watching(a, name);
    source_close(&file);
    if (!build)
        return false;

    editor_finish(a->doc->editor);
    tune_forget_file(a);
    toast_clear(&a->toasts, TOAST_MISTAKE);
    toast(&a->toasts, TOAST_STATUS, "%s", name);
    keep_method(a, build);
    if (scene_focus(a->doc->scene) >= 0)
        return replace_build(a, name, build, why);

    gp_vec2 place = a->doc->camera.centre;
    terrain_place nearest;
    if (terrain_nearest_edge(scene_terrain(a->doc->scene), place, INFINITY, &nearest))
        place.x = nearest.point.x;
    place.y = GP_TOP;
    document_frame_creature(a->doc);
    int added = scene_add_creatures(a->doc->scene, name, build, place, 1, 1, true);
    gp_build_destroy(build);
    return added >= 0 || FAIL(why, NULL, 0, "the creature cannot be added here");
}

void creatures_pick(app *a, int place_in_list)
{
    failure why;
    a->help_open = a->menu_open = false;
    if (place_in_list < a->creatures.count &&
        !creatures_switch(a, a->creatures.entries[place_in_list].name, &why))
        toast(&a->toasts, TOAST_FAILURE, "%s", why.text);
}

void creatures_focus_next(app *a)
{
    scene *s = a->doc->scene;
    int count = scene_creature_count(s), focus = scene_focus(s);
    if (scene_present_count(s) < 2) {
        toast(&a->toasts, TOAST_STATUS, "There is no other creature; K adds some");
        return;
    }
    editor_finish(a->doc->editor);
    do
        focus = (focus + 1) % count;
    while (!scene_creature_present(s, focus));
    scene_set_focus(s, focus);
    camera_resume(&a->doc->camera);
}

void creatures_add(app *a, int count)
{
    scene *s = a->doc->scene;
    editor_finish(a->doc->editor);
    int focus = scene_focus(s);
    if (!scene_pose(s, 0, focus, a->pose))
        return;
    const rig *l = pose_rig(a->pose);
    double behind = -copysign(l->bounds.max.x - l->bounds.min.x + l->leg_length, a->pose->facing);
    gp_vec2 place = vec(a->pose->position.x + behind, GP_TOP);
    if (scene_add_creatures(s, scene_creature_name(s, focus), scene_build(s, focus), place,
                            behind > 0 ? 1 : -1, count, true) < 0)
        toast(&a->toasts, TOAST_FAILURE, "There is no room for %d more creatures", count);
    scene_set_focus(s, focus);
    if (count >= LEAST_CROWD) {
        a->timings.shown = true;
        document_frame_creature(a->doc);
    }
}

/* ---- Files ---- */

/* 0 while it is missing, as it is for a moment when some editors save. */
static uint64_t file_stamp(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
#ifdef __APPLE__
    uint64_t nanoseconds = (uint64_t)status.st_mtimensec;
#else
    uint64_t nanoseconds = (uint64_t)status.st_mtim.tv_nsec;
#endif
    return (uint64_t)status.st_mtime * 1000000000 + nanoseconds + (uint64_t)status.st_size +
           ((uint64_t)status.st_ino << 32);
}

const char *creatures_file(const app *a, const char *name)
{
    for (int i = 0; i < a->watched_count; i++)
        if (strcmp(a->watched[i].creature, name) == 0)
            return a->watched[i].path;
    return NULL;
}

void creatures_watch(app *a, const char *path)
{
    char name[CREATURE_NAME_SIZE];
    creature_name(path, name, sizeof name);
    stop_watching(a, name);
    if (a->watched_count == MOST_WATCHED)
        stop_watching(a, a->watched[0].creature);
    watched_file *w = &a->watched[a->watched_count++];
    snprintf(w->path, sizeof w->path, "%s", path);
    snprintf(w->creature, sizeof w->creature, "%s", name);
    w->stamp = file_stamp(path);
}

/* Gives the build to every creature of that name, as one step to undo. */
static bool rebuild(scene *s, const char *name, const gp_build *build,
                    char message[SCENE_MESSAGE_SIZE])
{
    bool fine = true;
    const gp_build *given = NULL;
    scene_begin_gesture(s);
    for (int i = 0; fine && i < scene_creature_count(s); i++)
        /* The rest of a crowd has changed along with its first. */
        if (scene_creature_present(s, i) && scene_build(s, i) != given &&
            strcmp(scene_creature_name(s, i), name) == 0) {
            fine = scene_set_build(s, i, name, build, message);
            given = scene_build(s, i);
        }
    scene_end_gesture(s);
    return fine;
}

static void reload(app *a, const watched_file *w)
{
    failure why;
    char message[SCENE_MESSAGE_SIZE];
    gp_build *build = creature_load(w->path, &why);
    if (!build) {
        toast(&a->toasts, TOAST_MISTAKE, "%s", why.text);
    } else if (!rebuild(a->doc->scene, w->creature, build, message)) {
        toast(&a->toasts, TOAST_MISTAKE, "%s: %s", w->path, message);
    } else {
        tune_forget_file(a);
        toast_clear(&a->toasts, TOAST_MISTAKE);
        toast(&a->toasts, TOAST_STATUS, "Reloaded %s", w->path);
    }
    gp_build_destroy(build);
}

void creatures_reload(app *a)
{
    if (editor_busy(a->doc->editor) || a->tuning.dragging)
        return;
    for (int i = 0; i < a->watched_count; i++) {
        watched_file *w = &a->watched[i];
        uint64_t stamp = file_stamp(w->path);
        if (stamp && stamp != w->stamp) {
            w->stamp = stamp;
            reload(a, w);
        }
    }
}
