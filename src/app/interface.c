/* Where the controls go, and those too small for a file of their own. */
#include "app/state.h"

#include <time.h>

#include "draw/picture_text.h"
#include "platform/file.h"

#include <stdio.h>

static const double PANEL_WIDTH = 300, LESSON_WIDTH = 820, OFFER_WIDTH = 560,
                    LEAST_HINT_WIDTH = 240;

static const char *const HINTS[] = {"Drag to draw ground", "← → walk",      "Shift runs",
                                    "Space jumps",         "1–9 creatures", "M method",
                                    "O overlays",          "P pause",       "F1 help"};

/* An area with no width is not shown. */
typedef struct layout {
    rect bar, tool_row, panel, lesson;
    rect foot; /* the timeline, or else the hints */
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
    cut_top(&l.free, UI_GAP);
    if (a->panel) {
        l.panel = cut_right(&l.free, PANEL_WIDTH);
        cut_right(&l.free, UI_GAP);
    }
    if (editor_tool(a->doc->editor) != TOOL_PENCIL) {
        l.tool_row = cut_top(&l.free, UI_ROW + UI_GAP);
        cut_top(&l.free, UI_GAP);
    }
    if (a->doc->lesson != NO_LESSON) {
        double width = lesser(LESSON_WIDTH, l.free.width), height = lessons_card_height(a, width);
        l.lesson = centred_in(cut_bottom(&l.free, height), width, height);
        if (!timeline_wanted(a))
            return l;
        cut_bottom(&l.free, UI_GAP);
    }
    l.foot = cut_bottom(&l.free, TIMELINE_HEIGHT);
    if (l.lesson.width > 0)
        l.foot = centred_in(l.foot, l.lesson.width, TIMELINE_HEIGHT);
    return l;
}

void interface_measure(app *a)
{
    layout l = lay_out(a);
    rect whole = a->picture.area;
    /* Choosing a tool should not move the picture, but lanes have titles where its row goes. */
    bool lanes = scene_lane_count(a->doc->scene) > 1;
    a->covered = (margins){.top = lanes ? l.free.y - UI_GAP : rect_bottom(l.bar),
                           .right = a->panel ? whole.width - l.panel.x : 0,
                           .bottom = whole.height - rect_bottom(l.free)};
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

/* It goes on to a second line if it must. */
static void draw_hint(ui *u, rect area, const char *text, text_align align)
{
    text_style style = ui_style(u, TEXT_FAINT);
    style.colour = u->theme->text;
    double width = lesser(ui_text_width(u, text, TEXT_FAINT) + 1, area.width - 2 * UI_PADDING);
    double height = ceil(picture_paragraph_height(u->picture, width, text, style));
    rect plate = centred_in(area, width + 2 * UI_PADDING, height + UI_GAP);
    plate.y = greater(plate.y, area.y);
    if (align == ALIGN_LEFT)
        plate.x = area.x;
    picture_rect(u->picture, plate, UI_PADDING, colour_faded(u->theme->panel, 0.85));
    picture_paragraph(u->picture, centred_in(plate, width, height), text, style);
}

static void show_hints(app *a, rect area)
{
    buffer line = {0};
    if (scene_focus(a->doc->scene) < 0)
        buffer_add(&line, "There is no creature. Keys 1 to 9 add one.");
    else if (!a->doc->camera.following)
        buffer_add(&line, "F follows the creature again   ·   F1 help");
    else
        join_hints(&a->ui, area.width - 2 * UI_PADDING - 1, &line);
    draw_hint(&a->ui, area, buffer_text(&line), ALIGN_CENTRE);
    buffer_free(&line);
}

static void show_offer(app *a, rect *area)
{
    ui *u = &a->ui;
    rect card = centred_in(cut_top(area, BAR_HEIGHT), lesser(OFFER_WIDTH, area->width), BAR_HEIGHT);
    cut_top(area, UI_GAP);
    ui_card(u, card);

    char when[64] = "", more[32] = "", text[PATH_SIZE + 128];
    struct tm local;
    if (localtime_r(&(time_t){a->offer.when}, &local))
        strftime(when, sizeof when, "%d %b, %H:%M", &local);
    if (a->offer.others > 0)
        snprintf(more, sizeof more, " (1 of %d)", a->offer.others + 1);
    snprintf(text, sizeof text, "Unsaved work%s from %s%s%s", more, when,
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
    const size_t count = COUNT_OF(lines);
    const double line_height = 18, width = 170;
    cut_bottom(&area, UI_GAP);
    rect strip = cut_bottom(&area, line_height * (double)count + 2 * UI_GAP);
    rect plate = cut_left(&strip, width), inside = rect_inset(plate, UI_GAP);
    ui_plate(&a->ui, plate);
    for (size_t i = 0; i < count; i++) {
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

    if (l.tool_row.width > 0) {
        bar_snapping(a, &l.tool_row);
        if (hint && hint[0] && l.tool_row.width > LEAST_HINT_WIDTH)
            draw_hint(u, l.tool_row, hint, ALIGN_LEFT);
    }
    if (a->timings.shown)
        show_timings(a, l.free);
    bool timeline = timeline_wanted(a);
    if (timeline)
        timeline_show(a, l.foot);
    else if (l.foot.width > 0)
        show_hints(a, l.foot);
    /* It does not vanish from under the pointer. */
    a->play.timeline_shown = timeline && (ui_hovered(u, l.foot) || ui_dragged(u, l.foot));
    if (l.lesson.width > 0)
        lessons_card(a, l.lesson);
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
