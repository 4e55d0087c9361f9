#include "app/model/workspace.h"

#include "platform/console.h"
#include "scene/undo.h"

#include <string.h>

static void report_no_recovery(const failure *why)
{
    toast(TOAST_FAILURE, "Unsaved work cannot be kept for recovery: %s", why->text);
}

static void find_offer(workspace *w)
{
    failure why;
    recovery_close(w->finder);
    w->finder = recovery_open(NULL, &why);
    w->has_offer = w->finder && recovery_find(w->finder, &w->offer);
    if (!w->finder)
        report_no_recovery(&why);
}

/* True if it had unsaved work. */
static bool close_document(workspace *w)
{
    if (w->doc)
        document_store_view(w->doc, w->viewport.theme);
    return document_close(w->doc);
}

bool workspace_show(workspace *w, document *d)
{
    if (!d)
        return false;
    if (close_document(w))
        toast(TOAST_STATUS, "The unsaved work is kept: Ctrl+R brings it back");
    w->doc = d;
    d->mouse_held = d->slider_held = false;
    w->play.paused = w->offer_shown = false;
    const theme *saved = theme_find(scene_shown(d->scene)->theme);
    if (saved)
        w->viewport.theme = saved;
    find_offer(w);
    return true;
}

void workspace_close(workspace *w)
{
    export_end(w->exporter.job);
    presets_clear_cache(&w->presets);
    bool unsaved = document_close(w->set_aside);
    if (close_document(w) || unsaved)
        console_say(w->finder ? "your unsaved work will be offered at the next start"
                              : "your unsaved work could not be kept");
    recovery_close(w->finder);
}

/* ---- Recovery ---- */

void workspace_back_up(workspace *w, double now)
{
    failure why;
    if (scene_edit_mark(w->doc->scene) != w->doc->backup_mark)
        document_store_view(w->doc, w->viewport.theme);
    if (!document_back_up(w->doc, now, &why) ||
        (w->set_aside && !document_back_up(w->set_aside, now, &why)))
        report_no_recovery(&why);
}

void workspace_recover(workspace *w)
{
    failure why;
    if (!w->has_offer)
        find_offer(w);
    if (!w->has_offer) {
        toast(TOAST_STATUS, "There is no unsaved work to recover");
        return;
    }
    document *d =
        document_create(recovery_take(w->finder, &why), w->offer.save_path, NULL, w->finder, &why);
    if (!d) {
        toast_failure(&why);
        w->offer_shown = true;
        return;
    }
    w->finder = NULL;
    workspace_show(w, d);
    play_wander_by_default(d->scene);
    toast(TOAST_INFO, "Recovered. Ctrl+S saves it.");
}

void workspace_discard_offer(workspace *w)
{
    recovery_discard(w->finder);
    find_offer(w);
    w->offer_shown = w->has_offer;
}

/* ---- Lessons ---- */

bool lesson_read_title(const char *name, char title[LESSON_TITLE_SIZE], failure *why)
{
    source in = {0};
    scene_def def = {0};
    bool read = catalog_open(CATALOG_LESSONS, name, &in, why) && scene_def_read(&in, &def, why);
    if (read)
        memcpy(title, def.shown.title, LESSON_TITLE_SIZE);
    scene_def_free(&def);
    source_close(&in);
    return read;
}

void lesson_begin(workspace *w, int lesson)
{
    w->doc->lesson = lesson;
    w->play.rate = 0;
    document_set_caption(w->doc, ""); /* the lesson's card takes its place */
    if (scene_shown(w->doc->scene)->one_leg)
        editor_set_tool(w->doc->editor, TOOL_POSE);
}

static bool enter_lesson(workspace *w, int lesson, failure *why)
{
    source in;
    if (!catalog_open(CATALOG_LESSONS, w->lessons.entries[lesson].name, &in, why))
        return false;
    document *d = document_create(scene_read(&in, why), NULL, NULL, NULL, why);
    source_close(&in);
    if (!d)
        return false;
    if (w->doc->lesson == NO_LESSON) {
        editor_finish(w->doc->editor);
        document_close(w->set_aside);
        w->set_aside = w->doc;
        w->doc = NULL;
    }
    workspace_show(w, d);
    lesson_begin(w, lesson);
    return true;
}

void lesson_open(workspace *w, int lesson)
{
    failure why;
    const theme *chosen = w->viewport.theme; /* it outranks the one saved in a scene */
    if (lesson >= 0 && lesson < w->lessons.count) {
        if (!enter_lesson(w, lesson, &why))
            toast_failure(&why);
    } else if (w->doc->lesson != NO_LESSON) {
        if (!workspace_show(w, w->set_aside))
            w->doc->lesson = NO_LESSON;
        w->set_aside = NULL;
    }
    w->viewport.theme = chosen;
}
