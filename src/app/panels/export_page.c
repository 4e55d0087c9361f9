#include "app/panels/export_page.h"

#include "app/model/files.h"
#include "app/model/keys.h"
#include "draw/framing.h"
#include "export/names.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name, *help;
} MOTIONS[MOTION_COUNT] = {
    [MOTION_WALK] = {"Walk", "One seamless cycle, on level ground."},
    [MOTION_RUN] = {"Run", "One seamless cycle, on level ground."},
    [MOTION_CYCLE] = {"Next cycle", "One seamless cycle from here, if the ground allows one."},
    [MOTION_REPLAY] = {"Replay", "What has just happened, up to this moment."},
    [MOTION_TAKE] = {"Take",
                     "All up to this moment as it was seen, with the camera and the overlays."},
    [MOTION_FABRIK] = {"FABRIK", "This moment's solve, a half-pass at a time."},
};

static const int SIZES[][2] = {{0, 0}, {640, 360}, {1280, 720}, {1920, 1080}, {3840, 2160}};

/* Two whole numbers, with anything between them. */
static bool read_size(const char *text, int *width, int *height)
{
    char *end;
    long across = strtol(text, &end, 10);
    long down = strtol(end + strcspn(end, "0123456789"), &end, 10);
    if (*end || across < 1 || down < 1 || across > PICTURE_MAX_PIXELS || down > PICTURE_MAX_PIXELS)
        return false;
    *width = (int)across;
    *height = (int)down;
    return true;
}

static void size_controls(column *c, exporter *e)
{
    char text[32];
    column_heading(c, "Size");
    bool listed = false;
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        snprintf(text, sizeof text, "%d×%d", SIZES[i][0], SIZES[i][1]);
        bool chosen = e->width == SIZES[i][0] && e->height == SIZES[i][1];
        listed |= chosen;
        if (column_chip(c, SIZES[i][0] ? text : "Window", chosen)) {
            e->width = SIZES[i][0];
            e->height = SIZES[i][1];
        }
    }
    snprintf(text, sizeof text, "%d×%d", e->width, e->height);
    if (listed)
        text[0] = '\0';
    if (ui_field(c->ui, column_chip_area(c, "8888×8888"), "size", text, sizeof text, "Other…") &&
        !read_size(text, &e->width, &e->height))
        toast(TOAST_STATUS, "Type a size such as 800x600, up to %d pixels each way",
              PICTURE_MAX_PIXELS);
}

static void motion_controls(column *c, exporter *e, double now)
{
    if (e->format->kind == EXPORT_PICTURE) {
        column_slider(c, "Strobe: moments shown", &e->strobe, (slider_range){1, 16, 1, ""});
        return;
    }
    for (motion m = 0; m < MOTION_COUNT; m++)
        if (exporter_allows(e, m) && column_chip(c, MOTIONS[m].name, m == e->motion))
            e->motion = m;
    column_note(c, MOTIONS[e->motion].help);
    if (e->motion == MOTION_REPLAY)
        column_slider(c, "The last", &e->replay_seconds, (slider_range){0.5, 60, 0.5, " s"});
    if (e->motion == MOTION_TAKE)
        column_slider(c, "From", &e->take_from, (slider_range){0, greater(now - 1, 1), 0.1, " s"});
    if (e->format->kind == EXPORT_ANIMATION) {
        column_slider(c, "Frames a second", &e->fps, (slider_range){5, e->format->most_fps, 5, ""});
        column_slider(c, "Slowed", &e->slow, (slider_range){1, 10, 0.5, "×"});
    } else {
        column_slider(c, "Frames", &e->frames, (slider_range){2, 64, 1, ""});
        column_slider(c, "Pixels per metre", &e->pixels_per_metre, (slider_range){16, 512, 8, ""});
    }
}

static void appearance_controls(column *c, exporter *e, document *d)
{
    column_heading(c, "Look");
    if (column_switch(c, "Dark", c->ui->theme->dark))
        c->ui->command = ACTION_THEME;
    if (column_switch(c, "Diagram: bones and joints", scene_shown(d->scene)->diagram))
        c->ui->command = ACTION_STYLE;
    if (e->format->kind == EXPORT_SHEET)
        return;
    e->transparent ^= column_switch(c, "Transparent", e->transparent);
    if (e->format->kind == EXPORT_PICTURE || e->motion == MOTION_REPLAY ||
        e->motion == MOTION_FABRIK)
        e->framed ^= column_switch(c, "Framed on the creature", e->framed);
    column_row(c, UI_SMALL_GAP);
    presentation *shown = scene_presentation(d->scene);
    ui_field(c->ui, column_row(c, UI_ROW), "caption", shown->caption, sizeof shown->caption,
             "Caption…");
}

