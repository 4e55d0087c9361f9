#include "app/widgets/ui.h"

#include <stdio.h>
#include <string.h>

static const double TEXT_SIZE = 13, FAINT_SIZE = 12, TITLE_SIZE = 15;
static const double CARD_CORNER = 9, KNOB_RADIUS = 6.5, TRACK_RADIUS = 2;
static const double TIP_DELAY = 0.45, TIP_WIDTH = 280; /* seconds, points */
static const double SWITCH_LENGTH = 30, SWITCH_RADIUS = 8;
static const double SHADOW_DROP = 1.5, FIELD_BORDER = 1.5, HALO_WIDTH = 3;

static const double DISABLED_OPACITY = 0.35, ITEM_ICON_OPACITY = 0.6;
static const double HALO_OPACITY = 0.25, SELECTION_OPACITY = 0.3;
static const uint8_t SHADOW_ALPHA = 18, DARK_SHADOW_ALPHA = 60;
/* How much of the text's colour is mixed into a control under the pointer. */
static const double HOVER_TINT = 0.15;

/* ---- The pointer ---- */

bool ui_covers(const ui *u, gp_vec2 point)
{
    for (int i = 0; i < u->card_count; i++)
        if (rect_contains(u->cards[i], point))
            return true;
    return false;
}

void ui_cover(ui *u, rect area)
{
    if (u->card_count < UI_MAX_CARDS)
        u->cards[u->card_count++] = area;
}

static bool reaches(const ui *u, rect area, gp_vec2 point)
{
    return !u->blocked && rect_contains(area, point) && rect_contains(u->clip, point);
}

bool ui_dragged(const ui *u, rect area)
{
    return (u->held || u->released) && reaches(u, area, u->press_point);
}

bool ui_hovered(const ui *u, rect area)
{
    return u->pointing && reaches(u, area, u->pointer) && (!u->held || ui_dragged(u, area));
}

static bool clicked(const ui *u, rect area)
{
    return u->released && ui_dragged(u, area) && reaches(u, area, u->pointer);
}

/* ---- Surfaces and text ---- */

void ui_box(ui *u, rect area)
{
    colour shadow = {0, 0, 0, u->theme->dark ? DARK_SHADOW_ALPHA : SHADOW_ALPHA},
           fill = u->theme->panel;
    fill.a = UINT8_MAX;
    rect below = {area.x, area.y + SHADOW_DROP, area.width, area.height};
    picture_rect(u->picture, rect_inset(below, -1), CARD_CORNER + 1, shadow);
    picture_rect(u->picture, area, CARD_CORNER, u->theme->border);
    picture_rect(u->picture, rect_inset(area, 1), CARD_CORNER - 1, fill);
}

void ui_card(ui *u, rect area)
{
    ui_box(u, area);
    ui_cover(u, area);
}

text_style ui_style(const ui *u, text_role role)
{
    if (role == TEXT_FAINT || role == TEXT_KEY)
        return (text_style){role == TEXT_KEY ? u->theme->accent : u->theme->faint_text, FAINT_SIZE,
                            ALIGN_LEFT, FACE_PLAIN};
    return (text_style){u->theme->text, role == TEXT_TITLE ? TITLE_SIZE : TEXT_SIZE, ALIGN_LEFT,
                        role == TEXT_PLAIN ? FACE_PLAIN : FACE_BOLD};
}

double ui_text_width(const ui *u, const char *text, text_role role)
{
    return ceil(picture_text_width(u->picture, text, ui_style(u, role)));
}

double ui_text_height(const ui *u, double width, const char *text, text_role role)
{
    return ceil(picture_paragraph_height(u->picture, width, text, ui_style(u, role)));
}

static void put_text(ui *u, rect area, const char *text, text_style style)
{
    if (!rect_overlaps(area, u->clip))
        return;
    gp_vec2 at = rect_centre(area);
    if (style.align != ALIGN_CENTRE)
        at.x = style.align == ALIGN_LEFT ? area.x : rect_right(area);
    picture_text_within(u->picture, at, area.width, text, style);
}

