#include "app/model/workspace.h"

#include "platform/console.h"
#include "scene/undo.h"

static void report_no_recovery(toasts *t, const failure *why)
{
    toast(t, TOAST_FAILURE, "Unsaved work cannot be kept for recovery: %s", why->text);
}

static void find_offer(workspace *w)
{
    failure why;
    recovery_close(w->finder);
    w->finder = recovery_open(NULL, &why);
    w->has_offer = w->finder && recovery_find(w->finder, &w->offer);
    if (!w->finder)
        report_no_recovery(&w->toasts, &why);
}

/* True if it had unsaved work. */
static bool close_document(workspace *w)
{
    if (w->doc)
        document_store_view(w->doc, w->viewport.theme);
    return document_close(w->doc);
}

void workspace_show(workspace *w, document *d)
{
    if (close_document(w))
        toast(&w->toasts, TOAST_STATUS, "The unsaved work is kept: Ctrl+R brings it back");
    w->doc = d;
    d->mouse_held = d->slider_held = false;
    w->play.paused = w->offer_shown = false;
    const theme *saved = theme_find(scene_shown(d->scene)->theme);
    if (saved)
        w->viewport.theme = saved;
    find_offer(w);
}

void workspace_close(workspace *w)
{
    bool unsaved = document_close(w->set_aside);
    if (close_document(w) || unsaved)
        console_say(w->finder ? "your unsaved work will be offered at the next start"
                              : "your unsaved work could not be kept");
    recovery_close(w->finder);
}

void workspace_back_up(workspace *w, double now)
{
    failure why;
    if (scene_edit_mark(w->doc->scene) != w->doc->backup_mark)
        document_store_view(w->doc, w->viewport.theme);
    if (!document_back_up(w->doc, now, &why) ||
        (w->set_aside && !document_back_up(w->set_aside, now, &why)))
        report_no_recovery(&w->toasts, &why);
}

void workspace_recover(workspace *w)
{
    failure why;
    if (!w->has_offer)
        find_offer(w);
    if (!w->has_offer) {
        toast(&w->toasts, TOAST_STATUS, "There is no unsaved work to recover");
        return;
    }
    document *d = document_recover(w->finder, w->offer.save_path, &why);
    if (!d) {
        toast_failure(&w->toasts, &why);
        w->offer_shown = true;
        return;
    }
    w->finder = NULL;
    workspace_show(w, d);
    play_wander_by_default(d->scene);
    toast(&w->toasts, TOAST_INFO, "Recovered. Ctrl+S saves it.");
}

void workspace_discard_offer(workspace *w)
{
    recovery_discard(w->finder);
    find_offer(w);
    w->offer_shown = w->has_offer;
}
