#include "app/panels/notices.h"

#include "app/model/files.h"
#include "app/model/kept.h"
#include "app/panels/action_button.h"
#include "app/panels/kept_dialog.h"
#include "base/word.h"

static const double BANNER_HEIGHT = 40, RECOVERY_WIDTH = 640, PROGRESS_WIDTH = 380;
static const double MAX_TOAST_WIDTH = 620, WARNING_RADIUS = 8, WARNING_X = 17;
static const double HINT_OPACITY = 0.85;

static const char *const KEY_HINTS[] = {
    "Drag to draw ground", "← → walk", "Shift runs", "Space jumps", "H climbs",
    "0–9 creatures",       "M method", "O overlays", "P pause",     "F1 help"};

/* ---- Hints ---- */

void notices_hint(ui *u, rect area, const char *text, text_align align)
{
    text_style style = ui_style(u, TEXT_FAINT);
    style.colour = u->theme->text;
    double width = lesser(ui_text_width(u, text, TEXT_FAINT) + 1, area.width - 2 * UI_PADDING);
    double height = ui_text_height(u, width, text, TEXT_FAINT);
    rect box = centred_in(area, width + 2 * UI_PADDING, height + UI_GAP);
    box.y = greater(box.y, area.y);
    if (align == ALIGN_LEFT)
        box.x = area.x;
    picture_rect(u->picture, box, UI_PADDING, colour_faded(u->theme->panel, HINT_OPACITY));
    picture_paragraph(u->picture, centred_in(box, width, height), text, style);
}

/* As many of the hints as fit, and always the last, since help lists the rest. */
static void join_hints(const ui *u, size_t first, double width, buffer *out)
{
    const size_t last = COUNT_OF(KEY_HINTS) - 1;
    for (size_t shown = last; shown > 0; shown--) {
        buffer_cut(out, 0);
        for (size_t i = first; i < shown; i++)
            buffer_printf(out, "%s   ·   ", KEY_HINTS[i]);
        buffer_add(out, KEY_HINTS[last]);
        if (ui_text_width(u, buffer_text(out), TEXT_FAINT) <= width)
            return;
    }
}

void notices_keys(ui *u, rect area, const document *d)
{
    buffer line = {0};
    if (u->touch)
        buffer_add(&line, d->camera.following ? "One finger draws   ·   Two pan and zoom"
                                              : "Walk, and the camera follows again");
    else if (scene_focus(d->scene) < 0)
        buffer_add(&line, "There is no creature. Keys 1 to 9 add one.");
    else if (play_is_blocked(d) && !word_equal(document_rig(d)->method, "natural"))
        buffer_add(&line, "The classic methods do not climb. M changes the method.");
    else if (play_is_blocked(d) && !scene_climbing(d->scene, scene_focus(d->scene)))
        buffer_add(&line, "Climbing is off. H turns it on.");
    else if (!d->camera.following)
        buffer_add(&line, "F follows the creature again   ·   F1 help");
    else
        join_hints(u, editor_tool(d->editor) != TOOL_PENCIL, area.width - 2 * UI_PADDING - 1,
                   &line);
    notices_hint(u, area, buffer_text(&line), ALIGN_CENTRE);
    buffer_free(&line);
}

void notices_timings(ui *u, rect area, const timings *t, int creature_count)
{
    const struct {
        const char *name, *unit;
        double value;
        int decimals;
    } lines[] = {{"Creatures", "", creature_count, 0},
                 {"Stepping", " ms", 1000 * t->stepping, 1},
                 {"Drawing", " ms", 1000 * t->drawing, 1},
                 {"Presenting", " ms", 1000 * t->presenting, 1},
                 {"Frames a second", "", t->frame > 0 ? 1 / t->frame : 0, 0}};
    const size_t count = COUNT_OF(lines);
    const double line_height = 18, width = 170;
    cut_bottom(&area, UI_GAP);
    rect strip = cut_bottom(&area, line_height * (double)count + 2 * UI_GAP);
    rect box = cut_left(&strip, width), inside = rect_inset(box, UI_GAP);
    ui_box(u, box);
    for (size_t i = 0; i < count; i++) {
        char value[64];
        snprintf(value, sizeof value, "%.*f%s", lines[i].decimals, lines[i].value, lines[i].unit);
        rect line = cut_top(&inside, line_height);
        ui_label(u, line, lines[i].name, TEXT_FAINT, ALIGN_LEFT);
        ui_label(u, line, value, TEXT_PLAIN, ALIGN_RIGHT);
    }
}

