#include "formats/scene_presentation.h"

#include "base/number.h"
#include "formats/scene_annotations.h"
#include "ik/fabrik.h"
#include "text/text.h"

#include <stdio.h>
#include <stdlib.h>

/* Limits that keep absurd numbers out. */
enum { MOST_PIXELS = 8192, MOST_DENSITY = 1000, MOST_STROBE = 1000 };

static const char *const STYLE_WORDS[] = {"skin", "diagram"}, *const LAYOUT_WORDS[] = {
                                                                  "stacked", "side-by-side"};

/* ---- Reading ---- */

static void read_camera(scene_reader *r, const json_value *camera, presentation *shown)
{
    if (!camera || !reader_expect_keys(r, camera, "\"camera\"", "centre, width, follow"))
        return;
    const json_value *centre = json_member(camera, "centre");
    if (centre && (!json_point(centre, &shown->view_centre) || !point_in_range(shown->view_centre)))
        reader_fail(r, centre, "\"centre\" must be [x, y], in metres within 10,000 km");
    shown->view_width = field_number(r, camera, "width", 0, 100 * COORDINATE_LIMIT, 0);
    shown->view_follows = field_switch(r, camera, "follow", !centre);
}

static void read_picture(scene_reader *r, const json_value *picture, presentation *shown)
{
    static const char KEYS[] =
        "width, height, density, transparent, strobe, from, stride, one_leg, legend";
    if (!picture || !reader_expect_keys(r, picture, "\"picture\"", KEYS))
        return;
    shown->width = field_whole(r, picture, "width", 0, MOST_PIXELS, 0);
    shown->height = field_whole(r, picture, "height", 0, MOST_PIXELS, 0);
    shown->density = field_number(r, picture, "density", 0, MOST_DENSITY, 0);
    shown->transparent = field_switch(r, picture, "transparent", false);
    shown->strobe = field_whole(r, picture, "strobe", 0, MOST_STROBE, 0);
    shown->from = field_number(r, picture, "from", 0, SCENE_MOST_SECONDS, 0);
    shown->stride = field_number(r, picture, "stride", -COORDINATE_LIMIT, COORDINATE_LIMIT, 0);
    shown->one_leg = field_switch(r, picture, "one_leg", false);
    shown->no_legend = !field_switch(r, picture, "legend", true);
}

typedef struct title_reader {
    scene_reader *r;
    int lane;
} title_reader;

static bool read_lane_title(void *context, const json_value *value)
{
    title_reader *t = context;
    const char *title = json_string(value);
    return (title && t->lane < MAX_LANES &&
            snprintf(t->r->def->shown.lanes.titles[t->lane++], LANE_TITLE_SIZE, "%s", title) <
                LANE_TITLE_SIZE) ||
           reader_fail(t->r, value, "\"titles\" must list up to %d texts, each under %d bytes",
                       MAX_LANES, LANE_TITLE_SIZE);
}

static void read_lanes(scene_reader *r, const json_value *lanes, lane_display *shown)
{
    if (!lanes || !reader_expect_keys(r, lanes, "\"lanes\"", "titles, layout, meters"))
        return;
    field_each(r, lanes, "titles", read_lane_title, &(title_reader){r, 0});
    shown->side_by_side = field_word(r, lanes, "layout", LAYOUT_WORDS, COUNT_OF(LAYOUT_WORDS), 0);
    shown->no_meters = !field_switch(r, lanes, "meters", true);
}

static bool read_slider(void *context, const json_value *entry)
{
    scene_reader *r = context;
    presentation *shown = &r->def->shown;
    if (shown->slider_count == MAX_LESSON_SLIDERS)
        return reader_fail(r, entry, "a lesson has room for %d sliders", MAX_LESSON_SLIDERS);
    if (!reader_expect_keys(r, entry, "a slider", "key, min, max, file, code"))
        return false;
    lesson_slider *s = &shown->sliders[shown->slider_count++];
    field_text(r, entry, "key", "", s->key, sizeof s->key);
    field_text(r, entry, "file", "", s->file, sizeof s->file);
    field_text(r, entry, "code", " ", s->code, sizeof s->code);
    s->min = field_number(r, entry, "min", -SCENE_MOST_SPEED, SCENE_MOST_SPEED, 0);
    s->max = field_number(r, entry, "max", -SCENE_MOST_SPEED, SCENE_MOST_SPEED, 1);
    if (!s->key[0] || s->min >= s->max)
        reader_fail(r, entry, "a slider needs a \"key\", and a \"min\" below its \"max\"");
    return !r->failed;
}

void scene_presentation_read(scene_reader *r, const json_value *root, presentation *shown)
{
    field_text(r, root, "title", " ", shown->title, sizeof shown->title);
    field_text(r, root, "text", " ", shown->text, sizeof shown->text);
    field_text(r, root, "try", " ", shown->thing_to_try, sizeof shown->thing_to_try);
    field_text(r, root, "caption", " ", shown->caption, sizeof shown->caption);
    field_text(r, root, "overlays", ",", shown->overlays, sizeof shown->overlays);
    field_text(r, root, "theme", " ", shown->theme, sizeof shown->theme);
    shown->focus = field_whole(r, root, "focus", 1, MAX_CREATURES, 1) - 1;
    read_camera(r, json_member(root, "camera"), shown);
    read_picture(r, json_member(root, "picture"), shown);
    shown->diagram = field_word(r, root, "style", STYLE_WORDS, COUNT_OF(STYLE_WORDS), 0);
    shown->fabrik_pass = field_whole(r, root, "pass", 0, FABRIK_MOST_POSES, 0);
    read_lanes(r, json_member(root, "lanes"), &shown->lanes);
    field_each(r, root, "sliders", read_slider, r);
    scene_annotations_read(r, root);
}

