/* The tuning panel: a control for every row of the settings table. */
#include "app/state.h"

#include "base/number.h"
#include "formats/creature_file.h"
#include "scene/recipe.h"
#include "text/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_NUMBERS = MAX_BONES };

static const double VALUE_WIDTH = 64, SLIDER_HEIGHT = 18;
static const double SLIDER_STEPS = 100; /* at least this many from end to end */

/* The build is being read while the controls are drawn, so a change waits until the end. */
typedef struct change {
    char key[SETTING_KEY_SIZE];
    char value[SETTING_VALUE_SIZE]; /* "auto" resets it */
} change;

static void propose(change *wanted, const build_entry *entry, const char *value)
{
    if (entry->given && strcmp(entry->value, value) == 0)
        return;
    snprintf(wanted->key, sizeof wanted->key, "%s", entry->key);
    snprintf(wanted->value, sizeof wanted->value, "%s", value[0] ? value : "auto");
}

/* ---- What resetting goes back to ---- */

void tune_forget_file(app *a)
{
    free(a->tuning.recipe);
    a->tuning.recipe = NULL;
    a->tuning.creature[0] = '\0';
}

static void read_file(app *a)
{
    const char *name = scene_creature_name(a->doc->scene, scene_focus(a->doc->scene));
    if (strcmp(a->tuning.creature, name) == 0)
        return;
    tune_forget_file(a);
    snprintf(a->tuning.creature, sizeof a->tuning.creature, "%s", name);
    const char *path = creatures_file(a, name);
    gp_build *build = creature_load(path ? path : name, NULL);
    a->tuning.recipe = build ? recipe_of(build) : NULL;
    gp_build_destroy(build);
}

/* What the creature's file gives the setting, or "auto". */
static void value_in_file(const tuning *t, const char *key, char value[SETTING_VALUE_SIZE])
{
    size_t length = strlen(key);
    snprintf(value, SETTING_VALUE_SIZE, "auto");
    for (const char *line = t->recipe; line && *line; line += strspn(line, "\n")) {
        size_t end = strcspn(line, "\n");
        if (strncmp(line, key, length) == 0 && line[length] == '=')
            snprintf(value, SETTING_VALUE_SIZE, "%.*s", (int)(end - length - 1), line + length + 1);
        line += end;
    }
}

static void reset_button(app *a, rect area, const build_entry *entry, change *wanted)
{
    char before[SETTING_VALUE_SIZE];
    value_in_file(&a->tuning, entry->key, before);
    if (strcmp(before, entry->given ? entry->value : "auto") == 0)
        return;
    ui_tip(&a->ui, area, "Reset", NULL, text_same(before, "auto") ? entry->setting->usual : before);
    if (ui_button(&a->ui, area, (button){.icon = ICON_UNDO, .flat = true}))
        propose(wanted, entry, before);
}

/* ---- Sliders ---- */

static int read_numbers(const char *text, double numbers[MOST_NUMBERS])
{
    int count = 0;
    for (size_t taken; count < MOST_NUMBERS; text += taken, count++) {
        text = text_skip_space(text);
        taken = number_read(text, &numbers[count]);
        if (!taken)
            break;
    }
    return count;
}

static void begin_drag(app *a, const build_entry *entry)
{
    editor_finish(a->doc->editor);
    scene_begin_gesture(a->doc->scene);
    a->tuning.dragging = true;
    a->tuning.drag_min = entry->slider_min;
    a->tuning.drag_max = entry->slider_max;
}

void tune_end_drag(app *a)
{
    if (a->tuning.dragging)
        scene_end_gesture(a->doc->scene);
    a->tuning.dragging = false;
}

/* True if it was dragged. */
static bool slider(app *a, rect area, const build_entry *entry, double *value)
{
    const tuning *t = &a->tuning;
    double fraction = isnan(*value) ? NAN : ramp(*value, entry->slider_min, entry->slider_max);
    if (!ui_slider(&a->ui, area, &fraction))
        return false;
    if (!t->dragging)
        begin_drag(a, entry);
    double step = pow(10, floor(log10((t->drag_max - t->drag_min) / SLIDER_STEPS)));
    if (entry->setting->kind == SETTING_WHOLE)
        step = 1;
    *value = clamp(round(mix(t->drag_min, t->drag_max, fraction) / step) * step,
                   entry->setting->min, entry->setting->max);
    return true;
}

static void sliders(app *a, column *c, const build_entry *entry, change *wanted)
{
    double numbers[MOST_NUMBERS];
    int count = read_numbers(entry->value, numbers);
    if (count == 0) {
        numbers[0] = NAN;
        count = 1;
    }
    bool dragged = false;
    for (int i = 0; i < count; i++)
        dragged |= slider(a, column_row(c, SLIDER_HEIGHT), entry, &numbers[i]);
    if (!dragged)
        return;
    buffer text = {0};
    for (int i = 0; i < count; i++) {
        buffer_add(&text, i ? " " : "");
        buffer_add_number(&text, numbers[i], 6);
    }
    propose(wanted, entry, buffer_text(&text));
    buffer_free(&text);
}

/* ---- Rows ---- */

