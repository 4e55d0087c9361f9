#include "app/model/document.h"

#include "formats/replaceable.h"
#include "scene/undo.h"

#include <stdlib.h>

/* A picture frames its creature closely. The window leaves space around it to draw in, or to
 * drag the creature's handles into. */
static const double SANDBOX_ZOOM = 1.7, RESHAPING_ZOOM = 1.2;
static const double BACKUP_INTERVAL = 0.5; /* seconds: the most work that a crash can lose */
static const double RETRY_INTERVAL = 5;    /* seconds, after a backup has failed */

double document_default_zoom(const document *d)
{
    const scene *s = d->scene;
    const presentation *shown = scene_shown(s);
    if (shown->one_leg || shown->title[0] || scene_lane_count(s) > 1)
        return 1;
    return editor_tool(d->editor) == TOOL_BODY ? RESHAPING_ZOOM : SANDBOX_ZOOM;
}

void document_restore_camera(document *d)
{
    const presentation *shown = scene_shown(d->scene);
    d->camera = (camera){.centre = shown->view_centre,
                         .width = shown->view_width,
                         .following = shown->view_width <= 0 || shown->view_follows,
                         .zoom = shown->view_width > 0 ? 0 : document_default_zoom(d),
                         .focus_only = shown->view_width > 0,
                         .strength = 1};
}

document *document_create(scene *s, const char *save_path, const char *source_path, recovery *found,
                          failure *why)
{
    if (!s)
        return NULL;
    document *d = malloc(sizeof *d);
    gp_pose *pose = gp_pose_create();
    recovery *keeper = found ? found : recovery_open(NULL);
    editor *e = d && pose && keeper ? editor_create(s) : NULL;
    if (!e) {
        if (!found)
            recovery_close(keeper);
        free(d);
        gp_pose_destroy(pose);
        scene_destroy(s);
        failure_set(why, source_path, 0, NO_MEMORY);
        return NULL;
    }
    const presentation *shown = scene_shown(s);
    *d = (document){.scene = s, .editor = e, .pose = pose, .lesson = NO_LESSON};
    document_restore_camera(d);
    char unknown[OVERLAY_TEXT_SIZE];
    if (!overlays_read(shown->overlays, &d->overlays, unknown))
        d->overlays = 0;

    path_printf(d->save_path, "%s", save_path ? save_path : "");
    path_printf(d->source_name, "%s", source_path ? file_base_name(source_path) : "");
    d->saved_mark = d->backup_mark = scene_edit_mark(s);
    d->opened_terrain = scene_terrain_revision(s);
    d->recovery = keeper;
    d->recovered = found != NULL;
    return d;
}

bool document_unsaved(const document *d)
{
    /* A lesson invites changes to its settings, so only drawing on it counts as unsaved work. */
    if (d->lesson != NO_LESSON && !d->save_path[0])
        return scene_terrain_revision(d->scene) != d->opened_terrain;
    return d->recovered || scene_edit_mark(d->scene) != d->saved_mark;
}

static void update_recovery(document *d)
{
    d->loss_warned &= d->backup_mark == scene_edit_mark(d->scene);
    d->backup_mark = scene_edit_mark(d->scene);
    work_origin origin = {.stamp = d->save_stamp};
    path_printf(origin.save_path, "%s", d->save_path);
    snprintf(origin.name, sizeof origin.name, "%.*s", WORK_NAME_SIZE - 1, document_name(d));
    if (document_unsaved(d))
        recovery_keep(d->recovery, d->scene, &origin);
    else
        recovery_clear(d->recovery);
}

bool document_back_up(document *d, double now, failure *why)
{
    if (recovery_busy(d->recovery))
        return true;
    bool was_failing = d->backup_failing, edited = scene_edit_mark(d->scene) != d->backup_mark;
    d->backup_failing = !recovery_check(d->recovery, why);
    if (edited ? now >= d->next_backup
               : d->backup_failing && now >= d->next_backup + RETRY_INTERVAL) {
        update_recovery(d);
        d->next_backup = now + BACKUP_INTERVAL;
    }
    return was_failing || !d->backup_failing;
}