void export_page(column *c, workspace *w)
{
    exporter *e = &w->exporter;
    for (int i = 0; i < EXPORTER_FORMAT_COUNT; i++)
        if (column_chip(c, EXPORTER_FORMATS[i].name, e->format == &EXPORTER_FORMATS[i]))
            exporter_choose_format(e, &EXPORTER_FORMATS[i]);
    column_note(c, e->format->help);
    motion_controls(c, e, scene_time(w->doc->scene));
    if (e->format->kind != EXPORT_SHEET)
        size_controls(c, e);
    appearance_controls(c, e, w->doc);
}

void export_buttons(ui *u, rect area, workspace *w)
{
    const exporter_format *f = w->exporter.format;
    bool busy = w->exporter.job, one_file = f->endings[0][0] == '.';
    button ask = {.label = "Export as…", .disabled = busy || !one_file};
    if (ui_button(u, cut_left(&area, (area.width - UI_GAP) / 2), ask))
        u->command = ACTION_EXPORT_AS;
    cut_left(&area, UI_GAP);

    char path[PATH_SIZE];
    failure why;
    ui_tip(u, area, "Export", NULL,
           IN_BROWSER ? "Downloads it under a new name."
                      : "Saves under a new name in the current folder.");
    if (ui_button(u, area, (button){.label = "Export", .chosen = !busy, .disabled = busy}) &&
        !(unused_name(path, f->stem, f->endings[0], &why) && files_export(w, path, &why)))
        toast_failure(&why);
}

/* ---- The preview ---- */

void export_page_preview(ui *u, rect *area, workspace *w)
{
    const double TALLEST = ui_narrow(u) ? 56 : 140,
                 MOST_SHARE = 0.3; /* points; of the window's height */
    double height = lesser(TALLEST, MOST_SHARE * u->picture->area.height - UI_ROW - UI_GAP);
    rect box = centred_in(cut_top(area, height), area->width - 2 * UI_PADDING, height);
    cut_top(area, UI_GAP);
    u->unsettled |= thumbnail_update(&w->thumbnail, &w->exporter, &w->viewport, w->doc);
    picture_rect(u->picture, box, UI_CORNER, u->theme->control);
    if (!w->thumbnail.shown) {
        picture_paragraph(u->picture, rect_inset(box, UI_GAP), w->thumbnail.why.text,
                          ui_style(u, TEXT_FAINT));
        return;
    }
    const picture *made = export_preview(w->thumbnail.shown);
    double scale =
        lesser((box.width - UI_GAP) / made->area.width, (box.height - UI_GAP) / made->area.height);
    picture_inset(u->picture, made,
                  centred_in(box, scale * made->area.width, scale * made->area.height));
}

static void dim_around(ui *u, rect lane, rect frame)
{
    const double DIMMING = 0.12, LINE = 1.5, DASH = 6;
    picture_clipped_group(u->picture, "frame", lane);
    const rect rings[] = {lane, rect_common(lane, frame)};
    for (size_t i = 0; i < COUNT_OF(rings); i++) {
        gp_box b = rect_box(rings[i]);
        picture_move(u->picture, b.min);
        picture_extend(u->picture, vec(b.max.x, b.min.y));
        picture_extend(u->picture, b.max);
        picture_extend(u->picture, vec(b.min.x, b.max.y));
    }
    picture_fill(u->picture, colour_faded(u->theme->text, DIMMING));
    gp_box b = rect_box(frame);
    picture_polyline(u->picture, (gp_vec2[]){b.min, {b.max.x, b.min.y}, b.max, {b.min.x, b.max.y}},
                     4, true, (pen){u->theme->accent, LINE, DASH});
    picture_end_group(u->picture);
}

/* It is worked out afresh, since the preview lags behind a scene that is playing. Only a strobe
 * picture's frame takes the export to find. */
void export_page_frame(ui *u, const workspace *w)
{
    const scene *s = w->doc->scene;
    if (!exporter_shows_scene(&w->exporter))
        return;
    export_options o = exporter_options(&w->exporter, &w->viewport, w->doc);
    picture page = {0};
    picture_begin(&page, o.width, o.height, picture_density_for(o.width, o.height),
                  u->picture->ruler);
    for (int lane = 0; lane < scene_lane_count(s); lane++) {
        view saved = o.strobe > 1 && w->thumbnail.shown ? export_preview_view(w->thumbnail.shown)
                                                        : draw_lane_view(&page, s, &o.draw, lane);
        view shown = viewport_lane(&w->viewport, w->doc, lane);
        gp_box box = view_box(&saved);
        dim_around(u, shown.area,
                   rect_of_box(box_of(view_point(&shown, box.min), view_point(&shown, box.max))));
    }
}
