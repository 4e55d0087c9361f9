#include "app/panels/help.h"

#include "app/model/keys.h"

enum { MAX_COLUMNS = 4 };
static const double COLUMN_WIDTH = 304, KEYS_WIDTH = 86, LINE = 20;

/* How many lines the group under a heading takes, with the heading and a gap. */
static int group_lines(int heading)
{
    int end = heading + 1;
    while (end < key_row_count() && key_row_at(end)->does)
        end++;
    return end - heading + 1;
}

/* How many columns the groups fill, kept whole, at this many lines to a column. */
static int columns_needed(int max_lines)
{
    int columns = 1, used = 0;
    for (int i = 0; i < key_row_count(); i += group_lines(i) - 1) {
        if (used > 0 && used + group_lines(i) > max_lines) {
            columns++;
            used = 0;
        }
        used += group_lines(i);
    }
    return columns;
}

static void show_groups(ui *u, rect area, int max_lines)
{
    int used = 0;
    for (int i = 0; i < key_row_count(); i++) {
        const key_row *row = key_row_at(i);
        if (!row->does && used > 0)
            used++;
        if (!row->does && used > 0 && used + group_lines(i) > max_lines) {
            area.x += COLUMN_WIDTH;
            used = 0;
        }
        rect line = {area.x, area.y + LINE * used++, COLUMN_WIDTH - UI_GAP, LINE};
        rect keys = cut_left(&line, KEYS_WIDTH);
        cut_left(&line, UI_GAP);
        if (!row->does) {
            ui_label(u, line, row->keys, TEXT_STRONG, ALIGN_LEFT);
            continue;
        }
        ui_label(u, keys, row->keys, TEXT_KEY, ALIGN_RIGHT);
        ui_label(u, line, row->does, TEXT_PLAIN, ALIGN_LEFT);
    }
}

bool help_show(ui *u, scroll_state *scroll)
{
    rect space = rect_inset(u->picture->area, UI_GAP);
    double border = 2 * (UI_PADDING + UI_GAP), heading = UI_ROW + 2 * UI_PADDING;
    int columns = (int)clamp(floor((space.width - border) / COLUMN_WIDTH), 1, MAX_COLUMNS),
        lines = 1;
    while (columns_needed(lines) > columns)
        lines++;
    rect card = centred_in(space, columns_needed(lines) * COLUMN_WIDTH + border,
                           lesser(space.height, heading + lines * LINE + UI_GAP));
    ui_card(u, card);

    rect inside = {card.x + UI_GAP, card.y, card.width - 2 * UI_GAP, card.height - UI_GAP};
    rect top = centred_in(cut_top(&inside, heading), card.width - border, UI_ROW);
    bool closed = ui_close_button(u, cut_right(&top, UI_ROW));
    cut_right(&top, UI_GAP);
    ui_label(u, top, "gaitpad " GP_VERSION, TEXT_TITLE, ALIGN_LEFT);
    ui_label(u, top, "Cmd works wherever Ctrl does", TEXT_FAINT, ALIGN_RIGHT);

    column c = column_begin(u, inside, scroll);
    show_groups(u, column_row(&c, lines * LINE), lines);
    column_end(&c);
    return !closed && (!u->released || ui_dragged(u, card));
}
