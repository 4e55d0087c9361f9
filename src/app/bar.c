/* The strip along the top: the menu, the tools, and a tab for each panel. */
#include "app/state.h"

static const double BUTTON = 32, MARGIN = 4, DIVIDER = 9, MENU_WIDTH = 290;

static const char *const TAB_NAMES[PANEL_COUNT] = {"",        "Creatures", "Overlays", "Tune",
                                                   "Compare", "Lessons",   "Export"};

/* ACTION_NONE is a dividing line. */
static const action MENU[] = {
    ACTION_OPEN,      ACTION_RECOVER,       ACTION_NONE,        ACTION_SAVE, ACTION_SAVE_AS,
    ACTION_SAVE_TAKE, ACTION_SAVE_CREATURE, ACTION_SAVE_GROUND, ACTION_NONE, ACTION_SCREENSHOT,
    ACTION_COPY,      ACTION_NONE,          ACTION_THEME,       ACTION_HELP, ACTION_QUIT};

static void divider(ui *u, rect *line)
{
    rect area = cut_left(line, DIVIDER);
    picture_rect(u->picture, centred_in(area, 1, ICON_SIZE), 0, u->theme->border);
}

static void icon_action(app *a, rect *line, button b, action which)
{
    b.flat = true;
    action_button(a, cut_left(line, BUTTON), b, which);
}

static void show_tools(app *a, rect *bar)
{
    ui *u = &a->ui;
    rect card = cut_left(bar, (TOOL_COUNT + 4) * BUTTON + 3 * DIVIDER + 2 * MARGIN);
    rect line = rect_inset(card, MARGIN);
    ui_card(u, card);
    icon_action(a, &line, (button){.icon = ICON_MENU, .chosen = a->menu_open}, ACTION_MENU);
    divider(u, &line);
    for (tool t = 0; t < TOOL_COUNT; t++) {
        rect area = cut_left(&line, BUTTON);
        action which = (action)(ACTION_PENCIL + t);
        button b = {.icon = (icon)(ICON_PENCIL + t),
                    .chosen = t == editor_tool(a->doc->editor),
                    .flat = true};
        ui_tip(u, area, tool_name(t), key_row_of(which)->keys, tool_help(t));
        if (ui_button(u, area, b))
            action_do(a, which);
    }
    divider(u, &line);
    bool can_undo = scene_can_undo(a->doc->scene) || editor_busy(a->doc->editor);
    icon_action(a, &line, (button){.icon = ICON_UNDO, .disabled = !can_undo}, ACTION_UNDO);
    icon_action(a, &line, (button){.icon = ICON_REDO, .disabled = !scene_can_redo(a->doc->scene)},
                ACTION_REDO);
    divider(u, &line);
    icon_action(a, &line, (button){.icon = a->play.paused ? ICON_PLAY : ICON_PAUSE}, ACTION_PAUSE);
}

static button tab_button(const app *a, panel which, bool named)
{
    return (button){.label = named ? TAB_NAMES[which] : NULL,
                    .icon = (icon)(ICON_CREATURES + which - PANEL_CREATURES),
                    .chosen = which == a->panel,
                    .flat = true};
}

static double tabs_width(const app *a, bool named)
{
    double width = BUTTON + 2 * MARGIN;
    for (panel p = PANEL_CREATURES; p < PANEL_COUNT; p++)
        width += ui_button_width(&a->ui, tab_button(a, p, named));
    return width;
}

static void show_tabs(app *a, rect bar)
{
    bool named = tabs_width(a, true) + UI_GAP <= bar.width;
    rect card = cut_right(&bar, tabs_width(a, named)), line = rect_inset(card, MARGIN);
    ui_card(&a->ui, card);
    for (panel p = PANEL_CREATURES; p < PANEL_COUNT; p++) {
        button b = tab_button(a, p, named);
        action_button(a, cut_left(&line, ui_button_width(&a->ui, b)), b,
                      (action)(ACTION_CREATURES + p - PANEL_CREATURES));
    }
    icon_action(a, &line, (button){.icon = ICON_HELP}, ACTION_HELP);
}

static bool tool_snaps(tool t)
{
    return t == TOOL_SEGMENTS || t == TOOL_LINE || t == TOOL_SOLID || t == TOOL_STAIRS ||
           t == TOOL_POINTS;
}

void bar_snapping(app *a, rect *row)
{
    if (!tool_snaps(editor_tool(a->doc->editor)))
        return;
    ui *u = &a->ui;
    snapping snap = editor_snapping(a->doc->editor);
    const struct {
        const char *name;
        bool *on;
    } kinds[] = {{"Grid", &snap.grid}, {"Points", &snap.points}, {"Angles", &snap.angles}};
    const double chip = 60;
    rect card = cut_left(row, 4 * (chip + MARGIN) + UI_GAP), line = rect_inset(card, MARGIN);
    cut_left(row, UI_GAP);
    ui_card(u, card);
    ui_label(u, cut_left(&line, chip + MARGIN), "Snap to", TEXT_FAINT, ALIGN_CENTRE);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        cut_left(&line, MARGIN);
        rect place = cut_left(&line, chip);
        ui_tip(u, place, "Snapping", NULL, "Hold Ctrl to place a point freely.");
        if (ui_button(u, place, (button){.label = kinds[i].name, .chosen = *kinds[i].on})) {
            *kinds[i].on = !*kinds[i].on;
            editor_set_snapping(a->doc->editor, snap);
        }
    }
}

void bar_show(app *a, rect area)
{
    show_tools(a, &area);
    show_tabs(a, area);
}

void bar_menu(app *a)
{
    ui *u = &a->ui;
    rect card = {UI_GAP, UI_GAP + BAR_HEIGHT + MARGIN / 2, MENU_WIDTH, 2 * MARGIN};
    for (size_t i = 0; i < COUNT_OF(MENU); i++)
        card.height += MENU[i] ? UI_ROW : DIVIDER;
    ui_card(u, card);
    rect inside = rect_inset(card, MARGIN);
    for (size_t i = 0; i < COUNT_OF(MENU); i++) {
        if (!MENU[i]) {
            rect gap = cut_top(&inside, DIVIDER);
            picture_rect(u->picture, centred_in(gap, gap.width, 1), 0, u->theme->border);
            continue;
        }
        const key_row *row = key_row_of(MENU[i]);
        button b = {.label = row->does, .disabled = MENU[i] == ACTION_RECOVER && !a->has_offer};
        if (ui_item(u, cut_top(&inside, UI_ROW), b, row->keys))
            action_do(a, MENU[i]);
    }
    if (u->released && !ui_dragged(u, card))
        a->menu_open = false;
}
