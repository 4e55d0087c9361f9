/* The panel at the right, and its pages for creatures, overlays and lanes. */
#include "app/state.h"

#include "text/text.h"

#include <stdio.h>
#include <string.h>

enum { KEYED_CREATURES = 9, CROWD = 100 };

/* ---- Creatures and ground ---- */

static void creature_list(app *a, column *c)
{
    const scene *s = a->doc->scene;
    rect row = {0};
    for (int i = 0; i < a->creatures.count; i++) {
        const catalog_entry *entry = &a->creatures.entries[i];
        char key[16];
        snprintf(key, sizeof key, "%d", i + 1);
        if (i % 2 == 0)
            row = column_row(c, UI_ROW);
        button b = {.label = entry->name,
                    .chosen = scene_focus(s) >= 0 &&
                              text_same(entry->name, scene_creature_name(s, scene_focus(s)))};
        const char *note = i < KEYED_CREATURES ? key : entry->built_in ? NULL : "yours";
        if (ui_item(c->ui, cut_left(&row, c->rest.width / 2), b, note))
            creatures_pick(a, i);
    }
}

static void chip_action(app *a, column *c, const char *label, bool chosen, action which)
{
    action_button(a, column_chip_area(c, label), (button){.label = label, .chosen = chosen}, which);
}

static void creature_controls(app *a, column *c)
{
    const scene *s = a->doc->scene;
    const char *method = focus_rig(a)->method;
    column_row(c, UI_GAP);
    chip_action(a, c, "Wander", scene_wandering(s, scene_focus(s)), ACTION_WANDER);
    chip_action(a, c, "Push", false, ACTION_PUSH);
    chip_action(a, c, "Flip the bend", false, ACTION_BEND);
    if (column_chip(c, "Add one", false))
        creatures_add(a, 1);
    if (column_chip(c, "Add a crowd", false))
        creatures_add(a, CROWD);

    column_heading(c, "Method");
    for (const char *const *name = method_names(); *name; name++)
        if (column_chip(c, *name, text_same(*name, method)))
            creatures_set(a, "step.method", *name);
}

static void creatures_page(app *a, column *c)
{
    creature_list(a, c);
    if (focus_rig(a))
        creature_controls(a, c);

    column_heading(c, "Ground");
    for (int i = 0; i < a->terrains.count; i++)
        if (column_chip(c, a->terrains.entries[i].name, false))
            files_use_terrain(a, a->terrains.entries[i].name);
    chip_action(a, c, "From a file…", false, ACTION_OPEN);

    if (!focus_rig(a))
        return;
    column_heading(c, "Legs in use");
    for (leg_switch leg = {0}; creatures_next_leg(a, &leg);)
        if (column_chip(c, leg.name, leg.on))
            creatures_flip_leg(a, &leg);
}

/* ---- Overlays ---- */

static void overlays_page(app *a, column *c)
{
    for (overlay_id id = 0; id < OVERLAY_COUNT; id++) {
        const overlay *o = overlay_at(id);
        rect row = column_row(c, UI_ROW);
        ui_tip(c->ui, row, o->name, NULL, o->help);
        if (ui_switch(c->ui, row, o->name, a->doc->overlays & OVERLAY_BIT(id)))
            a->doc->overlays ^= OVERLAY_BIT(id);
    }
    column_row(c, UI_GAP);
    a->timings.shown ^= column_switch(c, "time spent on each frame", a->timings.shown);
}

static void overlays_buttons(app *a, rect area)
{
    if (ui_button(&a->ui, area, (button){.label = "Hide all", .disabled = !a->doc->overlays}))
        action_do(a, ACTION_OVERLAY);
}

/* ---- Lanes ---- */

static void set_lanes(app *a, const char *lanes)
{
    char message[SCENE_MESSAGE_SIZE];
    editor_finish(a->doc->editor);
    if (!scene_set_lanes(a->doc->scene, lanes, message))
        toast(&a->toasts, TOAST_STATUS, "%s", message);
    else
        document_frame_creature(a->doc);
}

/* A single lane stands for the creature's own method. */
static bool has_lane(const app *a, const char *method)
{
    const scene *s = a->doc->scene;
    if (scene_lane_count(s) == 1)
        return focus_rig(a) && text_same(focus_rig(a)->method, method);
    for (int lane = 0; lane < scene_lane_count(s); lane++)
        if (text_same(scene_lane_label(s, lane), method))
            return true;
    return false;
}

