#include "app/panels/side_panel.h"

#include "app/model/files.h"
#include "app/panels/action_button.h"
#include "app/panels/export_page.h"
#include "app/panels/tune_page.h"
#include "build/values.h"
#include "text/text.h"

enum { KEYED_PRESETS = 9, CROWD_SIZE = 100 };
static const double TALL_ROW = UI_ROW + 2;

/* ---- Creatures ---- */

/* In two columns, each with the digit that picks it. */
static void preset_list(column *c, document *d, presets *p)
{
    rect row = {0};
    for (int i = 0; i < p->list.count; i++) {
        const catalog_entry *entry = &p->list.entries[i];
        if (i % 2 == 0)
            row = column_row(c, UI_ROW);
        bool chosen = document_build(d) && word_equal(entry->name, document_creature_name(d));
        const char digit[] = {(char)('1' + i), '\0'};
        const char *note = i < KEYED_PRESETS ? digit : entry->built_in ? NULL : "yours";
        button b = {.label = entry->name, .chosen = chosen};
        if (ui_item(c->ui, cut_left(&row, c->rest.width / 2), b, note))
            presets_pick(p, d, i);
    }
}

static void action_chip(column *c, const char *label, bool chosen, action which)
{
    action_button(c->ui, column_chip_area(c, label), (button){.label = label, .chosen = chosen},
                  which);
}

static void creature_controls(column *c, workspace *w)
{
    document *d = w->doc;
    const char *method = document_rig(d)->method;
    column_row(c, UI_GAP);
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
    preset_list(c, w->doc, &w->presets);
    if (document_rig(w->doc))
        creature_controls(c, w);

    column_heading(c, "Ground");
    for (int i = 0; i < w->terrains.count; i++)
        if (column_chip(c, w->terrains.entries[i].name, false))
            files_use_terrain(w->doc, w->terrains.entries[i].name);
    action_chip(c, "From a file…", false, ACTION_OPEN);
    if (w->doc->import.path[0])
        w->doc->import.shown ^= column_chip(c, "Import choices", w->doc->import.shown);

    if (document_rig(w->doc))
        column_heading(c, "Legs in use");
    for (leg_switch leg = {0}; creatures_next_leg(w->doc, &leg);)
        if (column_chip(c, leg.name, leg.on))
            creatures_flip_leg(w->doc, &leg);
}

/* ---- Overlays, lanes and lessons ---- */

static void overlays_page(column *c, workspace *w)
{
    for (overlay_id id = 0; id < OVERLAY_COUNT; id++) {
        const overlay *o = overlay_at(id);
        rect row = column_row(c, UI_ROW);
        ui_tip(c->ui, row, o->name, NULL, o->help);
        if (ui_switch(c->ui, row, o->name, w->doc->overlays & OVERLAY_BIT(id)))
            w->doc->overlays ^= OVERLAY_BIT(id);
    }
    column_row(c, UI_GAP);
    w->timings.shown ^= column_switch(c, "time spent on each frame", w->timings.shown);
}

static void overlays_buttons(ui *u, rect area, workspace *w)
{
    if (ui_button(u, area, (button){.label = "Hide all", .disabled = !w->doc->overlays}))
        u->command = ACTION_OVERLAY;
}

static void compare_page(column *c, workspace *w)
{
    column_note(c, "Each method that is on gets a lane, with the same ground and the same keys.");
    for (const char *const *name = METHOD_NAMES; *name; name++)
        if (column_switch(c, *name, creatures_has_lane(w->doc, *name)))
            creatures_toggle_lane(w->doc, *name);

    column_heading(c, "Or any settings");
    char lanes[LANES_TEXT_SIZE];
    snprintf(lanes, sizeof lanes, "%s", scene_lanes(w->doc->scene));
    if (ui_field(c->ui, column_row(c, UI_ROW), "lanes", lanes, sizeof lanes,
                 "legs.bend=knee,legs.bend=ankle"))
        creatures_set_lanes(w->doc, lanes);
    column_row(c, UI_SMALL_GAP);
    column_note(c, "Two to five methods or KEY=VALUE, with commas between. The Tune panel's "
                   "tooltips give the keys.");
}

static void compare_buttons(ui *u, rect area, workspace *w)
{
    button b = {.label = "Back to one lane", .disabled = scene_lane_count(w->doc->scene) == 1};
    if (ui_button(u, area, b))
        creatures_set_lanes(w->doc, "");
}

static void lessons_page(column *c, workspace *w)
{
    column_note(c, "From one leg to a natural walk, an idea at a time. Your own scene waits.");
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
    {"Creatures", ICON_CREATURES, creatures_page, NULL},
    {"Overlays", ICON_OVERLAYS, overlays_page, overlays_buttons},
    {"Tune", ICON_TUNE, tune_page, tune_buttons},
    {"Compare", ICON_COMPARE, compare_page, compare_buttons},
    {"Lessons", ICON_LESSONS, lessons_page, NULL},
    {"Export", ICON_EXPORT, export_page, export_buttons}};

void side_panel_toggle(side_panel *s, action page, workspace *w)
{
    s->page = s->page == page ? ACTION_NONE : page;
    if (s->page == ACTION_CREATURES) { /* the user may have added files */
        catalog_list(CATALOG_CREATURES, &w->presets.list);
        catalog_list(CATALOG_TERRAINS, &w->terrains);
    }
}

void side_panel_show(side_panel *s, ui *u, rect area, workspace *w)
{
    const side_page *page = &SIDE_PAGES[s->page - ACTION_CREATURES];
    scroll_state *scroll = &s->scrolls[page - SIDE_PAGES];
    double heading = UI_ROW + 2 * UI_GAP, foot = page->buttons ? UI_ROW + 2 * UI_PADDING : UI_GAP;
    if (scroll->content_height > 0)
        area.height = lesser(area.height, heading + scroll->content_height + foot);
    ui_card(u, area);

    rect top = centred_in(cut_top(&area, heading), area.width - 2 * UI_PADDING, UI_ROW);
    rect close = cut_right(&top, UI_ROW), bottom = cut_bottom(&area, foot);
    ui_label(u, top, page->title, TEXT_TITLE, ALIGN_LEFT);
    column rows = column_begin(u, area, scroll);
    page->rows(&rows, w);
    column_end(&rows);
    if (page->buttons)
        page->buttons(u, centred_in(bottom, bottom.width - 2 * UI_PADDING, TALL_ROW), w);
    if (ui_close_button(u, close))
        s->page = ACTION_NONE;
}
