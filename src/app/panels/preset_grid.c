#include "app/panels/preset_grid.h"

#include "app/panels/action_button.h"
#include "base/word.h"
#include "draw/creature.h"

enum { COLUMNS = 3, TILE_HEIGHT = 84, NAME_HEIGHT = 18, DIGIT_WIDTH = 10, CHOSEN_RIM = 2 };

static bool tile(ui *u, rect area, const portrait *shown, int key, bool chosen)
{
    if (!rect_overlaps(area, u->clip))
        return false;
    bool picked = ui_button(u, area, (button){.chosen = chosen});
    if (chosen) /* the accent would hide a creature of its own colour */
        picture_rect(u->picture, rect_inset(area, CHOSEN_RIM), UI_CORNER - CHOSEN_RIM,
                     u->theme->sky);
    rect inside = rect_inset(area, UI_SMALL_GAP), name = cut_bottom(&inside, NAME_HEIGHT);
    if (shown->pose) {
        view v = view_fitting(inside, drawn_bounds(shown->pose));
        draw_creature(u->picture, &v, shown->pose,
                      (creature_style){.theme = u->theme, .opacity = 1});
    }
    ui_label(u, cut_left(&name, DIGIT_WIDTH), (char[]){(char)('0' + key), '\0'}, TEXT_FAINT,
             ALIGN_LEFT);
    ui_label(u, name, shown->name, TEXT_PLAIN, ALIGN_CENTRE);
    if (ui_text_width(u, shown->name, TEXT_PLAIN) > name.width)
        ui_tip(u, area, shown->name, NULL, NULL);
    return picked;
}

/* It names what is on the next page, as far as there is room. */
static void page_button(column *c, const presets *p)
{
    buffer names = {0};
    int first = presets_next_page(p) * PRESETS_PER_PAGE;
    for (int i = first; i < p->list.count && i < first + PRESETS_PER_PAGE; i++)
        buffer_printf(&names, i > first ? ", %s" : "%s", p->list.entries[i].name);
    rect row = column_row(c, UI_ROW);
    const key_row *key = key_row_of(ACTION_PRESET_PAGE);
    ui_tip(c->ui, row, key->does, key->keys, NULL);
    if (ui_item(c->ui, row, (button){.label = buffer_text(&names), .icon = ICON_RIGHT}, key->keys))
        c->ui->command = ACTION_PRESET_PAGE;
    buffer_free(&names);
}

void preset_grid(column *c, document *d, presets *p)
{
    double width = (c->rest.width - (COLUMNS - 1) * UI_SMALL_GAP) / COLUMNS;
    rect row = {0};
    int picked = 0;
    page_button(c, p);
    for (int key = 1; key <= PRESETS_PER_PAGE && presets_on_key(p, key); key++) {
        const char *name = presets_on_key(p, key);
        if (key % COLUMNS == 1) {
            column_row(c, UI_SMALL_GAP);
            row = column_row(c, TILE_HEIGHT);
        }
        portrait *shown = &p->portraits[key - 1];
        portrait_take(shown, name);
        bool chosen = document_build(d) && word_equal(name, document_creature_name(d));
        picked = tile(c->ui, cut_left(&row, width), shown, key, chosen) ? key : picked;
        cut_left(&row, UI_SMALL_GAP);
    }
    if (picked)
        presets_pick(p, d, picked);
}
