#include "app/panels/lesson_card.h"

#include "app/model/sliders.h"
#include "app/panels/action_button.h"
#include "base/number.h"

#include <stdio.h>

/* In points. */
static const double TRY_WIDTH = 34, PAGER_WIDTH = 128, FLIP_WIDTH = 64;
static const double SLIDER_ROW = 22, NAME_WIDTH = 128, TRACK_WIDTH = 120, VALUE_WIDTH = 42,
                    CODE_SIZE = 11;
static const double LEAST_HEIGHT_FOR_ALL = 560; /* of the window */

static bool has_two_faces(const ui *u, const presentation *shown)
{
    return shown->slider_count > 0 &&
           (u->picture->area.height < LEAST_HEIGHT_FOR_ALL || ui_narrow(u));
}

static double words_height(const lesson_card *card, const ui *u, double width,
                           const presentation *shown)
{
    if (has_two_faces(u, shown) && card->flipped)
        return 0;
    return ui_text_height(u, width, shown->text, TEXT_PLAIN) + UI_SMALL_GAP;
}

static double sliders_height(const lesson_card *card, const ui *u, const presentation *shown)
{
    if (shown->slider_count == 0 || (has_two_faces(u, shown) && !card->flipped))
        return 0;
    return shown->slider_count * SLIDER_ROW + UI_SMALL_GAP;
}

double lesson_card_height(const lesson_card *card, const ui *u, double width,
                          const presentation *shown)
{
    width -= 2 * UI_PADDING;
    double to_try =
        ui_text_height(u, width - TRY_WIDTH - PAGER_WIDTH, shown->thing_to_try, TEXT_PLAIN);
    return UI_ROW + words_height(card, u, width, shown) + sliders_height(card, u, shown) +
           greater(to_try, UI_ROW) + 2 * UI_GAP;
}

/* ---- Sliders ---- */

static void show_code(ui *u, rect line, const lesson_slider *s, bool in_use)
{
    text_style style = {in_use ? u->theme->accent : u->theme->text, CODE_SIZE, ALIGN_LEFT,
                        FACE_CODE};
    ui_tip(u, line, s->file, NULL, s->code);
    picture_rect(u->picture, rect_inset(line, 1), UI_CORNER, colour_faded(u->theme->control, 0.6));
    line = centred_in(line, line.width - 2 * UI_GAP, line.height);
    const char *file = file_base_name(s->file);
    if (picture_text_width(u->picture, s->code, style) + ui_text_width(u, file, TEXT_FAINT) +
            UI_GAP <
        line.width)
        ui_label(u, line, file, TEXT_FAINT, ALIGN_RIGHT);
    picture_text_within(u->picture, vec(line.x, rect_centre(line).y), line.width, s->code, style);
}

static void show_slider(ui *u, rect line, document *d, const lesson_slider *s)
{
    ui_label(u, cut_left(&line, NAME_WIDTH), s->key, TEXT_PLAIN, ALIGN_LEFT);
    rect track = cut_left(&line, ui_narrow(u) ? line.width - VALUE_WIDTH : TRACK_WIDTH);
    double value = slider_value(d, s->key), before = value;
    double fraction = isnan(value) ? NAN : ramp(value, s->min, s->max);
    double step = slider_step(s->min, s->max);
    bool dragged = ui_slider(u, track, &fraction);
    if (dragged)
        value = mix(s->min, s->max, fraction);
    char text[NUMBER_TEXT_SIZE] = "auto";
    if (!isnan(value)) {
        value = round(value / step) * step;
        number_write(text, value, SLIDER_DECIMALS);
    }
    if (dragged && !(fabs(value - before) < step / 2))
        slider_set(d, s->key, value);
    ui_label(u, cut_left(&line, VALUE_WIDTH), text, TEXT_FAINT, ALIGN_CENTRE);
    if (s->code[0] && !ui_narrow(u))
        show_code(u, line, s, dragged || ui_hovered(u, track));
}

/* ---- The card ---- */

static void show_pager(ui *u, rect line, int lesson, int count)
{
    char text[32];
    snprintf(text, sizeof text, "%d of %d", lesson + 1, count);
    cut_left(&line, UI_GAP);
    rect back = cut_left(&line, UI_ROW), on = cut_right(&line, UI_ROW);
    ui_label(u, line, text, TEXT_FAINT, ALIGN_CENTRE);
    action_button(u, back, (button){.icon = ICON_LEFT, .disabled = lesson == 0},
                  ACTION_LESSON_BACK);
    action_button(u, on, (button){.icon = ICON_RIGHT, .chosen = true}, ACTION_LESSON_ON);
}

void lesson_card_show(lesson_card *card, ui *u, rect area, workspace *w)
{
    const presentation *shown = scene_shown(w->doc->scene);
    text_style plain = ui_style(u, TEXT_PLAIN), marked = ui_style(u, TEXT_STRONG);
    marked.colour = u->theme->accent;
    ui_card(u, area);
    rect inside = centred_in(area, area.width - 2 * UI_PADDING, area.height - 2 * UI_GAP);
    rect heading = cut_top(&inside, UI_ROW), leave = cut_right(&heading, UI_ROW);
    rect words = cut_top(&inside, words_height(card, u, inside.width, shown));
    rect sliders = cut_top(&inside, sliders_height(card, u, shown));
    if (has_two_faces(u, shown))
        card->flipped ^= ui_button(u, rect_inset(cut_right(&heading, FLIP_WIDTH), 2),
                                   (button){.label = "Sliders", .chosen = card->flipped});
    ui_label(u, heading, shown->title, TEXT_TITLE, ALIGN_LEFT);
    if (words.height > 0)
        picture_paragraph(u->picture, words, shown->text, plain);
    for (int i = 0; sliders.height >= SLIDER_ROW; i++)
        show_slider(u, cut_top(&sliders, SLIDER_ROW), w->doc, &shown->sliders[i]);

    /* The pager keeps to the bottom corner, so it stays under the pointer from page to page. */
    rect corner = cut_right(&inside, PAGER_WIDTH);
    if (shown->thing_to_try[0]) {
        double height =
            ui_text_height(u, inside.width - TRY_WIDTH, shown->thing_to_try, TEXT_PLAIN);
        inside = centred_in(inside, inside.width, height);
        picture_paragraph(u->picture, cut_left(&inside, TRY_WIDTH), "Try", marked);
        picture_paragraph(u->picture, inside, shown->thing_to_try, plain);
    }
    show_pager(u, cut_bottom(&corner, UI_ROW), w->doc->lesson, w->lessons.count);

    /* This comes last, because leaving frees the scene that holds the text. */
    ui_tip(u, leave, "Leave the lessons", NULL, NULL);
    if (ui_close_button(u, leave))
        lesson_open(w, NO_LESSON);
}
