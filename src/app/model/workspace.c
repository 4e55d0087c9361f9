#include "app/model/workspace.h"

#include "platform/console.h"
#include "scene/undo.h"

#include <stdlib.h>
#include <string.h>

/* ---- Changing the document ---- */

static bool keep(const workspace *w, document *d, failure *why)
{
    if (d && d == w->doc)
        document_store_view(d, w->viewport.theme);
    return !d || document_keep(d, why);
}

static bool may_close(const workspace *w, document *d, failure *why)
{
    failure cause;
    if (keep(w, d, &cause) || d->loss_warned)
        return true;
    d->loss_warned = true;
    return FAIL(why, NULL, 0,
                "The unsaved work on %s cannot be kept. Save it somewhere else, or do this again "
                "to lose it. (%s)",
                document_name(d), cause.text);
}

static void close_document(document *d)
{
    if (d && document_unsaved(d) && recovery_check(d->recovery, NULL))
        toast(TOAST_STATUS, "The unsaved work is kept: Ctrl+R brings it back");
    document_close(d);
}

static void switch_to(workspace *w, document *d)
{
    close_document(w->doc);
    w->doc = d;
    d->mouse_held = d->slider_held = false;
    w->play.paused = w->play.catching_up = w->offer_shown = w->refused.shown = false;
    w->reached.folder[0] = '\0';
    if (w->opening && w->opening->purpose == OPENING_GROUND) { /* it was for the other document */
        opening_end(w->opening);
        w->opening = NULL;
    }
    const theme *saved = theme_find(scene_shown(d->scene)->theme);
    if (saved)
        w->viewport.theme = saved;
}

bool workspace_may_leave(workspace *w, failure *why)
{
    if (!may_close(w, w->doc, why))
        return false;
    if (may_close(w, w->set_aside, why))
        return true;
    lesson_open(w, NO_LESSON);
    return false;
}

bool workspace_show(workspace *w, document *d, failure *why)
{
    if (!d || !workspace_may_leave(w, why)) {
        document_close(d);
        return false;
    }
    close_document(w->set_aside);
    w->set_aside = NULL;
    switch_to(w, d);
    return true;
}

bool workspace_close(workspace *w, failure *why)
{
    export_end(w->exporter.job);
    thumbnail_end(&w->thumbnail);
    opening_end(w->opening);
    presets_clear_cache(&w->presets);
    free(w->kept.items);
    bool kept = true, unsaved = false;
    document *const open[] = {w->set_aside, w->doc};
    for (size_t i = 0; i < COUNT_OF(open); i++) {
        failure cause;
        if (!keep(w, open[i], &cause))
            kept = FAIL(why, NULL, 0, "the unsaved work on %s is lost: %s", document_name(open[i]),
                        cause.text);
        unsaved |= open[i] && document_unsaved(open[i]);
        document_close(open[i]);
    }
    if (kept && unsaved)
        console_say("your unsaved work will be offered at the next start");
    return kept;
}

/* ---- Recovery ---- */

void workspace_back_up(workspace *w, double now)
{
    failure why;
    if (scene_edit_mark(w->doc->scene) != w->doc->backup_mark)
        document_store_view(w->doc, w->viewport.theme);
    if (!document_back_up(w->doc, now, &why) ||
        (w->set_aside && !document_back_up(w->set_aside, now, &why)))
        toast(TOAST_FAILURE, "Unsaved work cannot be kept for recovery: %s", why.text);
}

bool workspace_keep(workspace *w)
{
    bool shown_kept = keep(w, w->doc, NULL);
    return keep(w, w->set_aside, NULL) && shown_kept;
}

void workspace_list_kept(workspace *w)
{
    recovery_list(NULL, w->set_aside ? w->set_aside->recovery : NULL, &w->kept);
    w->offer_shown &= w->kept.count > 0 && !w->kept.items->declined;
}

bool lessons_leave(workspace *w, failure *why)
{
    if (!w->set_aside) {
        w->doc->lesson = NO_LESSON;
        return true;
    }
    if (!may_close(w, w->doc, why))
        return false;
    switch_to(w, w->set_aside);
    w->set_aside = NULL;
    return true;
}

/* ---- A new scene ---- */

/* Shows another document of the chain that New makes. Unsaved work on this one is kept first, since
 * it may be closed with the chain. */
static bool move_along_chain(workspace *w, document *to)
{
    failure why;
    if (!may_close(w, w->doc, &why)) {
        toast_failure(&why);
        return false;
    }
    w->doc->left_paused = w->play.paused;
    w->doc = NULL;
    switch_to(w, to);
    w->play.paused = to->left_paused;
    toast_clear(TOAST_STATUS);
    return true;
}

void workspace_new(workspace *w)
{
    failure why;
    loaded_terrain flat;
    bool begun = (w->doc->lesson == NO_LESSON || lessons_leave(w, &why)) &&
                 terrain_load("flat", NULL, &flat, &why);
    document *old = w->doc;
    document *fresh = document_create(begun ? creatures_scene_on(old, &flat, &why) : NULL, NULL,
                                      NULL, NULL, &why);
    if (!fresh)
        toast_failure(&why);
    if (!fresh || !move_along_chain(w, fresh)) {
        document_close(fresh);
        return;
    }
    if (old->after_new)
        old->after_new->before_new = NULL;
    document_close(old->after_new);
    old->after_new = fresh;
    fresh->before_new = old;
    play_wander_by_default(fresh->scene);
    toast(TOAST_STATUS, "A new scene. Ctrl+Z brings back the last.");
}

bool workspace_undo_new(workspace *w)
{
    return w->doc->before_new && move_along_chain(w, w->doc->before_new);
}

bool workspace_redo_new(workspace *w)
{
    return w->doc->after_new && move_along_chain(w, w->doc->after_new);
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
    scene_presentation(w->doc->scene)->caption[0] = '\0'; /* the lesson's card takes its place */
    if (scene_shown(w->doc->scene)->one_leg)
        editor_set_tool(w->doc->editor, TOOL_POSE);
}

static bool enter_lesson(workspace *w, int lesson, failure *why)
{
    source in;
    if (!catalog_open(CATALOG_LESSONS, w->lessons.entries[lesson].name, &in, why))
        return false;
    bool from_lesson = w->doc->lesson != NO_LESSON;
    scene *s = !from_lesson || may_close(w, w->doc, why) ? scene_read(&in, why) : NULL;
    document *d = document_create(s, NULL, NULL, NULL, why);
    source_close(&in);
    if (!d)
        return false;
    if (!from_lesson) {
        keep(w, w->doc, NULL); /* it stays open, so a failure loses nothing yet */
        w->set_aside = w->doc;
        w->doc = NULL;
    }
    switch_to(w, d);
    lesson_begin(w, lesson);
    return true;
}

void lesson_open(workspace *w, int lesson)
{
    failure why;
    const theme *chosen = w->viewport.theme; /* it outranks the one saved in a scene */
    bool done = lesson >= 0 && lesson < w->lessons.count ? enter_lesson(w, lesson, &why)
                                                         : lessons_leave(w, &why);
    if (!done)
        toast_failure(&why);
    w->viewport.theme = chosen;
}
