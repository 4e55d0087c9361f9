#include "app/panels/toolbar.h"

#include "app/panels/side_panel.h"
#include "scene/undo.h"

static const double BUTTON = 28, MARGIN = 4, DIVIDER = 9;

static const char *const TOOL_ICONS[TOOL_COUNT] = {
    ICON_PENCIL, ICON_SEGMENTS, ICON_LINE,  ICON_SOLID, ICON_STAIRS,  ICON_ERASER,
    ICON_POINTS, ICON_MOTION,   ICON_CARRY, ICON_POSE,  ICON_RESHAPE, ICON_LABEL};

static void divider(ui *u, rect *line)
{
    picture_rect(u->picture, centred_in(cut_left(line, DIVIDER), 1, ICON_SIZE), 0,
                 u->theme->border);
}

static void icon_action(ui *u, rect *line, button b, action which)
{
    b.flat = true;
    action_button(u, cut_left(line, BUTTON), b, which);
}

static bool can_undo(const document *d)
{
    return scene_can_undo(d->scene) || editor_busy(d->editor) || d->before_new;
}

static bool can_redo(const document *d) { return scene_can_redo(d->scene) || d->after_new; }

void toolbar_show_tools(ui *u, rect *bar, const document *d, bool paused, bool menu_open)
{
    const int buttons = TOOL_COUNT + 5, dividers = 3; /* with menu, undo, redo, pause and climb */
    rect card = cut_left(bar, buttons * BUTTON + dividers * DIVIDER + 2 * MARGIN);
    rect line = rect_inset(card, MARGIN);
    ui_card(u, card);
    icon_action(u, &line, (button){.icon = ICON_MENU, .chosen = menu_open}, ACTION_MENU);
    divider(u, &line);
    for (tool t = 0; t < TOOL_COUNT; t++) {
        rect area = cut_left(&line, BUTTON);
        action which = (action)(ACTION_FIRST_TOOL + t);
        button b = {.icon = TOOL_ICONS[t], .chosen = t == editor_tool(d->editor), .flat = true};
        ui_tip(u, area, tool_name(t), key_row_of(which)->keys, tool_help(t));
        if (ui_button(u, area, b))
            u->command = (int)which;
    }
    divider(u, &line);
    icon_action(u, &line, (button){.icon = ICON_UNDO, .disabled = !can_undo(d)}, ACTION_UNDO);
    icon_action(u, &line, (button){.icon = ICON_REDO, .disabled = !can_redo(d)}, ACTION_REDO);
    divider(u, &line);
    icon_action(u, &line, (button){.icon = paused ? ICON_PLAY : ICON_PAUSE}, ACTION_PAUSE);
    bool climbing = scene_climbing(d->scene, scene_focus(d->scene));
    icon_action(u, &line, (button){.icon = ICON_CLIMB, .chosen = climbing}, ACTION_CLIMB);
}

static button tab_button(size_t tab, bool named)
{
    return (button){
        .label = named ? SIDE_PAGES[tab].title : NULL, .icon = SIDE_PAGES[tab].icon, .flat = true};
}

static double tabs_width(const ui *u, bool named)
{
    double width = BUTTON + 2 * MARGIN;
    for (size_t tab = 0; tab < SIDE_PAGE_COUNT; tab++)
        width += ui_button_width(u, tab_button(tab, named));
    return width;
}

void toolbar_show_tabs(ui *u, rect bar, action open_page)
{
    bool named = tabs_width(u, true) + UI_GAP <= bar.width;
    rect card = cut_right(&bar, tabs_width(u, named)), line = rect_inset(card, MARGIN);
    ui_card(u, card);
    for (size_t tab = 0; tab < SIDE_PAGE_COUNT; tab++) {
        action page = (action)(ACTION_CREATURES + tab);
        button b = tab_button(tab, named);
        b.chosen = page == open_page;
        action_button(u, cut_left(&line, ui_button_width(u, b)), b, page);
    }
    icon_action(u, &line, (button){.icon = ICON_HELP}, ACTION_HELP);
}

/* Each button takes an equal share of its row, to be as large as it can for a finger. */
static void share_row(ui *u, rect *row, int left, button b, action which)
{
    b.flat = true;
    action_button(u, cut_left(row, row->width / left), b, which);
}

void toolbar_show_narrow(ui *u, rect bar, const document *d, bool paused, action open_page)
{
    ui_card(u, bar);
    rect tools = rect_inset(bar, MARGIN), top = cut_top(&tools, tools.height / 2);
    const button others[] = {{.icon = ICON_MENU},
                             {.icon = ICON_UNDO, .disabled = !can_undo(d)},
                             {.icon = ICON_REDO, .disabled = !can_redo(d)},
                             {.icon = paused ? ICON_PLAY : ICON_PAUSE}};
    const action actions[] = {ACTION_MENU, ACTION_UNDO, ACTION_REDO, ACTION_PAUSE};
    int left = (int)COUNT_OF(others) + SIDE_PAGE_COUNT;
    for (size_t i = 0; i < COUNT_OF(others); i++)
        share_row(u, &top, left--, others[i], actions[i]);
    divider(u, &top);
    for (action page = ACTION_CREATURES; left > 0; page++) {
        button b = {.icon = SIDE_PAGES[page - ACTION_CREATURES].icon, .chosen = page == open_page};
        share_row(u, &top, left--, b, page);
    }
    picture_rect(u->picture, cut_top(&tools, 1), 0, u->theme->border);
    cut_top(&tools, MARGIN);
    for (tool t = 0; t < TOOL_COUNT; t++) {
        button b = {.icon = TOOL_ICONS[t], .chosen = t == editor_tool(d->editor)};
        share_row(u, &tools, TOOL_COUNT - (int)t, b, (action)(ACTION_FIRST_TOOL + t));
    }
}