void ui_label(ui *u, rect area, const char *text, text_role role, text_align align)
{
    text_style style = ui_style(u, role);
    style.align = align;
    put_text(u, area, text, style);
}

/* ---- Buttons ---- */

/* Draws its background, and returns the colour for its label and icon. */
static colour button_face(ui *u, rect area, button b)
{
    const theme *t = u->theme;
    bool hovered = !b.disabled && ui_hovered(u, area);
    if (b.chosen) {
        picture_rect(u->picture, area, UI_CORNER,
                     colour_mix(t->accent, t->text, hovered ? HOVER_TINT : 0));
        return t->on_accent;
    }
    if (hovered || !b.flat)
        picture_rect(u->picture, area, UI_CORNER, hovered ? t->control_hover : t->control);
    return colour_faded(t->text, b.disabled ? DISABLED_OPACITY : 1);
}

double ui_button_width(const ui *u, button b)
{
    double label = b.label ? ui_text_width(u, b.label, TEXT_PLAIN) + UI_GAP : 0;
    return label + (b.icon ? ICON_SIZE : 0) + UI_PADDING;
}

bool ui_button(ui *u, rect area, button b)
{
    text_style style = ui_style(u, TEXT_PLAIN);
    style.colour = button_face(u, area, b);
    style.align = ALIGN_CENTRE;
    rect inside = area;
    if (b.icon) {
        rect slot = b.label ? cut_left(&inside, ICON_SIZE + UI_PADDING) : area;
        double size = lesser(ICON_SIZE, area.height - UI_GAP);
        icon_draw(u->picture, b.icon, rect_centre(slot), size, style.colour);
        inside.x -= UI_SMALL_GAP;
    }
    if (b.label)
        put_text(u, inside, b.label, style);
    return !b.disabled && clicked(u, area);
}

bool ui_close_button(ui *u, rect area)
{
    return ui_button(u, area, (button){.icon = ICON_CLOSE, .flat = true});
}

bool ui_item(ui *u, rect area, button b, const char *note)
{
    if (!rect_overlaps(area, u->clip))
        return false;
    b.flat = true;
    text_style style = ui_style(u, TEXT_PLAIN), faint = ui_style(u, TEXT_FAINT);
    style.colour = button_face(u, area, b);
    rect inside = {area.x + UI_GAP, area.y, area.width - 2 * UI_GAP, area.height};
    if (b.icon) {
        const double slot = 14, size = 16;
        gp_vec2 centre = rect_centre(cut_left(&inside, slot));
        icon_draw(u->picture, b.icon, centre, size, colour_faded(style.colour, ITEM_ICON_OPACITY));
        cut_left(&inside, UI_GAP);
    }
    if (note) {
        faint.align = ALIGN_RIGHT;
        faint.colour = b.chosen ? style.colour : faint.colour;
        put_text(u, cut_right(&inside, ui_text_width(u, note, TEXT_FAINT) + UI_GAP), note, faint);
    }
    put_text(u, inside, b.label, style);
    return !b.disabled && clicked(u, area);
}

bool ui_switch(ui *u, rect area, const char *label, bool on)
{
    const theme *t = u->theme;
    rect words = area;
    gp_vec2 middle = rect_centre(cut_right(&words, SWITCH_LENGTH));
    gp_vec2 off_end = vec(middle.x - SWITCH_LENGTH / 2 + SWITCH_RADIUS, middle.y);
    gp_vec2 on_end = vec(middle.x + SWITCH_LENGTH / 2 - SWITCH_RADIUS, middle.y);
    colour track = on ? t->accent : colour_mix(t->control_hover, t->faint_text, 0.25);
    track = colour_mix(track, t->text, ui_hovered(u, area) ? HOVER_TINT : 0);
    picture_capsule(u->picture, off_end, on_end, SWITCH_RADIUS, SWITCH_RADIUS, track);
    picture_disc(u->picture, on ? on_end : off_end, SWITCH_RADIUS - 2,
                 on ? t->on_accent : t->panel);
    ui_label(u, words, label, TEXT_PLAIN, ALIGN_LEFT);
    return clicked(u, area);
}

