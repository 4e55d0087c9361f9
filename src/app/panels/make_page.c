#include "app/panels/make_page.h"

#include "app/panels/tune_page.h"
#include "base/oklch.h"
#include "build/keys.h"
#include "editor/body_mend.h"
#include "formats/surprise.h"

#include <stdlib.h>
#include <string.h>

static const double ROW = UI_ROW + UI_SMALL_GAP;

/* A row with a gap under it. */
static rect spaced_row(column *c)
{
    rect row = column_row(c, ROW);
    row.height = UI_ROW;
    return row;
}

/* The first of that many equal cells. */
static rect cut_cell(rect *row, int cells)
{
    rect cell = cut_left(row, round((row->width + UI_SMALL_GAP) / cells) - UI_SMALL_GAP);
    cut_left(row, UI_SMALL_GAP);
    return cell;
}

/* ---- Where to start, and whether it walks ---- */

static void surprise_row(column *c, workspace *w)
{
    rect row = spaced_row(c), first = cut_cell(&row, 2);
    ui_tip(c->ui, first, "Surprise me", NULL, "A random creature. Undo brings back the last.");
    if (ui_button(c->ui, first, (button){.label = "Surprise me", .icon = ICON_DIE}))
        presets_surprise(&w->presets, w->doc, NULL);

    char digits[16] = "";
    uint32_t seed;
    if (document_build(w->doc) && surprise_seed(document_creature_name(w->doc), &seed))
        snprintf(digits, sizeof digits, "%u", (unsigned)seed);
    ui_tip(c->ui, row, "Seed", NULL, "Type a surprise's number to meet it again.");
    ui_label(c->ui, cut_cell(&row, 3), "Seed", TEXT_FAINT, ALIGN_RIGHT);
    if (ui_field(c->ui, row, "seed", digits, sizeof digits, "a number") && digits[0])
        presets_surprise(&w->presets, w->doc, digits);
}

static void walking_row(column *c, document *d)
{
    int focus = scene_focus(d->scene);
    bool walking = scene_wandering(d->scene, focus) || scene_speed(d->scene, focus) != 0;
    rect row = spaced_row(c);
    if (ui_button(c->ui, cut_cell(&row, 2), (button){.label = "Walk", .chosen = walking}) &&
        !walking)
        play_set_wandering(d, true);
    if (ui_button(c->ui, row, (button){.label = "Stand", .chosen = !walking}))
        play_set_wandering(d, false);
}

/* ---- The shape ---- */

static void edit_button(ui *u, rect area, document *d, const char *label, part_edit edit,
                        body_part part)
{
    bool possible = body_can_edit(document_build(d), edit, part, editor_legs(d->editor));
    if (ui_button(u, area, (button){.label = label, .disabled = !possible}))
        editor_edit_body(d->editor, edit, part);
}

static void part_row(column *c, document *d, const char *name, body_part part)
{
    const double NAME_WIDTH = 68, ADD_WIDTH = 48;
    rect row = spaced_row(c);
    ui_label(c->ui, cut_left(&row, NAME_WIDTH), name, TEXT_PLAIN, ALIGN_LEFT);
    edit_button(c->ui, cut_left(&row, ADD_WIDTH), d, "Add", PART_ADD, part);
    cut_left(&row, UI_SMALL_GAP);
    edit_button(c->ui, cut_cell(&row, 2), d, "Duplicate", PART_DUPLICATE, part);
    edit_button(c->ui, row, d, "Remove", PART_REMOVE, part);
}

static void part_chip(column *c, document *d, const char *name, body_part part)
{
    bool present = body_can_edit(document_build(d), PART_REMOVE, part, editor_legs(d->editor));
    if (column_chip(c, name, present))
        editor_edit_body(d->editor, present ? PART_REMOVE : PART_ADD, part);
}

/* The sizes that have no handle. */
static void size_rows(column *c, workspace *w)
{
    const gp_build *build = document_build(w->doc);
    const leg_group *chosen =
        &build->groups[body_valid_choice(build, editor_legs(w->doc->editor)).group];
    char width[SETTING_KEY_SIZE], foot[SETTING_KEY_SIZE];
    group_key(chosen, "width", width);
    group_key(chosen, "foot", foot);
    column_row(c, UI_GAP);
    tune_setting(c, w, "body.scale", "Size");
    tune_setting(c, w, "body.waist", "Waist");
    tune_setting(c, w, "neck.radius", "Neck thickness");
    tune_setting(c, w, "tail.radius", "Tail thickness");
    tune_setting(c, w, width, "Leg thickness");
    tune_setting(c, w, foot, "Foot length");
}

