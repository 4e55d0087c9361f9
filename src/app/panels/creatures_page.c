#include "app/panels/creatures_page.h"

#include "app/model/files.h"
#include "app/panels/action_button.h"
#include "build/values.h"
#include "text/text.h"

enum { KEYED_PRESETS = 9, CROWD_SIZE = 100 };

/* In two columns, each with the digit that picks it. */
static void preset_list(column *c, document *d, presets *p, toasts *t)
{
    rect row = {0};
    for (int i = 0; i < p->list.count; i++) {
        const catalog_entry *entry = &p->list.entries[i];
        int focus = scene_focus(d->scene);
        if (i % 2 == 0)
            row = column_row(c, UI_ROW);
        button b = {.label = entry->name,
                    .chosen =
                        focus >= 0 && text_same(entry->name, scene_creature_name(d->scene, focus))};
        const char digit[] = {(char)('1' + i), '\0'};
        const char *note = i < KEYED_PRESETS ? digit : entry->built_in ? NULL : "yours";
        if (ui_item(c->ui, cut_left(&row, c->rest.width / 2), b, note))
            presets_pick(p, d, i, t);
    }
}

static void action_chip(column *c, const char *label, bool chosen, action which)
{
    action_button(c->ui, column_chip_area(c, label), (button){.label = label, .chosen = chosen},
                  which);
}

static bool creature_controls(column *c, document *d, toasts *t)
{
    const char *method = document_rig(d)->method;
    column_row(c, UI_GAP);
    action_chip(c, "Wander", scene_wandering(d->scene, scene_focus(d->scene)), ACTION_WANDER);
    action_chip(c, "Push", false, ACTION_PUSH);
    action_chip(c, "Flip the bend", false, ACTION_BEND);
    bool one = column_chip(c, "Add one", false), crowd = column_chip(c, "Add a crowd", false);
    if (one || crowd)
        creatures_add_copies(d, one ? 1 : CROWD_SIZE, t);

    column_heading(c, "Method");
    for (const char *const *name = METHOD_NAMES; *name; name++)
        if (column_chip(c, *name, text_same(*name, method)))
            creatures_set(d, METHOD_KEY, *name, t);
    return crowd;
}

bool creatures_page(column *c, document *d, presets *p, const catalog *terrains, toasts *t)
{
    preset_list(c, d, p, t);
    bool crowd_added = document_rig(d) && creature_controls(c, d, t);

    column_heading(c, "Ground");
    for (int i = 0; i < terrains->count; i++)
        if (column_chip(c, terrains->entries[i].name, false))
            files_use_terrain(d, terrains->entries[i].name, t);
    action_chip(c, "From a file…", false, ACTION_OPEN);

    if (document_rig(d))
        column_heading(c, "Legs in use");
    for (leg_switch leg = {0}; creatures_next_leg(d, &leg);)
        if (column_chip(c, leg.name, leg.on))
            creatures_flip_leg(d, &leg, t);
    return crowd_added;
}
