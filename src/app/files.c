/* Opening, saving and recovering. */
#include "app/state.h"

#include "export/names.h"
#include "formats/creature_file.h"
#include "platform/folder.h"
#include "terrain/terrain.h"

#include <stdlib.h>
#include <string.h>

static const char NO_MEMORY[] = "there is not enough memory";

/* ---- Opening ---- */

void files_adopt(app *a, document *d)
{
    a->tuning.dragging = a->mouse.editing = false;
    if (a->doc)
        document_note_view(a->doc, a->theme);
    if (document_close(a->doc))
        toast(&a->toasts, TOAST_STATUS, "The unsaved work is kept: Ctrl+R brings it back");
    a->doc = d;
    a->play.paused = a->offer_shown = false;
    const theme *saved = theme_find(scene_shown(d->scene)->theme);
    a->theme = saved ? saved : a->theme;
    files_find_recovery(a);
}

static bool open_scene(app *a, const source *in, failure *why)
{
    scene *s = scene_read(in, why);
    if (!s)
        return false;
    bool figure = in->from_picture;
    document *d = document_create(s, figure ? NULL : in->name, in->name);
    if (!d)
        return FAIL(why, in->name, 0, NO_MEMORY);
    files_adopt(a, d);
    a->play.paused = figure;
    if (!figure)
        play_begin(a);
    return true;
}

