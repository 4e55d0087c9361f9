#include "app/panels/tune_page.h"

#include "app/panels/action_button.h"
#include "base/number.h"
#include "build/keys.h"
#include "text/text.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_NUMBERS = MAX_BONES /* in one value */, MAX_DECIMALS = 6 };

static const double VALUE_WIDTH = 64, SLIDER_HEIGHT = 18;
static const double SLIDER_STEPS = 100; /* at least this many from end to end */

/* The page while it is being drawn. */
typedef struct page {
    column *column;
    document *doc;
    presets *presets;

    /* The build is read while the controls are drawn, so a change waits here until the end. */
    char key[SETTING_KEY_SIZE];
    char value[SETTING_VALUE_SIZE]; /* "auto" resets it */
} page;

static void propose(page *p, const build_entry *entry, const char *value)
{
    if (entry->given && strcmp(entry->value, value) == 0)
        return;
    snprintf(p->key, sizeof p->key, "%s", entry->key);
    snprintf(p->value, sizeof p->value, "%s", value[0] ? value : "auto");
}

/* Shown only where the value differs from the one in the creature's file. */
static void reset_button(page *p, rect area, const build_entry *entry)
{
    ui *u = p->column->ui;
    char in_file[SETTING_VALUE_SIZE];
    presets_value(p->presets, document_creature_name(p->doc), entry->key, in_file);
    if (strcmp(in_file, entry->given ? entry->value : "auto") == 0)
        return;
    ui_tip(u, area, "Reset", NULL, word_equal(in_file, "auto") ? entry->setting->usual : in_file);
    if (ui_button(u, area, (button){.icon = ICON_UNDO, .flat = true}))
        propose(p, entry, in_file);
}

/* ---- Sliders ---- */

static int read_numbers(const char *text, double numbers[MAX_NUMBERS])
{
    int count = 0;
    for (size_t taken; count < MAX_NUMBERS; text += taken, count++) {
        text = text_skip_space(text);
        taken = number_read(text, &numbers[count]);
        if (!taken)
            break;
    }
    return count;
}

/* True if it was dragged. */
static bool slider(page *p, const build_entry *entry, double *value)
{
    document *d = p->doc;
    double fraction = isnan(*value) ? NAN : ramp(*value, entry->slider_min, entry->slider_max);
    if (!ui_slider(p->column->ui, column_row(p->column, SLIDER_HEIGHT), &fraction))
        return false;
    if (!d->slider_held) {
        document_hold_slider(d);
        d->slider_min = entry->slider_min;
        d->slider_max = entry->slider_max;
    }
    double step = pow(10, floor(log10((d->slider_max - d->slider_min) / SLIDER_STEPS)));
    if (entry->setting->kind == SETTING_WHOLE)
        step = 1;
    *value = clamp(round(mix(d->slider_min, d->slider_max, fraction) / step) * step,
                   entry->setting->min, entry->setting->max);
    return true;
}

static void sliders(page *p, const build_entry *entry)
{
    double numbers[MAX_NUMBERS];
    int count = read_numbers(entry->value, numbers);
    if (count == 0) {
        numbers[0] = NAN;
        count = 1;
    }
    bool dragged = false;
    for (int i = 0; i < count; i++)
        dragged |= slider(p, entry, &numbers[i]);
    if (!dragged)
        return;
    buffer text = {0};
    for (int i = 0; i < count; i++) {
        buffer_add(&text, i ? " " : "");
        buffer_add_number(&text, numbers[i], MAX_DECIMALS);
    }
    propose(p, entry, buffer_text(&text));
    buffer_free(&text);
}

/* ---- Rows ---- */

/* Rounds a number to three significant figures, since derived values have many. */
static void shorten(const build_entry *entry, char text[SETTING_VALUE_SIZE])
{
    double value = 0;
    snprintf(text, SETTING_VALUE_SIZE, "%s", entry->value);
    if (entry->setting->kind == SETTING_NUMBER && text_to_number(text, &value) && value != 0)
        number_write(text, value, (int)clamp(2 - floor(log10(fabs(value))), 0, MAX_DECIMALS));
}

/* "0,44 0,43" and "0.44, 0.43" both mean "0.44 0.43". */
static void tidy_commas(char *text)
{
    for (char *comma = text; (comma = strchr(comma, ','));)
        *comma = text_is_digit(comma[1]) && !strchr(comma, '.') ? '.' : ' ';
}

