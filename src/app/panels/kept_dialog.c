#include "app/panels/kept_dialog.h"

#include "app/model/kept.h"
#include "platform/clock.h"

static const double WIDTH = 560, HEIGHT = 380, BUTTON_WIDTH = 84;

void kept_work_date(const kept_work *work, char *text, size_t size)
{
    clock_write_date(text, size, "%d %b, %H:%M:%S", work->modified / NANOSECONDS_PER_SECOND);
}

void kept_dialog_open(kept_dialog *k, workspace *w)
{
    *k = (kept_dialog){0};
    workspace_list_kept(w);
}

bool kept_dialog_key(kept_dialog *k, int key)
{
    bool own = key == KEY_UP || key == KEY_DOWN || key == KEY_ENTER || key == KEY_DELETE;
    k->key = own ? key : KEY_NONE;
    return own;
}

static void highlight(kept_dialog *k, const kept_list *kept, int index)
{
    k->highlighted = (int)greater(0, lesser(index, (double)kept->count - 1));
    k->confirming = false;
    k->error.text[0] = '\0';
}

/* True if a piece was double-clicked. */
static bool show_pieces(kept_dialog *k, ui *u, rect area, const kept_list *kept)
{
    bool again = false, stepped = k->key == KEY_UP || k->key == KEY_DOWN;
    if (stepped)
        highlight(k, kept, k->highlighted + (k->key == KEY_UP ? -1 : 1));
    column list = column_begin(u, area, &k->scroll);
    for (int i = 0; i < (int)kept->count; i++) {
        char date[64];
        kept_work_date(&kept->items[i], date, sizeof date);
        rect row = column_row(&list, UI_ROW);
        button b = {kept->items[i].origin.name, ICON_FILE, .chosen = i == k->highlighted};
        if (ui_item(u, row, b, date)) {
            again = b.chosen && u->clicks > 1;
            highlight(k, kept, i);
        }
        if (b.chosen && stepped)
            column_reveal(&list, row);
    }
    column_end(&list);
    return again;
}

static void show_note(const kept_dialog *k, ui *u, rect *inside, const kept_work *work)
{
    const char *note = k->error.text[0] ? k->error.text
                       : !work ? "There is none. All that you have not saved is listed here."
                       : k->confirming ? "This cannot be undone. Discard again to delete it."
                       : work->held    ? "Your own scene, which waits until you leave the lessons."
                       : work->origin.save_path[0] ? work->origin.save_path
                                                   : "It has no file yet.";
    text_style style = ui_style(u, TEXT_FAINT);
    if (k->error.text[0] || k->confirming)
        style.colour = u->theme->warning;
    double height = ui_text_height(u, inside->width, note, TEXT_FAINT);
    picture_paragraph(u->picture, cut_bottom(inside, height), note, style);
    cut_bottom(inside, UI_GAP);
}

static void discard(kept_dialog *k, workspace *w)
{
    k->confirming = !k->confirming;
    if (k->confirming)
        return;
    recovery_discard(&w->kept.items[k->highlighted]);
    workspace_list_kept(w);
    highlight(k, &w->kept, k->highlighted);
}

bool kept_dialog_show(kept_dialog *k, ui *u, workspace *w)
{
    rect whole = u->picture->area;
    rect card = centred_in(whole, lesser(WIDTH, whole.width - 2 * UI_GAP),
                           lesser(HEIGHT, whole.height - 2 * UI_PADDING));
    ui_card(u, card);
    rect inside = rect_inset(card, UI_PADDING + UI_SMALL_GAP);
    ui_label(u, cut_top(&inside, UI_ROW), "Unsaved work", TEXT_TITLE, ALIGN_LEFT);
    cut_top(&inside, UI_GAP);
    rect last = cut_bottom(&inside, UI_ROW + UI_SMALL_GAP);
    cut_bottom(&inside, UI_GAP);
    bool any = w->kept.count > 0;
    show_note(k, u, &inside, any ? &w->kept.items[k->highlighted] : NULL);
    rect list = {card.x + UI_SMALL_GAP, inside.y, card.width - 2 * UI_SMALL_GAP, inside.height};
    bool recovering = show_pieces(k, u, list, &w->kept) || k->key == KEY_ENTER;

    button recover = {.label = "Recover", .chosen = any, .disabled = !any};
    button drop = {.label = "Discard", .disabled = !any || w->kept.items[k->highlighted].held};
    recovering |= ui_button(u, cut_right(&last, BUTTON_WIDTH), recover);
    cut_right(&last, UI_GAP);
    bool closed = ui_button(u, cut_right(&last, BUTTON_WIDTH), (button){.label = "Close"});
    bool discarding = ui_button(u, cut_left(&last, BUTTON_WIDTH), drop) || k->key == KEY_DELETE;
    k->key = KEY_NONE;
    if (discarding && !drop.disabled)
        discard(k, w);
    else if (recovering && any)
        closed = kept_recover(w, (size_t)k->highlighted, &k->error);
    return !closed;
}
