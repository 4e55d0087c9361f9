#include "app/panels/lesson_card.h"

#include "app/panels/action_button.h"
#include "draw/picture_text.h"

#include <stdio.h>

static const double TRY_WIDTH = 34, PAGER_WIDTH = 128;

double lesson_card_height(const ui *u, double width, const presentation *shown)
{
    width -= 2 * UI_PADDING;
    double text = ui_text_height(u, width, shown->text, TEXT_PLAIN);
    double to_try =
        ui_text_height(u, width - TRY_WIDTH - PAGER_WIDTH, shown->thing_to_try, TEXT_PLAIN);
    return UI_ROW + text + greater(to_try, UI_ROW) + 3 * UI_GAP;
}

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

void lesson_card_show(ui *u, rect area, workspace *w, int lesson_count)
{
    const presentation *shown = scene_shown(w->doc->scene);
    text_style plain = ui_style(u, TEXT_PLAIN), marked = ui_style(u, TEXT_STRONG);
    marked.colour = u->theme->accent;
    ui_card(u, area);
    rect inside = centred_in(area, area.width - 2 * UI_PADDING, area.height - 2 * UI_GAP);
    rect heading = cut_top(&inside, UI_ROW), leave = cut_right(&heading, UI_ROW);
    ui_label(u, heading, shown->title, TEXT_TITLE, ALIGN_LEFT);
    double text_height = ui_text_height(u, inside.width, shown->text, TEXT_PLAIN);
    picture_paragraph(u->picture, cut_top(&inside, text_height + UI_GAP), shown->text, plain);

    /* The pager keeps to the bottom corner, so it stays under the pointer from page to page. */
    rect corner = cut_right(&inside, PAGER_WIDTH);
    if (shown->thing_to_try[0]) {
        picture_paragraph(u->picture, cut_left(&inside, TRY_WIDTH), "Try", marked);
        picture_paragraph(u->picture, inside, shown->thing_to_try, plain);
    }
    show_pager(u, cut_bottom(&corner, UI_ROW), w->doc->lesson, lesson_count);
    /* This comes last, because leaving frees the scene that holds the text. */
    ui_tip(u, leave, "Leave the lessons", NULL, NULL);
    if (ui_close_button(u, leave))
        lessons_leave(w);
}
