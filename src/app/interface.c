/* Where the controls go, and those too small for a file of their own. */
#include "app/state.h"

#include "formats/file.h"

#include <stdio.h>

static const double PANEL_WIDTH = 300, LESSON_WIDTH = 820, OFFER_WIDTH = 560, HINT_HEIGHT = 24;

static const char *const HINTS[] = {"Drag to draw ground", "← → walk",      "Shift runs",
                                    "Space jumps",         "1–9 creatures", "M method",
                                    "O overlays",          "P pause",       "F1 help"};

/* An area with no width is not shown. */
typedef struct layout {
    rect bar, panel, timeline, lesson, hint;
    rect free; /* what is left for the scene */
} layout;

static bool timeline_wanted(const app *a)
{
    const scene *s = a->doc->scene;
    return a->play.paused || a->play.slowness > 0 || a->play.timeline_shown ||
           scene_time(s) < scene_latest_time(s);
}

static layout lay_out(app *a)
{
    layout l = {.free = rect_inset(a->picture.area, UI_GAP)};
    l.bar = cut_top(&l.free, BAR_HEIGHT);
    l.bar.height = bar_height(a);
    cut_top(&l.free, UI_GAP);
    if (a->panel) {
        l.panel = cut_right(&l.free, PANEL_WIDTH);
        cut_right(&l.free, UI_GAP);
    }
    cut_top(&l.free, l.bar.height - BAR_HEIGHT);
    if (timeline_wanted(a))
        l.timeline = cut_bottom(&l.free, TIMELINE_HEIGHT);
    else if (a->doc->lesson == NO_LESSON)
        l.hint = cut_bottom(&l.free, HINT_HEIGHT);
    if (a->doc->lesson != NO_LESSON) {
        cut_bottom(&l.free, l.timeline.width > 0 ? UI_GAP : 0);
        double width = lesser(LESSON_WIDTH, l.free.width), height = lessons_card_height(a, width);
        l.lesson = centred_in(cut_bottom(&l.free, height), width, height);
    } else if (l.timeline.width > 0) {
        cut_bottom(&l.free, UI_GAP / 2.0);
        l.hint = cut_bottom(&l.free, HINT_HEIGHT);
    }
    return l;
}

void interface_measure(app *a)
{
    layout l = lay_out(a);
    rect whole = a->picture.area;
    /* Room for the timeline is always kept, so that pausing does not move the picture. */
    double below = whole.height - rect_bottom(l.free);
    if (l.timeline.width <= 0)
        below += TIMELINE_HEIGHT + (l.lesson.width > 0 ? UI_GAP : UI_GAP / 2.0);
    a->covered = (margins){.top = l.bar.y + BAR_HEIGHT,
                           .right = a->panel ? whole.width - l.panel.x : 0,
                           .bottom = below};
}

void action_button(app *a, rect area, button b, action which)
{
    const key_row *row = key_row_of(which);
    ui_tip(&a->ui, area, row->does, row->keys, NULL);
    if (ui_button(&a->ui, area, b))
        action_do(a, which);
}

/* The first hints as far as they fit, and always the last, which leads to the rest. */
static void join_hints(const ui *u, double width, buffer *out)
{
    const size_t last = COUNT_OF(HINTS) - 1;
    for (size_t shown = last; shown > 0; shown--) {
        buffer_cut(out, 0);
        for (size_t i = 0; i < shown; i++)
            buffer_printf(out, "%s   ·   ", HINTS[i]);
        buffer_add(out, HINTS[last]);
        if (ui_text_width(u, buffer_text(out), TEXT_FAINT) <= width)
            return;
    }
}

static void show_hint(app *a, rect area, const char *tool_hint)
{
    ui *u = &a->ui;
    buffer line = {0};
    const editor *e = a->doc->editor;
    if (tool_hint && (editor_tool(e) != TOOL_PENCIL || editor_busy(e)))
        buffer_add(&line, tool_hint);
    else if (scene_focus(a->doc->scene) < 0)
        buffer_add(&line, "There is no creature. Keys 1 to 9 add one.");
    else if (!a->doc->camera.following)
        buffer_add(&line, "Drag to draw ground   ·   F follows the creature again   ·   F1 help");
    else
        join_hints(u, area.width - 2 * UI_PADDING, &line);

    double width = ui_text_width(u, buffer_text(&line), TEXT_FAINT) + 2 * UI_PADDING;
    area = centred_in(area, lesser(width, area.width), area.height);
    text_style style = ui_style(u, TEXT_FAINT);
    style.colour = u->theme->text;
    style.align = ALIGN_CENTRE;
    picture_rect(u->picture, area, area.height / 2, colour_faded(u->theme->panel, 0.85));
    picture_text_within(u->picture, rect_centre(area), area.width - UI_PADDING, buffer_text(&line),
                        style);
    buffer_free(&line);
}