/* Work that is kept already is not written again, so it holds its place in the list. */
bool document_keep(document *d, failure *why)
{
    editor_finish(d->editor);
    if (scene_edit_mark(d->scene) != d->backup_mark || !recovery_check(d->recovery, NULL))
        update_recovery(d);
    return recovery_check(d->recovery, why);
}

void document_close(document *d)
{
    if (!d)
        return;
    if (d->before_new)
        d->before_new->after_new = NULL;
    if (d->after_new)
        d->after_new->before_new = NULL;
    document_close(d->before_new);
    document_close(d->after_new);
    recovery_close(d->recovery);
    editor_destroy(d->editor);
    scene_destroy(d->scene);
    gp_pose_destroy(d->pose);
    free(d);
}

const char *document_name(const document *d)
{
    if (d->save_path[0])
        return file_base_name(d->save_path);
    if (d->lesson != NO_LESSON)
        return scene_shown(d->scene)->title;
    return d->source_name[0] ? d->source_name : "Untitled";
}

const gp_build *document_build(const document *d)
{
    return scene_build(d->scene, scene_focus(d->scene));
}

const char *document_creature_name(const document *d)
{
    return document_build(d) ? scene_creature_name(d->scene, scene_focus(d->scene)) : NULL;
}

const rig *document_rig(const document *d)
{
    return document_build(d) ? build_rig(document_build(d)) : NULL;
}

const gp_pose *document_pose(const document *d)
{
    return scene_pose(d->scene, 0, scene_focus(d->scene), d->pose) ? d->pose : NULL;
}

scene *document_edit(document *d)
{
    editor_finish(d->editor);
    return d->scene;
}

void document_hold_slider(document *d)
{
    if (!d->slider_held)
        scene_begin_gesture(document_edit(d));
    d->slider_held = true;
}

void document_release_slider(document *d)
{
    if (d->slider_held)
        scene_end_gesture(d->scene);
    d->slider_held = false;
}

void document_frame_creature(document *d)
{
    camera_resume(&d->camera);
    d->camera.zoom = document_default_zoom(d);
}

void document_store_view(document *d, const theme *t)
{
    presentation shown = *scene_shown(d->scene);
    /* A camera that the user has not moved is not stored, so a picture will frame itself. */
    bool automatic = d->camera.following && d->camera.zoom == document_default_zoom(d);
    /* A number that is not finite would make the whole file unreadable. */
    automatic |= !vec_finite(d->camera.centre) || !isfinite(d->camera.width);
    shown.view_centre = automatic ? vec(0, 0) : d->camera.centre;
    shown.view_width = automatic ? 0 : d->camera.width;
    shown.view_follows = !automatic && d->camera.following;
    overlays_write(d->overlays, shown.overlays);
    snprintf(shown.theme, sizeof shown.theme, "%s", t->name);
    scene_show(d->scene, &shown);
}

bool document_may_replace_file(const document *d, failure *why)
{
    if (!file_exists(d->save_path))
        return true;
    if (file_stamp(d->save_path) != d->save_stamp)
        return FAIL(why, NULL, 0, "%s has changed since it was opened", document_name(d));
    return d->saved_here || file_is_replaceable(d->save_path, why);
}

bool document_save(document *d, const char *path, failure *why)
{
    if (!scene_save(path, document_edit(d), SCENE_DOCUMENT, why))
        return false;
    if (path != d->save_path)
        snprintf(d->save_path, sizeof d->save_path, "%s", path);
    d->saved_mark = scene_edit_mark(d->scene);
    d->save_stamp = file_stamp(path);
    d->saved_here = true;
    d->recovered = false;
    update_recovery(d);
    return true;
}
