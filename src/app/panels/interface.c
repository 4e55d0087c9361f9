#include "app/panels/interface.h"

#include "app/model/files.h"
#include "app/model/kept.h"
#include "app/panels/export_page.h"
#include "app/panels/import_card.h"
#include "app/panels/notices.h"
#include "app/panels/tool_options.h"
#include "app/panels/toolbar.h"
#include "scene/undo.h"

static const double LESSON_WIDTH = 1000, MIN_HINT_WIDTH = 240;
static const double NARROW_PANEL_SHARE = 0.52; /* of the height under the tool bar */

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
    bool narrow = ui_narrow(&face->ui);
    l.bar = cut_top(&l.free, narrow ? NARROW_TOOLBAR_HEIGHT : TOOLBAR_HEIGHT);
    cut_top(&l.free, UI_GAP);
    if (face->panel.page && narrow) {
        l.panel = cut_bottom(&l.free, round(NARROW_PANEL_SHARE * l.free.height));
    } else if (face->panel.page) {
        l.panel = cut_right(&l.free, SIDE_PANEL_WIDTH);
        cut_right(&l.free, UI_GAP);
    }
    if (editor_tool(d->editor) != TOOL_PENCIL) {
        l.tool_row = cut_top(&l.free, UI_ROW + UI_GAP);
        cut_top(&l.free, UI_GAP);
    }
    if (face->panel.page && narrow)
        return l;
    if (d->lesson != NO_LESSON) {
        double width = lesser(LESSON_WIDTH, l.free.width);
        double height = lesson_card_height(&face->lesson, &face->ui, width, scene_shown(d->scene));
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
    if (face->hidden)
        return (margins){0};
    layout l = lay_out(face, w);
    rect whole = face->ui.picture->area;
    /* The tool's row is not counted, so that choosing a tool does not move the scene. With a title
     * at the top it must be, or it would hide that. */
    const scene *s = w->doc->scene;
    bool titled = scene_lane_count(s) > 1 || annotations_title(&scene_shown(s)->annotations) >= 0;
    return (margins){.top = titled ? l.free.y - UI_GAP : rect_bottom(l.bar),
                     .right =
                         face->panel.page && !ui_narrow(&face->ui) ? whole.width - l.panel.x : 0,
                     .bottom = whole.height - rect_bottom(l.free)};
}

/* ---- Drawing ---- */

static void show_panels(interface *face, workspace *w, const char *hint)
{
    ui *u = &face->ui;
    layout l = lay_out(face, w);
    if (face->panel.page == ACTION_EXPORT)
        export_page_frame(u, w);

    if (l.tool_row.width > 0) {
        tool_options_show(u, &l.tool_row, w->doc->editor);
        if (hint && hint[0] && l.tool_row.width > MIN_HINT_WIDTH)
            notices_hint(u, l.tool_row, hint, ALIGN_LEFT);
    }
    if (files_import_on_card(w)->shown) {
        import_card_show(u, cut_left(&l.free, IMPORT_CARD_WIDTH), &face->import_scroll, w);
        cut_left(&l.free, UI_GAP);
    }
    if (w->timings.shown)
        notices_timings(u, l.free, &w->timings, scene_present_count(w->doc->scene));
    if (l.foot.width > 0 && timeline_wanted(&face->timeline, &w->play, w->doc->scene))
        timeline_show(&face->timeline, u, l.foot, &w->play, w->doc);
    else if (l.foot.width > 0)
        notices_keys(u, l.foot, w->doc);
    if (l.lesson.width > 0)
        lesson_card_show(&face->lesson, u, l.lesson, w);
    int lesson = w->doc->lesson;
    if (l.panel.width > 0)
        side_panel_show(&face->panel, u, l.panel, w);
    if (ui_narrow(u) && w->doc->lesson != lesson) /* its card needs the panel's place */
        face->panel.page = ACTION_NONE;

    if (ui_narrow(u)) {
        toolbar_show_narrow(u, l.bar, w->doc, w->play.paused, face->panel.page);
    } else {
        toolbar_show_tools(u, &l.bar, w->doc, w->play.paused, face->dialogs.open == ACTION_MENU);
        toolbar_show_tabs(u, l.bar, face->panel.page);
    }
    notices_banners(u, l.free, w);
}

action interface_show(interface *face, workspace *w, const char *hint)
{
    ui *u = &face->ui;
    u->blocked = face->dialogs.open != ACTION_NONE;
    if (face->hidden)
        notices_toasts(u, rect_inset(u->picture->area, UI_GAP), TOAST_FAILURE);
    else
        show_panels(face, w, hint);
    if (!u->held)
        document_release_slider(w->doc);
    u->blocked = false;
    if (face->dialogs.open)
        dialogs_show(&face->dialogs, u, w);
    return (action)u->command;
}

/* ---- Actions ---- */

/* Closes or cancels the topmost thing that is open. */
static void escape(interface *face, workspace *w)
{
    if (field_active(&face->ui.field) && !face->dialogs.chooser.open)
        field_end(&face->ui.field);
    else if (face->dialogs.open)
        dialogs_act(&face->dialogs, &face->ui, w, ACTION_NONE);
    else if (w->doc->slider_held) {
        scene_cancel_gesture(w->doc->scene);
        face->ui.held = false;
    } else if (editor_key_down(w->doc->editor, EDITOR_ESCAPE))
        return;
    else if (files_are_opening(w))
        files_cancel_opening(w);
    else if (w->exporter.job)
        exporter_cancel(&w->exporter);
    else if (face->hidden)
        face->hidden = false;
    else if (face->panel.page)
        side_panel_toggle(&face->panel, face->panel.page, w);
    else {
        kept_decline(w);
        files_import_on_card(w)->shown = false;
        for (toast_kind kind = 0; kind < TOAST_KINDS; kind++)
            toast_clear(kind);
    }
}

void interface_act(interface *face, workspace *w, action which)
{
    if (which == ACTION_ESCAPE)
        escape(face, w);
    else
        dialogs_act(&face->dialogs, &face->ui, w, which);
    bool page = which >= ACTION_CREATURES && which <= ACTION_EXPORT;
    if (page && !(face->hidden && which == face->panel.page))
        side_panel_toggle(&face->panel, which, w);
    face->hidden = which == ACTION_HIDE ? !face->hidden : face->hidden && !page;
    if (which == ACTION_UNDO || which == ACTION_REDO)
        face->ui.held = false; /* or a slider that is held would at once make its change again */
}