static void show_offer(app *a, rect *area)
{
    ui *u = &a->ui;
    rect card = centred_in(cut_top(area, BAR_HEIGHT), lesser(OFFER_WIDTH, area->width), BAR_HEIGHT);
    cut_top(area, UI_GAP);
    ui_card(u, card);

    char when[64] = "", text[PATH_SIZE + 128];
    struct tm local;
    if (localtime_r(&a->offer.when, &local))
        strftime(when, sizeof when, "%d %b, %H:%M", &local);
    snprintf(text, sizeof text, "Unsaved work from %s%s%s", when,
             a->offer.save_path[0] ? " on " : "", file_base_name(a->offer.save_path));

    rect line = centred_in(card, card.width - 2 * UI_PADDING, UI_ROW);
    rect later = cut_right(&line, UI_ROW);
    cut_right(&line, UI_GAP / 2.0);
    rect discard = cut_right(&line, 2.8 * UI_ROW);
    cut_right(&line, UI_GAP / 2.0);
    rect recover = cut_right(&line, 2.8 * UI_ROW);
    ui_label(u, line, text, TEXT_PLAIN, ALIGN_LEFT);
    ui_tip(u, later, "Later", "Esc", "It stays in the menu, and is offered at the next start.");
    if (ui_button(u, later, (button){.icon = ICON_CLOSE, .flat = true}))
        a->offer_shown = false;
    if (ui_button(u, discard, (button){.label = "Discard"}))
        files_discard_recovery(a);
    action_button(a, recover, (button){.label = "Recover", .chosen = true}, ACTION_RECOVER);
}

static void show_timings(app *a, rect area)
{
    const timings *t = &a->timings;
    const struct {
        const char *name, *unit;
        double value;
        int decimals;
    } lines[] = {{"Creatures", "", scene_present_count(a->doc->scene), 0},
                 {"Stepping", " ms", 1000 * t->stepping, 1},
                 {"Drawing", " ms", 1000 * t->drawing, 1},
                 {"Presenting", " ms", 1000 * t->presenting, 1},
                 {"Frames a second", "", t->frame > 0 ? 1 / t->frame : 0, 0}};
    const double line_height = 18, width = 170;
    cut_bottom(&area, UI_GAP);
    rect strip = cut_bottom(&area, line_height * (double)COUNT_OF(lines) + 2 * UI_GAP);
    rect plate = cut_right(&strip, width), inside = rect_inset(plate, UI_GAP);
    ui_plate(&a->ui, plate);
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        char value[64];
        snprintf(value, sizeof value, "%.*f%s", lines[i].decimals, lines[i].value, lines[i].unit);
        rect line = cut_top(&inside, line_height);
        ui_label(&a->ui, line, lines[i].name, TEXT_FAINT, ALIGN_LEFT);
        ui_label(&a->ui, line, value, TEXT_PLAIN, ALIGN_RIGHT);
    }
}

static void show_chooser(app *a)
{
    char path[PATH_SIZE];
    if (chooser_show(&a->chooser, &a->ui, path) && a->on_chosen(a, path, &a->chooser.complaint))
        chooser_close(&a->chooser);
}

static void show_dialog(app *a)
{
    ui *u = &a->ui;
    u->blocked = false;
    ui_cover(u, a->picture.area);
    if (a->menu_open) {
        bar_menu(a);
        return;
    }
    picture_rect(&a->picture, a->picture.area, 0, (colour){0, 0, 0, 90});
    if (a->chooser.open)
        show_chooser(a);
    else
        help_show(a);
}

static SDL_SystemCursor cursor_wanted(const app *a)
{
    if (a->mouse.panned)
        return SDL_SYSTEM_CURSOR_SIZEALL;
    if (a->ui.held || (!a->mouse.editing && ui_covers(&a->ui, a->ui.pointer)))
        return SDL_SYSTEM_CURSOR_ARROW;
    tool t = editor_tool(a->doc->editor);
    return t == TOOL_POINTS  ? SDL_SYSTEM_CURSOR_ARROW
           : t > TOOL_POINTS ? SDL_SYSTEM_CURSOR_HAND
                             : SDL_SYSTEM_CURSOR_CROSSHAIR;
}

void interface_show(app *a, const char *hint)
{
    ui *u = &a->ui;
    layout l = lay_out(a);
    bool dialog = a->chooser.open || a->help_open || a->menu_open;
    u->blocked = dialog;

    if (l.hint.width > 0)
        show_hint(a, l.hint, hint);
    if (a->timings.shown)
        show_timings(a, l.free);
    if (l.lesson.width > 0)
        lessons_card(a, l.lesson);
    if (l.timeline.width > 0)
        timeline_show(a, l.timeline);
    /* It does not vanish from under the pointer. */
    a->play.timeline_shown = ui_hovered(u, l.timeline) || ui_dragged(u, l.timeline);
    if (l.panel.width > 0)
        panels_show(a, l.panel);
    if (!u->held)
        tune_end_drag(a);
    bar_show(a, l.bar);
    if (a->offer_shown)
        show_offer(a, &l.free);
    if (a->export.job)
        exporting_progress(a, &l.free);
    toasts_draw(&a->toasts, u, l.free);
    if (dialog)
        show_dialog(a);
    window_set_cursor(&a->window, cursor_wanted(a));
}