static void value_field(page *p, rect *line, const build_entry *entry)
{
    ui *u = p->column->ui;
    const setting *s = entry->setting;
    char text[SETTING_VALUE_SIZE];
    shorten(entry, text);
    double width = s->kind == SETTING_LIST ? 2 * VALUE_WIDTH : VALUE_WIDTH;
    rect area = cut_right(line, s->kind == SETTING_COLOUR ? width + UI_PADDING : width);
    if (ui_field(u, centred_in(area, area.width, UI_ROW - UI_SMALL_GAP), entry->key, text,
                 sizeof text, NULL)) {
        tidy_commas(text);
        propose(p, entry, text);
    }
    if (s->kind == SETTING_COLOUR && entry->value[0] == '#')
        picture_disc(u->picture, rect_centre(cut_right(line, UI_ROW)), UI_GAP,
                     colour_of((uint32_t)strtoul(entry->value + 1, NULL, 16)));
}

static void name_and_help(ui *u, rect line, const build_entry *entry, const char *name)
{
    const setting *s = entry->setting;
    char help[UI_TIP_SIZE];
    snprintf(help, sizeof help, "%s\nDefault: %s", s->help, s->usual);
    ui_tip(u, line, entry->key, NULL, help);
    double width = lesser(ui_text_width(u, name, TEXT_PLAIN) + UI_CORNER, line.width);
    ui_label(u, cut_left(&line, width), name, TEXT_PLAIN, ALIGN_LEFT);
    if (line.width > ui_text_width(u, s->unit, TEXT_FAINT))
        ui_label(u, line, s->unit, TEXT_FAINT, ALIGN_LEFT);
}

static void setting_rows(page *p, const build_entry *entry, const char *name)
{
    column *c = p->column;
    ui *u = c->ui;
    const setting *s = entry->setting;
    rect line = column_row(c, UI_ROW);
    reset_button(p, rect_inset(cut_right(&line, UI_ROW), 1), entry);

    bool on = word_equal(entry->value, "on");
    if (s->kind == SETTING_SWITCH && ui_switch(u, line, "", on))
        propose(p, entry, on ? "off" : "on");
    if (s->kind != SETTING_SWITCH && s->kind != SETTING_CHOICE)
        value_field(p, &line, entry);
    name_and_help(u, line, entry, name);

    if (s->kind == SETTING_NUMBER || s->kind == SETTING_WHOLE || s->kind == SETTING_LIST)
        sliders(p, entry);
    for (int i = 0; s->kind == SETTING_CHOICE && s->choices[i]; i++)
        if (column_chip(c, s->choices[i], word_equal(s->choices[i], entry->value)))
            propose(p, entry, s->choices[i]);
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
        column_row(c, UI_SMALL_GAP);
    return open;
}

void tune_page(column *c, workspace *w)
{
    document *d = w->doc;
    if (!document_build(d)) {
        column_note(c, "There is no creature to tune. Keys 1 to 9 add one.");
        return;
    }
    char heading[SETTING_KEY_SIZE] = "", unfolded[SETTING_KEY_SIZE];
    memcpy(unfolded, w->tuned_section, sizeof unfolded);
    page p = {.column = c, .doc = d, .presets = &w->presets};
    build_entry entry;
    bool open = false;
    /* The build is fetched each time round: starting a drag after a rewind applies the later edits,
     * which replaces it. */
    for (int i = 0; document_build(d) && build_entry_at(document_build(d), i, &entry); i++) {
        if (strcmp(heading, entry.heading) != 0) {
            memcpy(heading, entry.heading, sizeof heading);
            open = section_row(c, heading, unfolded, w->tuned_section);
        }
        if (open)
            setting_rows(&p, &entry, entry.setting->name);
    }
    if (p.key[0])
        creatures_set(d, p.key, p.value);
}

void tune_setting(column *c, workspace *w, const char *key, const char *name)
{
    page p = {.column = c, .doc = w->doc, .presets = &w->presets};
    build_entry entry;
    if (document_build(w->doc) && build_entry_named(document_build(w->doc), key, &entry))
        setting_rows(&p, &entry, name);
    if (p.key[0])
        creatures_set(w->doc, p.key, p.value);
}

void tune_buttons(ui *u, rect area, workspace *w)
{
    button b = {.label = "Save as a creature file…", .disabled = !document_build(w->doc)};
    action_button(u, area, b, ACTION_SAVE_CREATURE);
}
