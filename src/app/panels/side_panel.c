#include "app/panels/side_panel.h"

#include "app/model/files.h"
#include "app/panels/action_button.h"
#include "app/panels/compare_page.h"
#include "app/panels/export_page.h"
#include "app/panels/make_page.h"
#include "app/panels/preset_grid.h"
#include "app/panels/tune_page.h"
#include "build/values.h"
#include "export/moments.h"
#include "platform/browser.h"
#include "text/text.h"

enum { CROWD_SIZE = 100 };
static const double TALL_ROW = UI_ROW + 2;

/* ---- Creatures ---- */

static void action_chip(column *c, const char *label, bool chosen, action which)
{
    action_button(c->ui, column_chip_area(c, label), (button){.label = label, .chosen = chosen},
                  which);
}

/* It goes a little past a run, or past a gallop for a creature that has one. */
static void speed_slider(column *c, document *d)
{
    const double BEYOND_RUN = 1.2, LEAST_STEPS = 40; /* each way */
    creature_report report;
    char label[64];
    bool moving = inspect_focus(d->scene, &report) && report.wanted_speed != 0;
    snprintf(label, sizeof label, "Speed: %s", moving && report.gait ? report.gait : "standing");
    double speed = play_speed(d), most = BEYOND_RUN * document_rig(d)->run_speed;
    double step = most / LEAST_STEPS > 0.1 ? 0.1 : most / LEAST_STEPS > 0.05 ? 0.05 : 0.02;
    if (column_slider(c, label, &speed, (slider_range){-most, most, step, " m/s"}))
        play_hold_speed(d, speed);
}

static void creature_controls(column *c, workspace *w)
{
    document *d = w->doc;
    const char *method = document_rig(d)->method;
    column_row(c, UI_GAP);
    speed_slider(c, d);
    action_chip(c, "Restart", false, ACTION_RESTART);
    action_chip(c, "Wander", scene_wandering(d->scene, scene_focus(d->scene)), ACTION_WANDER);
    action_chip(c, "Climb", scene_climbing(d->scene, scene_focus(d->scene)), ACTION_CLIMB);
    action_chip(c, "Push", false, ACTION_PUSH);
    action_chip(c, "Flip the bend", false, ACTION_BEND);
    bool one = column_chip(c, "Add one", false), crowd = column_chip(c, "Add a crowd", false);
    if (one || crowd)
        creatures_add_copies(d, one ? 1 : CROWD_SIZE);
    w->timings.shown |= crowd;

    column_heading(c, "Method");
    for (const char *const *name = METHOD_NAMES; *name; name++)
        if (column_chip(c, *name, word_equal(*name, method)))
            creatures_set(d, METHOD_KEY, *name);
}

static void creatures_page(column *c, workspace *w)
{
    preset_grid(c, w->doc, &w->presets);
    if (document_rig(w->doc))
        creature_controls(c, w);

    column_heading(c, "Ground");
    for (int i = 0; i < w->terrains.count; i++)
        if (column_chip(c, w->terrains.entries[i].name, false))
            files_replace_ground(w, w->terrains.entries[i].name);
    action_chip(c, "From a file…", false, ACTION_OPEN);
    if (w->doc->import.path[0])
        w->doc->import.shown ^= column_chip(c, "Import choices", w->doc->import.shown);

    if (document_rig(w->doc))
        column_heading(c, "Legs in use");
    for (leg_switch leg = {0}; creatures_next_leg(w->doc, &leg);)
        if (column_chip(c, leg.name, leg.on))
            creatures_flip_leg(w->doc, &leg);
}

/* ---- Overlays and lessons ---- */

static void half_pass_controls(column *c, int pass)
{
    char text[64] = "FABRIK: the whole solve";
    if (pass > 0)
        snprintf(text, sizeof text, pass > 1 ? "FABRIK: half-pass %d" : "FABRIK: the pre-pose",
                 pass - 1);
    rect row = column_row(c, UI_ROW);
    action_button(c->ui, cut_right(&row, UI_ROW), (button){.icon = ICON_RIGHT}, ACTION_PASS_ON);
    cut_right(&row, UI_SMALL_GAP);
    action_button(c->ui, cut_right(&row, UI_ROW), (button){.icon = ICON_LEFT}, ACTION_PASS_BACK);
    ui_label(c->ui, row, text, TEXT_PLAIN, ALIGN_LEFT);
}

static void overlay_chips(column *c, document *d, overlay_set group)
{
    for (overlay_id id = 0; id < OVERLAY_COUNT; id++) {
        if (!(group & OVERLAY_BIT(id)))
            continue;
        const overlay *o = overlay_at(id);
        rect area = column_chip_area(c, o->name);
        ui_tip(c->ui, area, o->name, NULL, o->help);
        if (ui_button(c->ui, area,
                      (button){.label = o->name, .chosen = d->overlays & OVERLAY_BIT(id)}))
            d->overlays ^= OVERLAY_BIT(id);
    }
    if (group & d->overlays & OVERLAY_BIT(OVERLAY_FABRIK))
        half_pass_controls(c, scene_shown(d->scene)->fabrik_pass);
}