static void toggle_lane(app *a, const char *method)
{
    buffer lanes = {0};
    int count = 0;
    for (const char *const *name = method_names(); *name; name++)
        if (has_lane(a, *name) != (*name == method))
            buffer_printf(&lanes, "%s%s", count++ ? "," : "", *name);
    if (count > 1 || scene_lane_count(a->doc->scene) > 1)
        set_lanes(a, count > 1 ? buffer_text(&lanes) : "");
    if (count == 1 && !has_lane(a, buffer_text(&lanes)))
        creatures_set(a, "step.method", buffer_text(&lanes));
    buffer_free(&lanes);
}

static void compare_page(app *a, column *c)
{
    column_note(c, "Each method that is on gets a lane, with the same ground and the same keys.");
    for (const char *const *name = method_names(); *name; name++)
        if (column_switch(c, *name, has_lane(a, *name)))
            toggle_lane(a, *name);

    column_heading(c, "Or any settings");
    char lanes[LANES_TEXT_SIZE];
    snprintf(lanes, sizeof lanes, "%s", scene_lanes(a->doc->scene));
    if (ui_field(c->ui, column_row(c, UI_ROW), "lanes", lanes, sizeof lanes,
                 "legs.bend=knee,legs.bend=ankle"))
        set_lanes(a, lanes);
    column_row(c, UI_GAP / 2.0);
    column_note(c, "Two to five methods or KEY=VALUE, with commas between. The Tune panel's "
                   "tooltips give the keys.");
}

static void compare_buttons(app *a, rect area)
{
    button b = {.label = "Back to one lane", .disabled = scene_lane_count(a->doc->scene) == 1};
    if (ui_button(&a->ui, area, b))
        set_lanes(a, "");
}

/* ---- The panel ---- */

static void tune_buttons(app *a, rect area)
{
    button b = {.label = "Save as a creature file…", .disabled = !focus_build(a)};
    action_button(a, area, b, ACTION_SAVE_CREATURE);
}

typedef struct page {
    const char *title;
    void (*rows)(app *a, column *c);
    void (*buttons)(app *a, rect area); /* below the rows, and always in view; NULL for none */
} page;

static const page PAGES[PANEL_COUNT] = {
    [PANEL_CREATURES] = {"Creatures", creatures_page, NULL},
    [PANEL_OVERLAYS] = {"Overlays", overlays_page, overlays_buttons},
    [PANEL_TUNE] = {"Tune", tune_panel, tune_buttons},
    [PANEL_COMPARE] = {"Compare", compare_page, compare_buttons},
    [PANEL_LESSONS] = {"Lessons", lessons_panel, NULL},
    [PANEL_EXPORT] = {"Export", exporting_panel, exporting_buttons},
};

void panels_toggle(app *a, panel which)
{
    a->panel = a->panel == which ? PANEL_NONE : which;
    if (a->panel == PANEL_LESSONS)
        lessons_list(a);
    if (a->panel == PANEL_CREATURES) {
        catalog_list(CATALOG_CREATURES, &a->creatures);
        catalog_list(CATALOG_TERRAINS, &a->terrains);
    }
}

void panels_show(app *a, rect area)
{
    ui *u = &a->ui;
    const page *p = &PAGES[a->panel];
    scrolling *scroll = &a->panel_scrolls[a->panel];
    double heading = UI_ROW + 2 * UI_GAP, foot = p->buttons ? UI_ROW + 2 * UI_PADDING : UI_GAP;
    if (scroll->content_height > 0)
        area.height = lesser(area.height, heading + scroll->content_height + foot);
    ui_card(u, area);

    rect top = centred_in(cut_top(&area, heading), area.width - 2 * UI_PADDING, UI_ROW);
    rect close = cut_right(&top, UI_ROW), bottom = cut_bottom(&area, foot);
    ui_label(u, top, p->title, TEXT_TITLE, ALIGN_LEFT);
    column rows = column_begin(u, area, scroll);
    p->rows(a, &rows);
    column_end(&rows);
    if (p->buttons)
        p->buttons(a, centred_in(bottom, bottom.width - 2 * UI_PADDING, UI_ROW + 2));
    if (ui_button(u, close, (button){.icon = ICON_CLOSE, .flat = true}))
        a->panel = PANEL_NONE;
}
