#include "app/panels/compare_page.h"

#include "app/model/comparing.h"
#include "build/values.h"

#include <stdio.h>

static void lane_chip(column *c, workspace *w, const char *name)
{
    if (column_chip(c, name, comparing_has(w->doc, name)))
        comparing_toggle(w->doc, &w->presets, name);
}

static void lane_controls(column *c, scene *s)
{
    lane_display *shown = &scene_presentation(s)->lanes;
    column_heading(c, "Lanes and their titles");
    for (int lane = 0; lane < scene_lane_count(s); lane++) {
        char name[FIELD_NAME_SIZE];
        snprintf(name, sizeof name, "lane %d", lane);
        ui_field(c->ui, column_row(c, UI_ROW), name, shown->titles[lane], LANE_TITLE_SIZE,
                 scene_lane_label(s, lane));
        column_row(c, UI_SMALL_GAP);
    }
    shown->side_by_side ^= column_switch(c, "Side by side", shown->side_by_side);
    shown->no_meters ^= column_switch(c, "Meters", !shown->no_meters);
}

void compare_page(column *c, workspace *w)
{
    column_note(c, "Each that is on gets a lane, with the same ground and the same keys.");
    for (const char *const *name = METHOD_NAMES; *name; name++)
        lane_chip(c, w, *name);
    column_row(c, UI_GAP);
    for (int i = 0; i < w->presets.list.count; i++)
        lane_chip(c, w, w->presets.list.entries[i].name);
    column_row(c, UI_GAP);

    char lanes[LANES_TEXT_SIZE];
    snprintf(lanes, sizeof lanes, "%s", scene_lanes(w->doc->scene));
    rect row = column_row(c, UI_ROW);
    ui_tip(c->ui, row, "Or any settings", NULL,
           "Two to five methods, creatures or KEY=VALUE, with commas between. The Tune panel's "
           "tooltips give the keys.");
    if (ui_field(c->ui, row, "lanes", lanes, sizeof lanes, "legs.bend=knee,legs.bend=ankle"))
        comparing_set(w->doc, lanes);
    if (scene_lane_count(w->doc->scene) > 1)
        lane_controls(c, w->doc->scene);
}

void compare_buttons(ui *u, rect area, workspace *w)
{
    button b = {.label = "Back to one lane", .disabled = scene_lane_count(w->doc->scene) == 1};
    if (ui_button(u, area, b))
        comparing_set(w->doc, "");
}