static void overlays_page(column *c, workspace *w)
{
    for (const overlay_group *g = OVERLAY_GROUPS; g < OVERLAY_GROUPS + OVERLAY_GROUP_COUNT; g++) {
        column_heading(c, g->idea);
        overlay_chips(c, w->doc, g->members);
    }
    column_row(c, UI_GAP);
    if (column_switch(c, "Diagram: bones and joints", scene_shown(w->doc->scene)->diagram))
        c->ui->command = ACTION_STYLE;
    w->timings.shown ^= column_switch(c, "Time spent on each frame", w->timings.shown);
}

static void overlays_buttons(ui *u, rect area, workspace *w)
{
    if (ui_button(u, area, (button){.label = "Hide all", .disabled = !w->doc->overlays}))
        u->command = ACTION_OVERLAY;
}

static void lessons_page(column *c, workspace *w)
{
    column_note(c, "From one leg to a whole animal, an idea at a time. Your own scene waits.");
    button tutorial = {.label = "Read them as a tutorial"};
    if (IN_BROWSER && ui_button(c->ui, column_row(c, UI_ROW), tutorial))
        browser_show_tutorial();
    for (int i = 0; i < w->lessons.count; i++) {
        char *title = w->lesson_titles[i], label[LESSON_TITLE_SIZE + 16];
        const char *name = w->lessons.entries[i].name;
        if (!title[0])
            lesson_read_title(name, title, NULL);
        snprintf(label, sizeof label, "%d.  %.*s", i + 1, LESSON_TITLE_SIZE,
                 title[0] ? title : name);
        button b = {.label = label, .chosen = i == w->doc->lesson};
        if (ui_item(c->ui, column_row(c, TALL_ROW), b, NULL))
            lesson_open(w, i);
    }
}

/* ---- The panel ---- */

const side_page SIDE_PAGES[SIDE_PAGE_COUNT] = {
    {"Creatures", ICON_CREATURES, creatures_page, NULL, NULL},
    {"Make", ICON_MAKE, make_page, tune_buttons, NULL},
    {"Overlays", ICON_OVERLAYS, overlays_page, overlays_buttons, NULL},
    {"Tune", ICON_TUNE, tune_page, tune_buttons, NULL},
    {"Compare", ICON_COMPARE, compare_page, compare_buttons, NULL},
    {"Lessons", ICON_LESSONS, lessons_page, NULL, NULL},
    {"Export", ICON_EXPORT, export_page, export_buttons, export_page_preview}};

void side_panel_toggle(side_panel *s, action page, workspace *w)
{
    bool was_making = s->page == ACTION_MAKE;
    s->page = s->page == page ? ACTION_NONE : page;
    /* The handles come with that page, and go when the panel closes on it. */
    if (s->page == ACTION_MAKE)
        workspace_act(w, ACTION_FIRST_TOOL + TOOL_BODY, false);
    else if (was_making && !s->page && editor_tool(w->doc->editor) == TOOL_BODY)
        workspace_act(w, ACTION_FIRST_TOOL + TOOL_PENCIL, false);
    thumbnail_end(&w->thumbnail);
    if (s->page == ACTION_CREATURES ||
        s->page == ACTION_COMPARE) { /* the user may have added files */
        presets_list(&w->presets);
        catalog_list(CATALOG_TERRAINS, &w->terrains);
    }
}

void side_panel_show(side_panel *s, ui *u, rect area, workspace *w)
{
    const side_page *page = &SIDE_PAGES[s->page - ACTION_CREATURES];
    scroll_state *scroll = &s->scrolls[page - SIDE_PAGES];
    double heading = UI_ROW + 2 * UI_GAP, foot = page->buttons ? UI_ROW + 2 * UI_PADDING : UI_GAP;
    if (scroll->content_height > 0 && !page->top && !ui_narrow(u))
        area.height = lesser(area.height, heading + scroll->content_height + foot);
    ui_card(u, area);

    rect top = centred_in(cut_top(&area, heading), area.width - 2 * UI_PADDING, UI_ROW);
    rect close = cut_right(&top, UI_ROW), bottom = cut_bottom(&area, foot);
    ui_label(u, top, page->title, TEXT_TITLE, ALIGN_LEFT);
    if (page->top)
        page->top(u, &area, w);
    column rows = column_begin(u, area, scroll);
    page->rows(&rows, w);
    column_end(&rows);
    if (page->buttons)
        page->buttons(u, centred_in(bottom, bottom.width - 2 * UI_PADDING, TALL_ROW), w);
    if (ui_close_button(u, close))
        side_panel_toggle(s, s->page, w);
}
