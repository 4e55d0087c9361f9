#include "app/panels/interface.h"

#include "app/panels/help.h"
#include "app/panels/lesson_card.h"
#include "app/panels/toolbar.h"
#include "scene/undo.h"

static const double LESSON_WIDTH = 820, MIN_HINT_WIDTH = 240;
static const colour DIMMING = {0, 0, 0, 90}; /* over all that is behind a dialog */

/* ---- Layout ---- */

/* An area with no width is not shown. */
typedef struct layout {
    rect bar, tool_row, panel, lesson;
    rect foot; /* the timeline, or else the hints */
    rect free; /* what is left for the scene */
} layout;

static layout lay_out(const interface *face, const workspace *w)
{
    const document *d = w->doc;
    layout l = {.free = rect_inset(face->ui.picture->area, UI_GAP)};
    l.bar = cut_top(&l.free, TOOLBAR_HEIGHT);
    cut_top(&l.free, UI_GAP);
    if (face->panel.page) {
        l.panel = cut_right(&l.free, SIDE_PANEL_WIDTH);
        cut_right(&l.free, UI_GAP);
    }
    if (editor_tool(d->editor) != TOOL_PENCIL) {
        l.tool_row = cut_top(&l.free, UI_ROW + UI_GAP);
        cut_top(&l.free, UI_GAP);
    }
    if (d->lesson != NO_LESSON) {
        double width = lesser(LESSON_WIDTH, l.free.width);
        double height = lesson_card_height(&face->ui, width, scene_shown(d->scene));
        l.lesson = centred_in(cut_bottom(&l.free, height), width, height);
        if (!timeline_wanted(&face->timeline, &w->play, d->scene))
            return l;
        cut_bottom(&l.free, UI_GAP);
    }
    l.foot = cut_bottom(&l.free, TIMELINE_HEIGHT);
    if (l.lesson.width > 0)
        l.foot = centred_in(l.foot, l.lesson.width, TIMELINE_HEIGHT);
    return l;
}

margins interface_margins(const interface *face, const workspace *w)
{
    layout l = lay_out(face, w);
    rect whole = face->ui.picture->area;
    /* The tool's row is not counted, so that choosing a tool does not move the scene. With lanes it
     * must be, or it would hide the first one's title. */
    bool lanes = scene_lane_count(w->doc->scene) > 1;
    return (margins){.top = lanes ? l.free.y - UI_GAP : rect_bottom(l.bar),
                     .right = face->panel.page ? whole.width - l.panel.x : 0,
                     .bottom = whole.height - rect_bottom(l.free)};
}

/* ---- Drawing ---- */

static void show_dialog(interface *face, model *m)
{
    ui *u = &face->ui;
    u->blocked = false;
    ui_cover(u, u->picture->area);
    if (face->menu_open) {
        face->menu_open = toolbar_show_menu(u, m->workspace.has_offer);
        return;
    }
    picture_rect(u->picture, u->picture->area, 0, DIMMING);
    if (face->dialog.chooser.open)
        file_dialog_show(&face->dialog, u, m);
    else
        face->help_open = help_show(u, &face->help_scroll);
}

action interface_show(interface *face, model *m, const char *hint)
{
    ui *u = &face->ui;
    workspace *w = &m->workspace;
    layout l = lay_out(face, w);
    u->blocked = face->dialog.chooser.open || face->help_open || face->menu_open;

    if (l.tool_row.width > 0) {
        toolbar_show_snapping(u, &l.tool_row, w->doc->editor);
        if (hint && hint[0] && l.tool_row.width > MIN_HINT_WIDTH)
            notices_hint(u, l.tool_row, hint, ALIGN_LEFT);
    }
    if (face->timings.shown)
        notices_timings(u, l.free, &face->timings, scene_present_count(w->doc->scene));
    if (timeline_wanted(&face->timeline, &w->play, w->doc->scene))
        timeline_show(&face->timeline, u, l.foot, &w->play, w->doc);
    else if (l.foot.width > 0)
        notices_keys(u, l.foot, w->doc);
    if (l.lesson.width > 0)
        lesson_card_show(u, l.lesson, w, m->lessons.list.count);
    if (l.panel.width > 0)
        side_panel_show(&face->panel, u, l.panel, m, &face->dialog, &face->timings.shown);
    if (!u->held)
        document_release_slider(w->doc);
    toolbar_show_tools(u, &l.bar, w->doc, w->play.paused, face->menu_open);
    toolbar_show_tabs(u, l.bar, face->panel.page);
    if (w->offer_shown)
        notices_recovery(u, &l.free, w);
    if (m->exporter.job)
        notices_export(u, &l.free, &m->exporter, &w->toasts);
    notices_toasts(u, &l.free, &w->toasts);
    if (u->blocked)
        show_dialog(face, m);
    return (action)u->command;
}

/* ---- Actions ---- */

/* Closes or cancels the topmost thing that is open. */
static void escape(interface *face, workspace *w, exporter *e)
{
    if (face->dialog.chooser.open)
        chooser_close(&face->dialog.chooser);
    else if (field_active(&face->ui.field))
        field_end(&face->ui.field);
    else if (face->help_open || face->menu_open)
        face->help_open = face->menu_open = false;
    else if (w->doc->slider_held) {
        scene_cancel_gesture(w->doc->scene);
        face->ui.held = false;
    } else if (editor_key_down(w->doc->editor, EDITOR_ESCAPE))
        return;
    else if (e->job)
        exporter_cancel(e, &w->toasts);
    else if (face->panel.page)
        face->panel.page = ACTION_NONE;
    else {
        w->offer_shown = false;
        for (toast_kind kind = 0; kind < TOAST_KINDS; kind++)
            toast_clear(&w->toasts, kind);
    }
}

void interface_act(interface *face, model *m, action which)
{
    if (which == ACTION_ESCAPE) {
        escape(face, &m->workspace, &m->exporter);
        return;
    }
    face->help_open = which == ACTION_HELP && !face->help_open;
    face->menu_open = which == ACTION_MENU && !face->menu_open;
    if (which >= ACTION_CREATURES && which <= ACTION_EXPORT)
        side_panel_toggle(&face->panel, which, &m->presets);
    else if (which == ACTION_TIMINGS)
        face->timings.shown = !face->timings.shown;
    else if (which == ACTION_UNDO || which == ACTION_REDO)
        face->ui.held = false; /* or a slider that is held would at once make its change again */
    else
        file_dialog_act(&face->dialog, &face->ui, m->workspace.doc, &m->presets, which);
}