static void shape_rows(column *c, workspace *w)
{
    document *d = w->doc;
    part_row(c, d, "Legs", PART_LEGS);
    part_row(c, d, "Bone", PART_BONE);
    part_row(c, d, "Arms", PART_ARMS);
    part_row(c, d, "Tail", PART_TAIL);
    edit_button(c->ui, column_chip_area(c, "Flip the bend"), d, "Flip the bend", PART_FLIP,
                PART_LEGS);
    part_chip(c, d, "Ears", PART_EARS);
    part_chip(c, d, "Antennae", PART_ANTENNAE);
    size_rows(c, w);
}

/* ---- The coat ---- */

static void coat_rows(column *c, workspace *w)
{
    static const char *const SETTINGS[][2] = {
        {"coat.clothes", "Clothes"}, {"coat.markings", "Markings"}, {"coat.hair", "Hair"},
        {"coat.cover", "Cover"},     {"coat.feet", "Feet"},         {"head.face", "Face"},
        {"tail.shape", "Tail"},      {"head.ear_shape", "Ears"},    {"body.style", "Style"}};
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++)
        tune_setting(c, w, SETTINGS[i][0], SETTINGS[i][1]);
}

/* ---- Colours ---- */

enum { HUES = 11, TONES = 5 }; /* with a column of greys beside them */

static uint32_t swatch_colour(int across, int down)
{
    static const double HUE[HUES] = {25, 50, 72, 95, 130, 160, 200, 245, 280, 315, 355};
    static const double LIGHTNESS[TONES] = {0.9, 0.8, 0.68, 0.53, 0.37};
    static const double CHROMA[TONES] = {0.06, 0.13, 0.15, 0.12, 0.07};
    static const double GREY[TONES] = {0.97, 0.82, 0.64, 0.45, 0.27};
    return across < HUES ? oklch_colour(LIGHTNESS[down], CHROMA[down], HUE[across])
                         : oklch_colour(GREY[down], 0, 0);
}

static uint32_t colour_in(const build_entry *entry)
{
    return (uint32_t)strtoul(entry->value + 1, NULL, 16);
}

/* A drag across the swatches tries each on, and is one step to undo. */
static void palette(column *c, document *d, const build_entry *entry)
{
    ui *u = c->ui;
    double side = c->rest.width / (HUES + 1);
    rect all = column_row(c, round(TONES * side));
    for (int down = 0; down < TONES; down++) {
        for (int across = 0; across <= HUES; across++) {
            rect cell = {all.x + across * side, all.y + down * side, side, side};
            uint32_t rgb = swatch_colour(across, down);
            bool present = rgb == colour_in(entry);
            if (present)
                picture_rect(u->picture, cell, UI_CORNER, u->theme->text);
            picture_rect(u->picture, rect_inset(cell, present ? 3 : 1), UI_SMALL_GAP,
                         colour_of(rgb));
            if (!present && ui_dragged(u, all) && rect_contains(cell, u->pointer)) {
                char text[SETTING_VALUE_SIZE];
                snprintf(text, sizeof text, "#%06x", (unsigned)rgb);
                document_hold_slider(d);
                creatures_set(d, entry->key, text);
            }
        }
    }
}

static void colour_rows(column *c, workspace *w)
{
    const double STRIPE = 4;
    build_entry entry, chosen = {0};
    for (int i = 0, number = 0; build_entry_at(document_build(w->doc), i, &entry); i++) {
        if (entry.setting->kind != SETTING_COLOUR)
            continue;
        rect area = column_chip_area(c, entry.setting->name);
        ui_tip(c->ui, area, entry.key, NULL, entry.setting->help);
        button b = {.label = entry.setting->name, .chosen = number == w->painted};
        if (b.chosen)
            chosen = entry;
        if (ui_button(c->ui, area, b))
            w->painted = number;
        picture_rect(c->ui->picture, cut_bottom(&area, STRIPE), STRIPE / 2,
                     colour_of(colour_in(&entry)));
        number++;
    }
    palette(c, w->doc, &chosen);
}

/* ---- The page ---- */

void make_page(column *c, workspace *w)
{
    static const struct {
        const char *name;
        void (*rows)(column *c, workspace *w);
    } TABS[] = {{"Shape", shape_rows}, {"Coat", coat_rows}, {"Colours", colour_rows}};
    const int count = COUNT_OF(TABS);
    surprise_row(c, w);
    if (!document_build(w->doc))
        return;
    walking_row(c, w->doc);
    column_row(c, UI_GAP);
    rect row = spaced_row(c);
    for (int i = 0; i < count; i++)
        if (ui_button(c->ui, cut_cell(&row, count - i),
                      (button){.label = TABS[i].name, .chosen = i == w->making, .flat = true}))
            w->making = i;
    column_row(c, UI_SMALL_GAP);
    TABS[w->making].rows(c, w);
}