/* ---- Banners and toasts ---- */

/* Draws a card of one row, and returns the row. */
static rect banner(ui *u, rect *area, double width)
{
    rect card = centred_in(cut_top(area, BANNER_HEIGHT), lesser(width, area->width), BANNER_HEIGHT);
    cut_top(area, UI_GAP);
    ui_card(u, card);
    return centred_in(card, card.width - 2 * UI_PADDING, UI_ROW);
}

static void recovery_banner(ui *u, rect *area, workspace *w)
{
    char when[64], more[48] = "", text[WORK_NAME_SIZE + 160];
    kept_work_date(w->kept.items, when, sizeof when);
    if (w->kept.count > 1)
        snprintf(more, sizeof more, " (1 of %zu)", w->kept.count);
    snprintf(text, sizeof text, "Unsaved%s: %s, %s", more, w->kept.items->origin.name, when);

    const double button_width = 2.8 * UI_ROW;
    rect line = banner(u, area, RECOVERY_WIDTH), later = cut_right(&line, UI_ROW);
    cut_right(&line, UI_SMALL_GAP);
    rect list = cut_right(&line, button_width);
    cut_right(&line, UI_SMALL_GAP);
    rect recover = cut_right(&line, button_width);
    ui_label(u, line, text, TEXT_PLAIN, ALIGN_LEFT);
    ui_tip(u, later, "Later", "Esc", "It is not offered again, but stays in the menu's list.");
    if (ui_close_button(u, later))
        kept_decline(w);
    action_button(u, list, (button){.label = "List…"}, ACTION_KEPT_WORK);
    action_button(u, recover, (button){.label = "Recover", .chosen = true}, ACTION_RECOVER);
}

/* True if it was cancelled. */
static bool progress_banner(ui *u, rect *area, const char *doing, double fraction)
{
    const double label_width = 78, button_width = 65;
    rect line = banner(u, area, PROGRESS_WIDTH), cancel = cut_right(&line, button_width);
    ui_label(u, cut_left(&line, label_width), doing, TEXT_PLAIN, ALIGN_LEFT);
    cut_right(&line, UI_GAP);
    ui_progress(u, line, fraction);
    return ui_button(u, cancel, (button){.label = "Cancel"});
}

static void draw_toast(ui *u, rect *area, const char *text, bool warning)
{
    text_style style = ui_style(u, TEXT_PLAIN);
    double indent = warning ? UI_PADDING + UI_GAP : 0;
    double width = lesser(ui_text_width(u, text, TEXT_PLAIN) + 1,
                          lesser(MAX_TOAST_WIDTH, area->width - 2 * UI_PADDING - indent));
    double height = ui_text_height(u, width, text, TEXT_PLAIN) + 2 * UI_GAP;
    rect box = centred_in(cut_top(area, height), width + indent + 2 * UI_PADDING, height);
    cut_top(area, UI_GAP);

    ui_box(u, box);
    rect words = {box.x + UI_PADDING + indent, box.y + UI_GAP, width, height};
    picture_paragraph(u->picture, words, text, style);
    if (warning) {
        gp_vec2 centre = vec(box.x + WARNING_X, words.y + style.size * LINE_HEIGHT / 2);
        picture_disc(u->picture, centre, WARNING_RADIUS, u->theme->warning);
        picture_text(u->picture, centre, "!",
                     (text_style){u->theme->panel, style.size - 1, ALIGN_CENTRE, FACE_BOLD});
    }
}

void notices_banners(ui *u, rect area, workspace *w)
{
    if (w->offer_shown && !w->opening)
        recovery_banner(u, &area, w);
    if (w->exporter.job && progress_banner(u, &area, "Exporting", export_progress(w->exporter.job)))
        exporter_cancel(&w->exporter);
    /* How long reading will take is not known, so its bar fills once a second. */
    if (w->opening
            ? progress_banner(u, &area, "Reading", fmod(u->now, 1))
            : w->play.catching_up &&
                  progress_banner(u, &area, "Replaying", scene_time(w->doc->scene) / w->play.goal))
        files_cancel_opening(w);
    notices_toasts(u, area, TOAST_STATUS);
}

void notices_toasts(ui *u, rect area, toast_kind least)
{
    for (int kind = TOAST_KINDS - 1; kind >= (int)least; kind--)
        if (*toast_text((toast_kind)kind))
            draw_toast(u, &area, toast_text((toast_kind)kind), kind >= TOAST_FAILURE);
}