/* ---- Sliders ---- */

/* Returns the end of the filled part. */
static gp_vec2 draw_track(ui *u, rect area, double fraction)
{
    double y = rect_centre(area).y;
    gp_vec2 from = vec(area.x + KNOB_RADIUS, y), to = vec(rect_right(area) - KNOB_RADIUS, y);
    gp_vec2 filled = vec_mix(from, to, isnan(fraction) ? 0 : clamp(fraction, 0, 1));
    picture_capsule(u->picture, from, to, TRACK_RADIUS, TRACK_RADIUS, u->theme->control_hover);
    if (!isnan(fraction))
        picture_capsule(u->picture, from, filled, TRACK_RADIUS, TRACK_RADIUS, u->theme->accent);
    return filled;
}

bool ui_slider(ui *u, rect area, double *fraction)
{
    bool dragged = ui_dragged(u, area);
    if (dragged)
        *fraction = ramp(u->pointer.x, area.x + KNOB_RADIUS, rect_right(area) - KNOB_RADIUS);
    gp_vec2 knob = draw_track(u, area, *fraction);
    if (isnan(*fraction))
        return false;
    if (dragged || ui_hovered(u, area))
        picture_disc(u->picture, knob, KNOB_RADIUS + HALO_WIDTH,
                     colour_faded(u->theme->accent, HALO_OPACITY));
    picture_disc(u->picture, knob, KNOB_RADIUS, u->theme->accent);
    return dragged;
}

void ui_progress(ui *u, rect area, double fraction) { draw_track(u, area, fraction); }

/* ---- Fields ---- */

static rect inside_field(rect area)
{
    return (rect){area.x + UI_CORNER, area.y, area.width - 2 * UI_CORNER, area.height};
}

void ui_active_field(ui *u, rect area)
{
    const field *f = &u->field;
    u->field_drawn = true;
    picture_rect(u->picture, area, UI_CORNER, u->theme->accent);
    picture_rect(u->picture, rect_inset(area, FIELD_BORDER), UI_CORNER - FIELD_BORDER,
                 u->theme->panel);

    char shown[sizeof f->text + sizeof f->composing];
    int before = snprintf(shown, sizeof shown, "%.*s%s", (int)f->cursor, f->text, f->composing);
    rect inside = inside_field(area);
    double caret = ui_text_width(u, shown, TEXT_PLAIN);
    snprintf(shown + before, sizeof shown - (size_t)before, "%s", f->text + f->cursor);
    double left = inside.x - greater(0, caret - inside.width);
    u->caret = vec(left + caret, rect_bottom(area));
    rect line = {left, area.y + UI_SMALL_GAP, ui_text_width(u, f->text, TEXT_PLAIN),
                 area.height - 2 * UI_SMALL_GAP};

    picture_clipped_group(u->picture, "field", rect_inset(area, 2 * FIELD_BORDER));
    if (f->selected && f->text[0])
        picture_rect(u->picture, line, 2, colour_faded(u->theme->accent, SELECTION_OPACITY));
    else
        picture_rect(u->picture, (rect){left + caret, line.y, 1, line.height}, 0, u->theme->text);
    picture_text(u->picture, vec(left, rect_centre(area).y), shown, ui_style(u, TEXT_PLAIN));
    picture_end_group(u->picture);
}