/* Derived values come with more figures than anyone reads. */
static void shorten(const build_entry *entry, char text[SETTING_VALUE_SIZE])
{
    double value = 0;
    snprintf(text, SETTING_VALUE_SIZE, "%s", entry->value);
    if (entry->setting->kind == SETTING_NUMBER && text_to_number(text, &value) && value != 0)
        number_write(text, value, (int)clamp(2 - floor(log10(fabs(value))), 0, 6));
}

/* "0,44 0,43" and "0.44, 0.43" both mean "0.44 0.43". */
static void tidy_commas(char *text)
{
    for (char *comma = text; (comma = strchr(comma, ','));)
        *comma = text_is_digit(comma[1]) && !strchr(comma, '.') ? '.' : ' ';
}

static void value_field(ui *u, rect *line, const build_entry *entry, change *wanted)
{
    const setting *s = entry->setting;
    char text[SETTING_VALUE_SIZE];
    shorten(entry, text);
    double width = s->kind == SETTING_LIST ? 2 * VALUE_WIDTH : VALUE_WIDTH;
    rect area = cut_right(line, s->kind == SETTING_COLOUR ? width + UI_PADDING : width);
    if (ui_field(u, centred_in(area, area.width, UI_ROW - 4), entry->key, text, sizeof text,
                 NULL)) {
        tidy_commas(text);
        propose(wanted, entry, text);
    }
    if (s->kind == SETTING_COLOUR && entry->value[0] == '#')
        picture_disc(u->picture, rect_centre(cut_right(line, UI_ROW)), UI_GAP,
                     colour_of((uint32_t)strtoul(entry->value + 1, NULL, 16)));
}

static void name_and_help(ui *u, rect line, const build_entry *entry)
{
    const setting *s = entry->setting;
    char help[UI_TIP_SIZE];
    snprintf(help, sizeof help, "%s\nDefault: %s", s->help, s->usual);
    ui_tip(u, line, entry->key, NULL, help);
    double width = lesser(ui_text_width(u, s->name, TEXT_PLAIN) + UI_CORNER, line.width);
    ui_label(u, cut_left(&line, width), s->name, TEXT_PLAIN, ALIGN_LEFT);
    if (line.width > ui_text_width(u, s->unit, TEXT_FAINT))
        ui_label(u, line, s->unit, TEXT_FAINT, ALIGN_LEFT);
}

static void setting_rows(app *a, column *c, const build_entry *entry, change *wanted)
{
    ui *u = c->ui;
    const setting *s = entry->setting;
    rect line = column_row(c, UI_ROW);
    reset_button(a, rect_inset(cut_right(&line, UI_ROW), 1), entry, wanted);

    bool on = text_same(entry->value, "on");
    if (s->kind == SETTING_SWITCH && ui_switch(u, line, "", on))
        propose(wanted, entry, on ? "off" : "on");
    if (s->kind != SETTING_SWITCH && s->kind != SETTING_CHOICE)
        value_field(u, &line, entry, wanted);
    name_and_help(u, line, entry);

    if (s->kind == SETTING_NUMBER || s->kind == SETTING_WHOLE || s->kind == SETTING_LIST)
        sliders(a, c, entry, wanted);
    for (int i = 0; s->kind == SETTING_CHOICE && s->choices[i]; i++)
        if (column_chip(c, s->choices[i], text_same(s->choices[i], entry->value)))
            propose(wanted, entry, s->choices[i]);
    column_row(c, 2);
}

/* True if the section is unfolded. Unfolding another folds it, so the list stays short. */
static bool section_row(column *c, const char *heading, const char *unfolded, char *clicked)
{
    bool open = strcmp(unfolded, heading) == 0;
    button b = {.label = heading, .icon = open ? ICON_DOWN : ICON_RIGHT};
    rect row = column_row(c, UI_ROW);
    if (open)
        picture_rect(c->ui->picture, row, UI_CORNER, c->ui->theme->control);
    if (ui_item(c->ui, row, b, NULL))
        snprintf(clicked, SETTING_KEY_SIZE, "%s", open ? "" : heading);
    if (open)
        column_row(c, UI_GAP / 2.0);
    return open;
}

void tune_panel(app *a, column *c)
{
    if (!focus_build(a)) {
        column_note(c, "There is no creature to tune. Keys 1 to 9 add one.");
        return;
    }
    read_file(a);
    char heading[SETTING_KEY_SIZE] = "", unfolded[SETTING_KEY_SIZE];
    memcpy(unfolded, a->tuning.section, sizeof unfolded);
    change wanted = {0};
    build_entry entry;
    bool open = false;
    /* Taking hold of a slider after rewinding brings later edits forward, and so a new build. */
    for (int i = 0; focus_build(a) && build_entry_at(focus_build(a), i, &entry); i++) {
        if (strcmp(heading, entry.heading) != 0) {
            memcpy(heading, entry.heading, sizeof heading);
            open = section_row(c, heading, unfolded, a->tuning.section);
        }
        if (open)
            setting_rows(a, c, &entry, &wanted);
    }
    if (wanted.key[0])
        creatures_set(a, wanted.key, wanted.value);
}