/* ---- Writing ---- */

/* The fewest digits that read back as the same double, since a camera moved by any amount could
 * give other pixels. */
static void write_exactly(buffer *out, const char *before, double value)
{
    enum { USUAL_DIGITS = 15, ENOUGH_DIGITS = 17 };
    char text[2 * NUMBER_TEXT_SIZE];
    for (int digits = USUAL_DIGITS; digits <= ENOUGH_DIGITS; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, value);
        if (strtod(text, NULL) == value)
            break;
    }
    buffer_add(out, before);
    bool has_point = false; /* the locale's decimal mark may take several bytes */
    for (const char *c = text; *c; c++) {
        bool mark = !text_is_digit(*c) && *c != '-' && *c != '+' && *c != 'e';
        if (!mark || !has_point)
            buffer_add_char(out, (char)(mark ? '.' : *c));
        has_point |= mark;
    }
}

static const char *boolean_word(bool value) { return value ? "true" : "false"; }

static void write_camera(buffer *out, const presentation *shown)
{
    if (shown->view_width <= 0)
        return;
    write_key(out, "camera");
    write_exactly(out, "{\"centre\": [", shown->view_centre.x);
    write_exactly(out, ", ", shown->view_centre.y);
    write_exactly(out, "], \"width\": ", shown->view_width);
    buffer_printf(out, ", \"follow\": %s}", boolean_word(shown->view_follows));
}

static void write_picture(buffer *out, const presentation *p)
{
    if (!p->width && !p->height && p->density == 0 && !p->transparent && !p->strobe &&
        p->from == 0 && p->stride == 0 && !p->one_leg && !p->no_legend)
        return;
    write_key(out, "picture");
    buffer_printf(out, "{\"width\": %d, \"height\": %d", p->width, p->height);
    write_exactly(out, ", \"density\": ", p->density);
    buffer_printf(out, ", \"transparent\": %s,\n  \"strobe\": %d", boolean_word(p->transparent),
                  p->strobe);
    write_exactly(out, ", \"from\": ", p->from);
    write_exactly(out, ", \"stride\": ", p->stride);
    buffer_printf(out, ", \"one_leg\": %s, \"legend\": %s}", boolean_word(p->one_leg),
                  boolean_word(!p->no_legend));
}

static void write_lanes(buffer *out, const lane_display *lanes)
{
    int titled = MAX_LANES;
    while (titled > 0 && !lanes->titles[titled - 1][0])
        titled--;
    if (titled == 0 && !lanes->side_by_side && !lanes->no_meters)
        return;
    write_key(out, "lanes");
    buffer_printf(out, "{\"layout\": \"%s\", \"meters\": %s, \"titles\": [",
                  LAYOUT_WORDS[lanes->side_by_side], boolean_word(!lanes->no_meters));
    for (int i = 0; i < titled; i++) {
        buffer_add(out, i ? ", " : "");
        buffer_add_json(out, lanes->titles[i]);
    }
    buffer_add(out, "]}");
}

static void write_sliders(buffer *out, const presentation *shown)
{
    for (int i = 0; i < shown->slider_count; i++) {
        const lesson_slider *s = &shown->sliders[i];
        if (i == 0)
            write_key(out, "sliders");
        buffer_add(out, i ? ",\n  {\"key\": " : "[\n  {\"key\": ");
        buffer_add_json(out, s->key);
        write_exactly(out, ", \"min\": ", s->min);
        write_exactly(out, ", \"max\": ", s->max);
        buffer_add(out, ", \"file\": ");
        buffer_add_json(out, s->file);
        buffer_add(out, ", \"code\": ");
        buffer_add_json(out, s->code);
        buffer_add(out, i + 1 < shown->slider_count ? "}" : "}]");
    }
}

void scene_presentation_write(buffer *out, const presentation *shown)
{
    write_text(out, "title", shown->title);
    write_text(out, "text", shown->text);
    write_text(out, "try", shown->thing_to_try);
    write_text(out, "caption", shown->caption);
    write_text(out, "overlays", shown->overlays);
    write_text(out, "theme", shown->theme);
    if (shown->focus > 0)
        buffer_printf(out, ",\n \"focus\": %d", shown->focus + 1);
    write_camera(out, shown);
    write_picture(out, shown);
    write_text(out, "style", shown->diagram ? STYLE_WORDS[1] : "");
    if (shown->fabrik_pass > 0) {
        write_key(out, "pass");
        buffer_printf(out, "%d", shown->fabrik_pass);
    }
    write_lanes(out, &shown->lanes);
    write_sliders(out, shown);
    scene_annotations_write(out, &shown->annotations);
}