bool ui_field(ui *u, rect area, const char *name, char *text, size_t size, const char *placeholder)
{
    field *f = &u->field;
    if (strcmp(f->name, name) != 0) {
        button_face(u, area, (button){0});
        bool empty = !text[0] && placeholder;
        ui_label(u, inside_field(area), empty ? placeholder : text, empty ? TEXT_FAINT : TEXT_PLAIN,
                 ALIGN_LEFT);
        if (clicked(u, area)) {
            field_begin(f, name, text, size);
            u->field_drawn = true;
        }
        return false;
    }
    ui_active_field(u, area);
    if (u->pressed && ui_dragged(u, area))
        f->selected = u->clicks > 1;
    else if (u->pressed)
        f->entered = true;
    if (!f->entered)
        return false;
    bool changed = strcmp(text, f->text) != 0;
    memcpy(text, f->text, strlen(f->text) + 1);
    field_end(f);
    return changed;
}

/* ---- Tooltips ---- */

void ui_tip(ui *u, rect area, const char *title, const char *keys, const char *text)
{
    tooltip *tip = &u->tip;
    if (!ui_hovered(u, area) || u->touch)
        return;
    if (u->held || tip->over.x != area.x || tip->over.y != area.y)
        tip->since = u->now;
    tip->over = area;
    tip->column = u->clip.width < u->picture->area.width ? u->clip : (rect){0};
    tip->wanted = true;
    snprintf(tip->title, sizeof tip->title, "%s", title);
    snprintf(tip->keys, sizeof tip->keys, "%s", keys ? keys : "");
    snprintf(tip->text, sizeof tip->text, "%s", text ? text : "");
}

static void draw_tip(ui *u, const tooltip *tip)
{
    text_style style = ui_style(u, TEXT_PLAIN);
    double keys = tip->keys[0] ? ui_text_width(u, tip->keys, TEXT_FAINT) + UI_PADDING : 0;
    double width = greater(ui_text_width(u, tip->title, TEXT_STRONG) + keys,
                           lesser(ui_text_width(u, tip->text, TEXT_PLAIN), TIP_WIDTH));
    double words = tip->text[0] ? picture_paragraph_height(u->picture, width, tip->text, style) : 0;
    double heading = TEXT_SIZE * LINE_HEIGHT + 2;

    rect whole = rect_inset(u->picture->area, UI_SMALL_GAP);
    rect area = {tip->over.x, rect_bottom(tip->over) + UI_GAP, width + 2 * UI_GAP,
                 ceil(heading + words) + 2 * UI_GAP};
    if (tip->column.width > 0) {
        area.x = tip->column.x - area.width - UI_GAP;
        area.y = lesser(tip->over.y, rect_bottom(whole) - area.height);
    } else if (rect_bottom(area) > rect_bottom(whole)) {
        area.y = tip->over.y - UI_GAP - area.height;
    }
    area.x = clamp(area.x, whole.x, rect_right(whole) - area.width);

    ui_box(u, area);
    rect inside = rect_inset(area, UI_GAP), line = cut_top(&inside, heading);
    ui_label(u, line, tip->title, TEXT_STRONG, ALIGN_LEFT);
    ui_label(u, line, tip->keys, TEXT_KEY, ALIGN_RIGHT);
    picture_paragraph(u->picture, inside, tip->text, style);
}

/* ---- Frames ---- */

void ui_begin(ui *u, picture *p, const theme *t, double now)
{
    u->picture = p;
    u->theme = t;
    u->now = now;
    u->clip = p->area;
    u->card_count = u->command = 0;
    u->blocked = u->tip.wanted = u->field_drawn = u->unsettled = false;
}

bool ui_end(ui *u)
{
    bool due = u->tip.wanted && u->now - u->tip.since >= TIP_DELAY;
    if (due)
        draw_tip(u, &u->tip);
    if (!u->tip.wanted)
        u->tip.over = (rect){0};
    /* A field whose panel has closed must give the keyboard back. */
    if (!u->field_drawn)
        field_end(&u->field);
    u->pressed = u->released = false;
    u->wheel = u->swipe = 0;
    return u->unsettled || (u->tip.wanted && !due);
}