scene *files_scene_on(app *a, loaded_terrain *terrain, failure *why)
{
    const scene *old = a->doc->scene;
    const char *name =
        focus_build(a) ? scene_creature_name(old, scene_focus(old)) : a->creatures.entries[0].name;
    gp_build *build = focus_build(a) ? gp_build_copy(focus_build(a)) : creature_load(name, why);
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

static bool open_terrain(app *a, const source *in, failure *why)
{
    loaded_terrain terrain;
    scene *s = terrain_parse(in, NULL, &terrain, why) ? files_scene_on(a, &terrain, why) : NULL;
    if (!s)
        return false;
    document *d = document_create(s, terrain.format == TERRAIN_JSON ? in->name : NULL, in->name);
    if (!d)
        return FAIL(why, in->name, 0, NO_MEMORY);
    d->overlays = a->doc->overlays;
    files_adopt(a, d);
    play_begin(a);
    if (terrain.notes[0])
        toast(&a->toasts, TOAST_NEWS, "%s", terrain.notes);
    return true;
}

bool files_open(app *a, const char *path, failure *why)
{
    source in;
    if (!source_open(&in, path, why))
        return false;
    source_kind kind = source_kind_of(&in);
    bool opened = kind == SOURCE_SCENE      ? open_scene(a, &in, why)
                  : kind == SOURCE_CREATURE ? creatures_switch(a, path, why)
                                            : open_terrain(a, &in, why);
    source_close(&in);
    return opened;
}

/* The creature attended to goes to the start, and the rest to the new ground above or below. */
static void stand_on_new_ground(app *a, const loaded_terrain *terrain)
{
    scene *s = a->doc->scene;
    gp_box bounds = shape_list_bounds(&terrain->shapes);
    for (int i = 0; i < scene_creature_count(s); i++)
        if (i == scene_focus(s))
            scene_put(s, i, terrain->start);
        else if (scene_pose(s, 0, i, a->pose))
            scene_put(s, i, vec(clamp(a->pose->position.x, bounds.min.x, bounds.max.x), GP_TOP));
}

void files_use_terrain(app *a, const char *name)
{
    failure why;
    loaded_terrain terrain;
    if (!terrain_load(name, &(terrain_options){.seed = SDL_GetTicks()}, &terrain, &why)) {
        toast(&a->toasts, TOAST_FAILURE, "%s", why.text);
        return;
    }
    scene *s = a->doc->scene;
    editor_finish(a->doc->editor);
    scene_begin_gesture(s);
    if (scene_replace_terrain(s, &terrain.shapes))
        stand_on_new_ground(a, &terrain);
    else
        toast(&a->toasts, TOAST_FAILURE, "%s: %s", name, NO_MEMORY);
    scene_end_gesture(s);
    shape_list_free(&terrain.shapes);
    camera_resume(&a->doc->camera);
}

/* ---- Saving ---- */

static bool announce(app *a, bool saved, const char *path)
{
    if (saved) {
        toast_clear(&a->toasts, TOAST_FAILURE);
        toast(&a->toasts, TOAST_NEWS, "Saved %s", path);
    }
    return saved;
}

static bool save_scene(app *a, const char *path, failure *why)
{
    document_note_view(a->doc, a->theme);
    return announce(a, document_save(a->doc, path, why), path);
}

static bool save_take(app *a, const char *path, failure *why)
{
    document_note_view(a->doc, a->theme);
    return announce(a, scene_save(path, a->doc->scene, SCENE_TAKE, why), path);
}

static bool save_creature(app *a, const char *path, failure *why)
{
    char name[CREATURE_NAME_SIZE];
    creature_name(path, name, sizeof name);
    if (!focus_build(a))
        return FAIL(why, NULL, 0, "there is no creature to save");
    buffer text = {0};
    creature_write(&text, focus_build(a), name);
    bool saved = file_save_buffer(path, &text, why);
    buffer_free(&text);
    catalog_list(CATALOG_CREATURES, &a->creatures);
    /* From now on it goes by its file's name, and follows edits of the file. */
    return announce(a, saved && creatures_switch(a, path, why), path);
}

static bool save_ground(app *a, const char *path, failure *why)
{
    shape_list shapes = {0};
    if (terrain_get_all(scene_terrain(a->doc->scene), &shapes) != GP_OK)
        return FAIL(why, path, 0, NO_MEMORY);
    bool saved = terrain_save(path, &shapes, NULL, why);
    shape_list_free(&shapes);
    return announce(a, saved, path);
}

void files_save(app *a)
{
    failure why;
    char fresh[PATH_SIZE];
    const char *path = a->doc->save_path[0] ? a->doc->save_path : fresh;
    if ((path == fresh && !unused_name(fresh, "scene", ".json", &why)) ||
        !save_scene(a, path, &why))
        toast(&a->toasts, TOAST_FAILURE, "%s. Ctrl+Shift+S saves somewhere else.", why.text);
}

/* ---- Asking which file ---- */

static const char *const SCENES[] = {".json", NULL}, *const CREATURES[] = {".ini", NULL};
static const char *const GROUNDS[] = {".svg", ".csv", ".json", NULL};
static const char *const READABLE[] = {".json", ".ini", ".png", ".svg", ".tmx", ".tmj",
                                       ".gpx",  ".csv", ".tsv", ".txt", NULL};

typedef struct question {
    action action;
    file_handler *handler;
    const char *name; /* to suggest */
    chooser_request request;
} question;

static const question QUESTIONS[] = {
    {ACTION_OPEN,
     files_open,
     "",
     {"Open", false, READABLE,
      "A scene, a creature, a PNG that gaitpad saved, or ground from SVG, Tiled, GPX or CSV."}},
    {ACTION_SAVE_AS, save_scene, "scene.json", {"Save the scene", true, SCENES, NULL}},
    {ACTION_SAVE_TAKE,
     save_take,
     "take.json",
     {"Save the take", true, SCENES,
      "A take holds every key and edit so far, so `gaitpad record` can render it again."}},
    {ACTION_SAVE_CREATURE,
     save_creature,
     "creature.ini",
     {"Save the creature", true, CREATURES, "Those in gaitpad's own folder join the list."}},
    {ACTION_SAVE_GROUND,
     save_ground,
     "ground.svg",
     {"Export the ground", true, GROUNDS, "End the name with .svg, .csv or .json."}},
};

static void suggest_creature_path(const app *a, char path[PATH_SIZE])
{
    char folder[PATH_SIZE];
    const char *name = scene_creature_name(a->doc->scene, scene_focus(a->doc->scene));
    const char *own = creatures_file(a, name);
    if (own)
        snprintf(path, PATH_SIZE, "%s", own);
    else if (folder_for_data(folder, "creatures") && folder_make_all(folder, NULL))
        snprintf(path, PATH_SIZE, "%.*s/my-%.*s.ini", PATH_SIZE / 2, folder, CREATURE_NAME_SIZE,
                 name);
}

void files_ask(app *a, action which)
{
    const question *q = QUESTIONS;
    while (q->action != which)
        q++;
    editor_finish(a->doc->editor);
    char path[PATH_SIZE];
    bool resaving = which == ACTION_SAVE_AS && a->doc->save_path[0];
    snprintf(path, sizeof path, "%s", resaving ? a->doc->save_path : q->name);
    if (which == ACTION_SAVE_CREATURE && focus_build(a))
        suggest_creature_path(a, path);
    a->on_chosen = q->handler;
    chooser_open(&a->chooser, &a->ui, q->request, path);
}

/* ---- Recovering ---- */

void files_find_recovery(app *a)
{
    failure why;
    recovery_close(a->finder);
    a->finder = recovery_open(NULL, &why);
    a->has_offer = a->finder && recovery_find(a->finder, &a->offer);
    if (!a->finder)
        toast(&a->toasts, TOAST_FAILURE, "Unsaved work cannot be kept for recovery: %s", why.text);
}

void files_recover(app *a)
{
    failure why;
    if (!a->has_offer)
        files_find_recovery(a);
    if (!a->has_offer) {
        toast(&a->toasts, TOAST_STATUS, "There is no unsaved work to recover");
        return;
    }
    document *d = document_recover(a->finder, a->offer.save_path, &why);
    if (!d) {
        toast(&a->toasts, TOAST_FAILURE, "%s", why.text);
        a->offer_shown = true;
        return;
    }
    a->finder = NULL;
    files_adopt(a, d);
    play_begin(a);
    toast(&a->toasts, TOAST_NEWS, "Recovered. Ctrl+S saves it.");
}

void files_discard_recovery(app *a)
{
    recovery_discard(a->finder);
    files_find_recovery(a);
    a->offer_shown = a->has_offer;
}
