#include "app/model/files.h"

#include "export/names.h"
#include "formats/creature_file.h"
#include "formats/source_kind.h"
#include "platform/clock.h"
#include "platform/file.h"
#include "scene/describe.h"
#include "scene/edit_creatures.h"
#include "scene/edit_terrain.h"
#include "scene/undo.h"
#include "terrain/terrain.h"

static const char NO_MEMORY[] = "there is not enough memory";

/* ---- Opening ---- */

/* A PNG opens paused at the moment that it shows, and is never saved over. */
static bool open_scene(workspace *w, const source *in, failure *why)
{
    scene *s = scene_read(in, why);
    document *d = s ? document_create(s, in->from_picture ? NULL : in->name, in->name, why) : NULL;
    if (!d)
        return false;
    workspace_show(w, d);
    w->play.paused = in->from_picture;
    if (!in->from_picture)
        play_wander_by_default(s);
    return true;
}

scene *files_scene_on(const document *d, loaded_terrain *terrain, failure *why)
{
    catalog all;
    catalog_list(CATALOG_CREATURES, &all);
    const gp_build *focused = document_build(d);
    const char *name =
        focused ? scene_creature_name(d->scene, scene_focus(d->scene)) : all.entries[0].name;
    gp_build *build = focused ? gp_build_copy(focused) : creature_load(name, why);
    scene_def def = {0};
    scene_def_take_shapes(&def, &terrain->shapes);
    creature_def *creature = build ? scene_def_add_creature(&def, name, build) : NULL;

    char message[SCENE_MESSAGE_SIZE] = "";
    scene *s = NULL;
    if (creature) {
        creature->start = terrain->start;
        s = scene_create(&def, message);
    }
    if (!s)
        failure_set(why, NULL, 0, "%s", message[0] ? message : NO_MEMORY);
    scene_def_free(&def);
    gp_build_destroy(build);
    return s;
}

static bool open_terrain(workspace *w, const source *in, failure *why)
{
    loaded_terrain terrain;
    scene *s =
        terrain_parse(in, NULL, &terrain, why) ? files_scene_on(w->doc, &terrain, why) : NULL;
    if (!s)
        return false;
    document *d =
        document_create(s, terrain.format == TERRAIN_JSON ? in->name : NULL, in->name, why);
    if (!d)
        return false;
    d->overlays = w->doc->overlays;
    workspace_show(w, d);
    play_wander_by_default(s);
    if (terrain.notes[0])
        toast(&w->toasts, TOAST_INFO, "%s", terrain.notes);
    return true;
}

bool files_open(workspace *w, presets *p, const char *path, failure *why)
{
    source in;
    if (!source_open(&in, path, why))
        return false;
    source_kind kind = source_kind_of(&in);
    bool opened = kind == SOURCE_SCENE      ? open_scene(w, &in, why)
                  : kind == SOURCE_CREATURE ? presets_use(p, w->doc, path, &w->toasts, why)
                                            : open_terrain(w, &in, why);
    source_close(&in);
    return opened;
}

/* The focused creature goes to the start, and the rest to the new ground above or below them. */
static void stand_on_new_ground(scene *s, const loaded_terrain *terrain, gp_pose *pose)
{
    gp_box bounds = shape_list_bounds(&terrain->shapes);
    for (int i = 0; i < scene_creature_count(s); i++)
        if (i == scene_focus(s))
            scene_put(s, i, terrain->start);
        else if (scene_pose(s, 0, i, pose))
            scene_put(s, i, vec(clamp(pose->position.x, bounds.min.x, bounds.max.x), GP_TOP));
}

void files_use_terrain(document *d, const char *name, toasts *t)
{
    failure why;
    loaded_terrain terrain;
    /* The generated terrain is a new one each time. */
    terrain_options options = {.seed = (uint64_t)(1000 * clock_seconds())};
    if (!terrain_load(name, &options, &terrain, &why)) {
        toast_failure(t, &why);
        return;
    }
    scene *s = document_edit(d);
    scene_begin_gesture(s);
    if (scene_replace_terrain(s, &terrain.shapes))
        stand_on_new_ground(s, &terrain, d->pose);
    else
        toast(t, TOAST_FAILURE, "%s: %s", name, NO_MEMORY);
    scene_end_gesture(s);
    shape_list_free(&terrain.shapes);
    camera_resume(&d->camera);
}

/* ---- Saving ---- */

/* Always true, so that it can end a chain of steps. */
static bool report_saved(toasts *t, const char *path)
{
    toast_clear(t, TOAST_FAILURE);
    toast(t, TOAST_INFO, "Saved %s", path);
    return true;
}

bool files_save_scene(workspace *w, const char *path, failure *why)
{
    document_store_view(w->doc, w->viewport.theme);
    return document_save(w->doc, path, why) && report_saved(&w->toasts, path);
}

bool files_save_take(workspace *w, const char *path, failure *why)
{
    document_store_view(w->doc, w->viewport.theme);
    return scene_save(path, w->doc->scene, SCENE_TAKE, why) && report_saved(&w->toasts, path);
}

bool files_save_creature(workspace *w, presets *p, const char *path, failure *why)
{
    char name[CREATURE_NAME_SIZE];
    creature_name(path, name, sizeof name);
    if (!document_build(w->doc))
        return FAIL(why, NULL, 0, "there is no creature to save");
    buffer text = {0};
    creature_write(&text, document_build(w->doc), name);
    bool saved = file_save_buffer(path, &text, why);
    buffer_free(&text);
    catalog_list(CATALOG_CREATURES, &p->list);
    return saved && presets_use(p, w->doc, path, &w->toasts, why) && report_saved(&w->toasts, path);
}

bool files_save_ground(workspace *w, const char *path, failure *why)
{
    shape_list shapes = {0};
    if (terrain_get_all(scene_terrain(w->doc->scene), &shapes) != GP_OK)
        return FAIL(why, path, 0, NO_MEMORY);
    bool saved = terrain_save(path, &shapes, NULL, why);
    shape_list_free(&shapes);
    return saved && report_saved(&w->toasts, path);
}

void files_save(workspace *w)
{
    failure why;
    char fresh[PATH_SIZE];
    const char *path = w->doc->save_path[0] ? w->doc->save_path : fresh;
    if ((path == fresh && !unused_name(fresh, "scene", ".json", &why)) ||
        !files_save_scene(w, path, &why))
        toast(&w->toasts, TOAST_FAILURE, "%s. Ctrl+Shift+S saves somewhere else.", why.text);
}
