#include "app/model/files.h"

#include "export/names.h"
#include "formats/creature_file.h"
#include "platform/browser.h"
#include "platform/clock.h"
#include "scene/edit_creatures.h"
#include "scene/edit_terrain.h"
#include "scene/undo.h"
#include "text/text.h"

/* ---- Opening ---- */

static const double READER_POLL = 0.002; /* seconds */

static void note_import(import_settings *settings, const opening *o)
{
    terrain_options options = import_settings_options(&o->import);
    import_settings_set(settings, o->path, &options, &o->terrain);
}

static bool show_opened(workspace *w, const opening *o, scene *s, bool own_format, failure *why)
{
    if (!workspace_show(w, document_create(s, own_format ? o->path : NULL, o->path, NULL, why),
                        why))
        return false;
    w->doc->save_stamp = o->stamp;
    return true;
}

/* A PNG opens paused at the moment that it shows, and is never saved over. */
static bool open_scene(workspace *w, opening *o, failure *why)
{
    scene *s = o->scene;
    o->scene = NULL;
    if (!show_opened(w, o, s, !o->from_picture, why))
        return false;
    w->play.paused = o->from_picture;
    play_open_at(&w->play, w->doc, o->time, !o->from_picture);
    return true;
}

static bool open_terrain(workspace *w, opening *o, failure *why)
{
    overlay_set overlays = w->doc->overlays;
    scene *s = creatures_scene_on(w->doc, &o->terrain, why);
    if (!show_opened(w, o, s, o->terrain.format == TERRAIN_JSON && text_ends(o->path, ".json"),
                     why))
        return false;
    w->doc->overlays = overlays;
    note_import(&w->doc->import, o);
    play_wander_by_default(s);
    if (o->terrain.notes[0])
        toast(TOAST_INFO, "%s", o->terrain.notes);
    return true;
}

