#include "app/panels/tool_options.h"

#include "app/model/toasts.h"
#include "app/panels/action_button.h"
#include "base/number.h"
#include "text/text.h"

#include <stdio.h>
#include <string.h>

static const double MARGIN = UI_SMALL_GAP, SNAP_WIDTH = 60;

static const char LABEL_FIELD[] = "label";

bool tool_options_keep_label_text(ui *u, editor *e)
{
    if (strcmp(u->field.name, LABEL_FIELD) != 0)
        return false;
    editor_set_label_text(e, u->field.text);
    field_end(&u->field);
    return true;
}

static void show_label_text(ui *u, rect line, editor *e)
{
    char text[ANNOTATION_TEXT_SIZE];
    snprintf(text, sizeof text, "%s", editor_label(e)->text);
    if (editor_take_text_request(e))
        field_begin(&u->field, LABEL_FIELD, text, sizeof text);
    action_button(u, cut_right(&line, UI_ROW), (button){.icon = ICON_CLOSE, .flat = true},
                  ACTION_DELETE);
    cut_right(&line, MARGIN);
    if (ui_field(u, line, LABEL_FIELD, text, sizeof text, "Text…"))
        editor_set_label_text(e, text);
}

static void show_label_controls(ui *u, rect *row, editor *e)
{
    static const char *const NAMES[ANNOTATION_KINDS] = {"Label", "Arrow", "Measure", "Title"};
    const double TEXT_WIDTH = 270;
    double width = MARGIN + (editor_label(e) ? TEXT_WIDTH : 0);
    for (annotation_kind kind = 0; kind < ANNOTATION_KINDS; kind++)
        width += ui_button_width(u, (button){.label = NAMES[kind]}) + MARGIN;
    rect card = cut_left(row, lesser(width, row->width)), line = rect_inset(card, MARGIN);
    cut_left(row, UI_GAP);
    ui_card(u, card);
    for (annotation_kind kind = 0; kind < ANNOTATION_KINDS; kind++) {
        button b = {.label = NAMES[kind], .chosen = kind == editor_label_kind(e), .flat = true};
        if (ui_button(u, cut_left(&line, ui_button_width(u, b)), b))
            editor_set_label_kind(e, kind);
        cut_left(&line, MARGIN);
    }
    if (editor_label(e))
        show_label_text(u, line, e);
}

static void show_snapping(ui *u, rect *row, editor *e)
{
    snapping snap = editor_snapping(e);
    const struct {
        const char *name;
        bool *on;
    } kinds[] = {{"Grid", &snap.grid}, {"Points", &snap.points}, {"Angles", &snap.angles}};
    const int cells = 1 + COUNT_OF(kinds);
    rect card = cut_left(row, cells * (SNAP_WIDTH + MARGIN) + UI_GAP),
         line = rect_inset(card, MARGIN);
    cut_left(row, UI_GAP);
    ui_card(u, card);
    ui_label(u, cut_left(&line, SNAP_WIDTH + MARGIN), "Snap to", TEXT_FAINT, ALIGN_CENTRE);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        cut_left(&line, MARGIN);
        rect area = cut_left(&line, SNAP_WIDTH);
        ui_tip(u, area, "Snapping", NULL, "Hold Ctrl to place a point freely.");
        if (ui_button(u, area, (button){.label = kinds[i].name, .chosen = *kinds[i].on})) {
            *kinds[i].on = !*kinds[i].on;
            editor_set_snapping(e, snap);
        }
    }
}

typedef struct motion_field {
    const char *name, *help;
    double *value;
    double least, most;
} motion_field;

/* True if it has changed. */
static bool show_motion_field(ui *u, rect area, motion_field f)
{
    enum { DECIMALS = 3 };
    char text[NUMBER_TEXT_SIZE];
    double typed;
    number_write(text, *f.value, DECIMALS);
    ui_tip(u, area, f.name, NULL, f.help);
    ui_label(u, cut_left(&area, ui_text_width(u, f.name, TEXT_FAINT) + 2 * MARGIN), f.name,
             TEXT_FAINT, ALIGN_CENTRE);
    if (!ui_field(u, area, f.name, text, sizeof text, ""))
        return false;
    if (!text_to_number(text, &typed) || typed < f.least || typed > f.most) {
        toast(TOAST_STATUS, "%s must be a number from %g to %g", f.name, f.least, f.most);
        return false;
    }
    *f.value = typed;
    return true;
}

static void show_motion_controls(ui *u, rect *row, editor *e)
{
    const double FIELD_WIDTH = 104;
    shape_info info;
    if (!editor_shape(e, &info))
        return;
    gp_motion *m = &info.motion;
    m->period = motion_period(m);
    const motion_field fields[] = {
        {"Period", "Seconds to go there and back.", &m->period, SHORTEST_PERIOD, LONGEST_PERIOD},
        {"Turn", "Degrees anticlockwise, there and back: a seesaw.", &m->turn, -MOST_DEGREES,
         MOST_DEGREES},
        {"Spin", "Degrees a second anticlockwise, without end: a wheel.", &m->spin, -MOST_DEGREES,
         MOST_DEGREES},
        {"Belt", "Its top runs to the right at this many metres a second.", &m->belt,
         -FASTEST_GROUND, FASTEST_GROUND}};
    button one_way = {
        .label = "One-way", .chosen = info.one_way, .disabled = info.kind != GP_SHAPE_LINE};
    double button_width = ui_button_width(u, one_way);
    const int count = COUNT_OF(fields);
    rect card = cut_left(
        row, lesser(row->width, count * (FIELD_WIDTH + MARGIN) + button_width + 2 * MARGIN));
    rect line = rect_inset(card, MARGIN), last = cut_right(&line, button_width);
    cut_left(row, UI_GAP);
    ui_card(u, card);
    bool changed = false;
    for (int i = 0; i < count; i++) {
        changed |=
            show_motion_field(u, cut_left(&line, line.width / (count - i) - MARGIN), fields[i]);
        cut_left(&line, MARGIN);
    }
    ui_tip(u, last, "One-way", NULL,
           "A thin line can hold what comes from above, and let the rest through.");
    bool flipped = ui_button(u, last, one_way);
    if (changed || flipped)
        editor_set_motion(e, m, info.one_way != flipped);
}

void tool_options_show(ui *u, rect *row, editor *e)
{
    tool t = editor_tool(e);
    if (t == TOOL_LABEL)
        show_label_controls(u, row, e);
    else if (t == TOOL_MOTION)
        show_motion_controls(u, row, e);
    else if (t == TOOL_SEGMENTS || t == TOOL_LINE || t == TOOL_SOLID || t == TOOL_STAIRS ||
             t == TOOL_POINTS)
        show_snapping(u, row, e);
}
