#include "app/widgets/column.h"

#include "base/number.h"

#include <stdio.h>

static const double WHEEL_STEP = 2 * UI_ROW, CHIP_PADDING = 14;
static const double BAR_WIDTH = 10, THUMB_WIDTH = 4, THUMB_OPACITY = 0.45, HOVERED_OPACITY = 0.9;
static const double SLIDER_LABEL_HEIGHT = 22, SLIDER_HEIGHT = 20;

static double max_offset(const column *c)
{
    return greater(0, c->scroll->content_height - c->area.height);
}

column column_begin(ui *u, rect area, scroll_state *scroll)
{
    column c = {.ui = u, .scroll = scroll, .area = area};
    if (ui_hovered(u, area) && !u->held)
        scroll->offset -= u->wheel * WHEEL_STEP;
    if (!u->blocked && rect_contains(area, u->pointer))
        scroll->offset -= u->swipe;
    scroll->offset = clamp(scroll->offset, 0, max_offset(&c));
    c.rest =
        (rect){area.x + UI_PADDING, area.y - round(scroll->offset), area.width - 2 * UI_PADDING, 0};
    u->clip = area;
    picture_clipped_group(u->picture, "column", area);
    return c;
}

static void scroll_bar(column *c)
{
    rect area = c->area, bar = cut_right(&area, BAR_WIDTH);
    double length = greater(UI_ROW, square(bar.height) / c->scroll->content_height);
    if (ui_dragged(c->ui, bar))
        c->scroll->offset = max_offset(c) * ramp(c->ui->pointer.y, bar.y + length / 2,
                                                 rect_bottom(bar) - length / 2);
    double top = bar.y + (bar.height - length) * lesser(c->scroll->offset / max_offset(c), 1);
    rect thumb = {rect_centre(bar).x - THUMB_WIDTH / 2, top, THUMB_WIDTH, length};
    picture_rect(c->ui->picture, thumb, THUMB_WIDTH / 2,
                 colour_faded(c->ui->theme->faint_text,
                              ui_hovered(c->ui, bar) ? HOVERED_OPACITY : THUMB_OPACITY));
}

void column_end(column *c)
{
    /* A card takes its height from that of its rows in the frame before. */
    c->ui->unsettled |= c->scroll->content_height != -c->rest.height;
    c->scroll->content_height = -c->rest.height;
    if (max_offset(c) > 0)
        scroll_bar(c);
    picture_end_group(c->ui->picture);
    c->ui->clip = c->ui->picture->area;
}

void column_reveal(column *c, rect row)
{
    c->scroll->offset += greater(0, rect_bottom(row) - rect_bottom(c->area));
    c->scroll->offset -= greater(0, c->area.y - row.y);
}

rect column_row(column *c, double height)
{
    c->chips.width = 0;
    return cut_top(&c->rest, height);
}

void column_heading(column *c, const char *text)
{
    if (c->rest.height < 0)
        column_row(c, UI_GAP);
    ui_label(c->ui, column_row(c, UI_ROW), text, TEXT_STRONG, ALIGN_LEFT);
}

void column_note(column *c, const char *text)
{
    double height = picture_paragraph(c->ui->picture, c->rest, text, ui_style(c->ui, TEXT_FAINT));
    column_row(c, ceil(height) + UI_GAP);
}

bool column_switch(column *c, const char *label, bool on)
{
    return ui_switch(c->ui, column_row(c, UI_ROW), label, on);
}

rect column_chip_area(column *c, const char *label)
{
    double width = lesser(ui_text_width(c->ui, label, TEXT_PLAIN) + CHIP_PADDING, c->rest.width);
    if (width > c->chips.width) {
        c->chips = cut_top(&c->rest, UI_ROW + UI_SMALL_GAP);
        c->chips.height = UI_ROW;
    }
    rect area = cut_left(&c->chips, width);
    cut_left(&c->chips, UI_SMALL_GAP);
    return area;
}

bool column_chip(column *c, const char *label, bool chosen)
{
    return ui_button(c->ui, column_chip_area(c, label), (button){.label = label, .chosen = chosen});
}

bool column_slider(column *c, const char *label, double *value, slider_range range)
{
    rect line = column_row(c, SLIDER_LABEL_HEIGHT);
    double fraction = ramp(*value, range.min, range.max);
    double before = *value;
    if (ui_slider(c->ui, column_row(c, SLIDER_HEIGHT), &fraction))
        *value = round(mix(range.min, range.max, fraction) / range.step) * range.step;

    char number[NUMBER_TEXT_SIZE], text[2 * NUMBER_TEXT_SIZE];
    number_write(number, *value, 2);
    snprintf(text, sizeof text, "%s%s", number, range.unit);
    ui_label(c->ui, line, label, TEXT_PLAIN, ALIGN_LEFT);
    ui_label(c->ui, line, text, TEXT_FAINT, ALIGN_RIGHT);
    return *value != before;
}
