#include "app/panels/import_card.h"

#include "app/model/files.h"
#include "base/number.h"
#include "text/text.h"

/* Each of these three changes `wanted`, and is true if the user asked for anything. */

static bool scale_controls(column *c, import_settings *wanted)
{
    const int significant = 6;
    double scale = wanted->choices.scale;
    char text[NUMBER_TEXT_SIZE], heading[CHOICE_NAME_SIZE];
    snprintf(heading, sizeof heading, "Metres per %s", wanted->choices.unit);
    column_heading(c, heading);
    number_write(text, scale, (int)clamp(significant - 1 - floor(log10(scale)), 0, 15));
    bool typed =
        ui_field(c->ui, column_chip_area(c, "0.00000000"), "import scale", text, sizeof text, "");
    if (typed && !(text_to_number(text, &scale) && scale > 0)) {
        toast(TOAST_STATUS, "Type a number above 0, such as 0.05");
        return false;
    }
    bool halve = column_chip(c, "÷2", false), twice = column_chip(c, "×2", false);
    bool automatic = column_chip(c, "Auto", wanted->scale == 0);
    if (!typed && !halve && !twice && !automatic)
        return false;
    wanted->scale = automatic ? 0 : halve ? scale / 2 : twice ? scale * 2 : scale;
    return true;
}

static bool layer_controls(column *c, import_settings *wanted)
{
    const import_choices *choices = &wanted->choices;
    bool changed = false;
    column_heading(c, "Layers");
    for (int i = 0; i < choices->layer_count; i++) {
        if (!column_switch(c, choices->names[i], choices->taken[i]))
            continue;
        changed = import_settings_flip_layer(wanted, i);
        if (!changed)
            toast(TOAST_STATUS, "Turn on another layer first");
    }
    return changed;
}

static int pick_column(column *c, const char *heading, const import_choices *choices, int chosen)
{
    int picked = chosen;
    column_heading(c, heading);
    for (int i = 0; i < choices->column_count; i++)
        if (choices->names[i][0] && column_chip(c, choices->names[i], i == chosen))
            picked = i;
    return picked;
}

/* Picking for one axis the column that the other has swaps the two. */
static bool column_controls(column *c, import_settings *wanted)
{
    const import_choices *was = &wanted->choices;
    int x = pick_column(c, "Along", was, was->x);
    bool automatic = column_chip(c, "Auto", was->x < 0) && was->x >= 0;
    int y = pick_column(c, "Height", was, was->y);
    if (x == was->x && y == was->y && !automatic)
        return false;
    if (x == y && was->x < 0)
        return false;
    import_settings_pick_columns(wanted, automatic ? -1 : x == y ? was->y : x, x == y ? was->x : y);
    return true;
}

void import_card_show(ui *u, rect area, scroll_state *scroll, workspace *w)
{
    import_settings *now = files_import_on_card(w);
    double heading = UI_ROW + UI_GAP;
    if (scroll->content_height > 0)
        area.height = lesser(area.height, heading + scroll->content_height + UI_PADDING);
    ui_card(u, area);
    cut_top(&area, UI_GAP);
    cut_bottom(&area, UI_PADDING);
    rect top = centred_in(cut_top(&area, UI_ROW), area.width - 2 * UI_PADDING, UI_ROW);
    bool closed = ui_close_button(u, cut_right(&top, UI_ROW));
    ui_label(u, top, file_base_name(now->path), TEXT_TITLE, ALIGN_LEFT);

    import_settings wanted = *now;
    column c = column_begin(u, area, scroll);
    bool changed = wanted.choices.scale > 0 && scale_controls(&c, &wanted);
    if (wanted.choices.layer_count > 1)
        changed |= layer_controls(&c, &wanted);
    if (wanted.choices.column_count > 1)
        changed |= column_controls(&c, &wanted);
    column_end(&c);
    now->shown &= !closed;
    if (changed)
        files_import_again(w, &wanted);
}