static bool open_kept(workspace *w, opening *o, failure *why)
{
    document *d = document_create(o->scene, o->work.origin.save_path, NULL, o->claim, why);
    o->scene = NULL;
    o->claim = d ? NULL : o->claim;
    if (!workspace_show(w, d, why))
        return false;
    w->reached = o->work;
    w->doc->save_stamp = o->work.origin.stamp;
    path_printf(w->doc->source_name, "%s", o->work.origin.name);
    play_wander_by_default(w->doc->scene);
    workspace_list_kept(w);
    toast_clear(TOAST_STATUS);
    toast(TOAST_INFO, "Recovered %s. Ctrl+S saves it.%s", o->work.origin.name,
          w->kept.count > 0
              ? " There is more: Ctrl+R takes the next, and Ctrl+Shift+R lists it all."
              : "");
    return true;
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

static bool open_ground(document *d, const opening *o, failure *why)
{
    if (o->terrain.notes[0])
        toast(TOAST_INFO, "%s", o->terrain.notes);
    note_import(&d->import, o);
    scene *s = document_edit(d);
    scene_begin_gesture(s);
    bool replaced = scene_replace_terrain(s, &o->terrain.shapes);
    if (replaced)
        stand_on_new_ground(s, &o->terrain, d->pose);
    scene_end_gesture(s);
    camera_resume(&d->camera);
    return replaced || FAIL(why, o->path, 0, NO_MEMORY);
}

/* A file that other layers or columns may mend is no failure yet: it gets a card to pick them on.
 */
static bool offer_choices(workspace *w, const opening *o, failure *why)
{
    note_import(&w->refused, o);
    w->refused_for = o->purpose;
    if (w->refused.shown)
        toast_failure(&o->why);
    return w->refused.shown || FAIL(why, NULL, 0, "%s", o->why.text);
}

bool files_finish_opening(workspace *w, failure *why)
{
    opening *o = w->opening;
    if (!o || thread_running(o->reader))
        return true;
    w->opening = NULL;
    if (w->refused.shown || o->purpose == OPENING_GROUND)
        toast_clear(TOAST_FAILURE);
    w->refused.shown = false;
    bool opened = !o->read                       ? offer_choices(w, o, why)
                  : o->purpose == OPENING_GROUND ? open_ground(w->doc, o, why)
                  : o->purpose == OPENING_KEPT   ? open_kept(w, o, why)
                  : o->kind == SOURCE_SCENE      ? open_scene(w, o, why)
                  : o->kind == SOURCE_CREATURE   ? presets_use(&w->presets, w->doc, o->path, why)
                                                 : open_terrain(w, o, why);
    opening_end(o);
    return opened;
}

bool files_begin_opening(workspace *w, const opening *request, failure *why)
{
    opening_end(w->opening);
    w->opening = opening_begin(request);
    if (!w->opening) {
        recovery_close(request->claim);
        return FAIL(why, request->path, 0, NO_MEMORY);
    }
    double until = clock_seconds() + UNNOTICED_WAIT;
    while (thread_running(w->opening->reader) && clock_seconds() < until)
        clock_sleep(READER_POLL);
    return files_finish_opening(w, why);
}

bool files_open(workspace *w, const char *path, failure *why)
{
    opening request = {.purpose = OPENING_FILE};
    path_printf(request.path, "%s", path);
    return files_begin_opening(w, &request, why);
}

bool files_are_opening(const workspace *w) { return w->opening || w->play.catching_up; }

void files_cancel_opening(workspace *w)
{
    if (w->opening)
        toast(TOAST_STATUS, "Opening cancelled");
    else
        play_seek(&w->play, w->doc, scene_time(w->doc->scene));
    opening_end(w->opening);
    w->opening = NULL;
}

static void open_or_tell(workspace *w, opening request, const char *name)
{
    failure why;
    path_printf(request.path, "%s", name);
    if (!files_begin_opening(w, &request, &why))
        toast_failure(&why);
}

void files_replace_ground(workspace *w, const char *name)
{
    /* The generated terrain is a new one each time. */
    uint64_t seed = (uint64_t)(1000 * clock_seconds());
    open_or_tell(w, (opening){.purpose = OPENING_GROUND, .seed = seed}, name);
}

import_settings *files_import_on_card(workspace *w)
{
    return w->refused.shown ? &w->refused : &w->doc->import;
}

void files_import_again(workspace *w, const import_settings *wanted)
{
    opening_purpose purpose = w->refused.shown ? w->refused_for : OPENING_GROUND;
    open_or_tell(w, (opening){.purpose = purpose, .import = *wanted}, wanted->path);
}

/* ---- Saving ---- */

/* Always true, so that it can end a chain of steps. */
static bool report_saved(const char *path)
{
    toast_clear(TOAST_FAILURE);
    toast(TOAST_INFO, "Saved %s", path);
    return true;
}

bool files_save_scene(workspace *w, const char *path, failure *why)
{
    document_store_view(w->doc, w->viewport.theme);
    return document_save(w->doc, path, why) && report_saved(path);
}

bool files_save_take(workspace *w, const char *path, failure *why)
{
    document_store_view(w->doc, w->viewport.theme);
    return scene_save(path, w->doc->scene, SCENE_TAKE, why) && report_saved(path);
}

bool files_save_creature(workspace *w, const char *path, failure *why)
{
    if (!document_build(w->doc))
        return FAIL(why, NULL, 0, "there is no creature to save");
    buffer text = {0};
    creature_write_short(&text, document_build(w->doc));
    bool saved = file_save_buffer(path, &text, why);
    buffer_free(&text);
    presets_list(&w->presets);
    return saved && presets_use(&w->presets, w->doc, path, why) && report_saved(path);
}

bool files_save_ground(workspace *w, const char *path, failure *why)
{
    shape_list shapes = {0};
    if (terrain_get_all(scene_terrain(w->doc->scene), &shapes) != GP_OK)
        return FAIL(why, path, 0, NO_MEMORY);
    bool saved = terrain_save(path, &shapes, NULL, why);
    shape_list_free(&shapes);
    return saved && report_saved(path);
}

void files_copy_link(workspace *w)
{
    buffer text = {0};
    document_store_view(w->doc, w->viewport.theme);
    scene_write(&text, document_edit(w->doc), SCENE_DOCUMENT);
    if (IN_BROWSER && !text.failed && browser_share(text.data))
        toast(TOAST_INFO, "The link is on the clipboard, and in the address bar");
    else
        toast(TOAST_FAILURE,
              "This scene is too large for a link, which holds %d characters. Save it as a file.",
              LIMIT_LINK_CHARACTERS);
    buffer_free(&text);
}

bool files_export(workspace *w, const char *path, failure *why)
{
    return exporter_begin(&w->exporter, &w->viewport, w->doc, path, why);
}

void files_save(workspace *w)
{
    failure why, spared = {""};
    char fresh[PATH_SIZE];
    bool own = w->doc->save_path[0] && document_may_replace_file(w->doc, &spared);
    if ((!own && !unused_name(fresh, "scene", ".json", &why)) ||
        !files_save_scene(w, own ? w->doc->save_path : fresh, &why))
        toast(TOAST_FAILURE, "%s. Ctrl+Shift+S saves somewhere else.", why.text);
    else if (spared.text[0])
        toast(TOAST_FAILURE, "%s, so it is left as it is. The scene is in a new file.",
              spared.text);
}
