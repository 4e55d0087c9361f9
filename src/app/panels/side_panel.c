#include "app/panels/side_panel.h"

#include "app/panels/action_button.h"
#include "app/panels/creatures_page.h"
#include "app/panels/export_page.h"
#include "build/values.h"

const char *const SIDE_PANEL_TITLES[SIDE_PANEL_PAGES] = {"Creatures", "Overlays", "Tune",
                                                         "Compare",   "Lessons",  "Export"};

static const double TALL_ROW = UI_ROW + 2;

static void overlays_page(column *c, overlay_set *shown, bool *timings_shown)
{
    for (overlay_id id = 0; id < OVERLAY_COUNT; id++) {
        const overlay *o = overlay_at(id);
        rect row = column_row(c, UI_ROW);
        ui_tip(c->ui, row, o->name, NULL, o->help);
        if (ui_switch(c->ui, row, o->name, *shown & OVERLAY_BIT(id)))
            *shown ^= OVERLAY_BIT(id);
    }
    column_row(c, UI_GAP);
    *timings_shown ^= column_switch(c, "time spent on each frame", *timings_shown);
}

static void compare_page(column *c, document *d, toasts *t)
{
    column_note(c, "Each method that is on gets a lane, with the same ground and the same keys.");
    for (const char *const *name = METHOD_NAMES; *name; name++)
        if (column_switch(c, *name, creatures_has_lane(d, *name)))
            creatures_toggle_lane(d, *name, t);

    column_heading(c, "Or any settings");
    char lanes[LANES_TEXT_SIZE];
    snprintf(lanes, sizeof lanes, "%s", scene_lanes(d->scene));
    if (ui_field(c->ui, column_row(c, UI_ROW), "lanes", lanes, sizeof lanes,
                 "legs.bend=knee,legs.bend=ankle"))
        creatures_set_lanes(d, lanes, t);
    column_row(c, UI_SMALL_GAP);
    column_note(c, "Two to five methods or KEY=VALUE, with commas between. The Tune panel's "
                   "tooltips give the keys.");
}

static void lessons_page(column *c, lessons *l, workspace *w)
{
    column_note(c, "From one leg to a natural walk, an idea at a time. Your own scene waits.");
    for (int i = 0; i < l->list.count; i++) {
        char label[sizeof *l->titles + 16];
        snprintf(label, sizeof label, "%d.  %s", i + 1, lessons_title(l, i));
        button b = {.label = label, .chosen = i == w->doc->lesson};
        if (ui_item(c->ui, column_row(c, TALL_ROW), b, NULL))
            lessons_open(l, w, i);
    }
}

static void show_rows(side_panel *s, column *c, model *m, bool *timings_shown)
{
    document *d = m->workspace.doc;
    toasts *t = &m->workspace.toasts;
    if (s->page == ACTION_CREATURES)
        *timings_shown |= creatures_page(c, d, &m->presets, &s->terrains, t);
    else if (s->page == ACTION_OVERLAYS)
        overlays_page(c, &d->overlays, timings_shown);
    else if (s->page == ACTION_TUNE)
        tune_page(c, &s->tuning, d, &m->presets, t);
    else if (s->page == ACTION_COMPARE)
        compare_page(c, d, t);
    else if (s->page == ACTION_LESSONS)
        lessons_page(c, &m->lessons, &m->workspace);
    else
        export_page(c, &m->exporter, d, t);
}

/* These go below the rows, and do not scroll. */
static void show_buttons(action page, ui *u, rect area, model *m, file_dialog *dialog)
{
    document *d = m->workspace.doc;
    if (page == ACTION_OVERLAYS) {
        if (ui_button(u, area, (button){.label = "Hide all", .disabled = !d->overlays}))
            u->command = ACTION_OVERLAY;
    } else if (page == ACTION_TUNE) {
        button b = {.label = "Save as a creature file…", .disabled = !document_build(d)};
        action_button(u, area, b, ACTION_SAVE_CREATURE);
    } else if (page == ACTION_COMPARE) {
        button b = {.label = "Back to one lane", .disabled = scene_lane_count(d->scene) == 1};
        if (ui_button(u, area, b))
            creatures_set_lanes(d, "", &m->workspace.toasts);
    } else if (page == ACTION_EXPORT) {
        export_page_buttons(u, area, &m->exporter, &m->workspace, dialog);
    }
}

void side_panel_toggle(side_panel *s, action page, presets *p)
{
    s->page = s->page == page ? ACTION_NONE : page;
    if (s->page == ACTION_CREATURES) { /* the user may have added files */
        catalog_list(CATALOG_CREATURES, &p->list);
        catalog_list(CATALOG_TERRAINS, &s->terrains);
    }
}

void side_panel_show(side_panel *s, ui *u, rect area, model *m, file_dialog *dialog,
                     bool *timings_shown)
{
    scroll_state *scroll = &s->scrolls[s->page - ACTION_CREATURES];
    bool has_buttons = s->page != ACTION_CREATURES && s->page != ACTION_LESSONS;
    double heading = UI_ROW + 2 * UI_GAP, foot = has_buttons ? UI_ROW + 2 * UI_PADDING : UI_GAP;
    if (scroll->content_height > 0)
        area.height = lesser(area.height, heading + scroll->content_height + foot);
    ui_card(u, area);

    rect top = centred_in(cut_top(&area, heading), area.width - 2 * UI_PADDING, UI_ROW);
    rect close = cut_right(&top, UI_ROW), bottom = cut_bottom(&area, foot);
    ui_label(u, top, SIDE_PANEL_TITLES[s->page - ACTION_CREATURES], TEXT_TITLE, ALIGN_LEFT);
    column rows = column_begin(u, area, scroll);
    show_rows(s, &rows, m, timings_shown);
    column_end(&rows);
    show_buttons(s->page, u, centred_in(bottom, bottom.width - 2 * UI_PADDING, TALL_ROW), m,
                 dialog);
    if (ui_close_button(u, close))
        s->page = ACTION_NONE;
}
