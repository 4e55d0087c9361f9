/* Screenshots, the clipboard, and the export panel with its job. */
#include "app/state.h"

#include "export/names.h"
#include "platform/clipboard.h"
#include "render/gif.h"
#include "render/renderer.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct format {
    const char *name, *help;
    export_kind kind;
    const char *stem, *endings[2];
} format;

static const format FORMATS[] = {
    {"PNG", "A picture that also carries its scene.", EXPORT_PICTURE, "figure", {".png"}},
    {"SVG", "A drawing with real text and named groups.", EXPORT_PICTURE, "figure", {".svg"}},
    {"GIF", "An animation that repeats.", EXPORT_ANIMATION, "walk", {".gif"}},
    {"Frames", "Numbered PNGs in a new folder.", EXPORT_ANIMATION, "frames", {"/f%04d.png"}},
    {"Sprites", "A sprite sheet, with JSON for a game.", EXPORT_SHEET, "sheet", {".png"}},
};

static const struct {
    const char *name, *help;
} MOTIONS[MOTION_COUNT] = {
    [MOTION_WALK] = {"Walk", "One seamless cycle, on level ground."},
    [MOTION_RUN] = {"Run", "One seamless cycle, on level ground."},
    [MOTION_CYCLE] = {"Next cycle", "One seamless cycle from here, if the ground allows one."},
    [MOTION_RECENT] = {"Replay", "What has just happened, up to this moment."},
};

static const int SIZES[][2] = {{0, 0}, {640, 360}, {1280, 720}, {1920, 1080}, {3840, 2160}};

export_form exporting_usual_form(void)
{
    return (export_form){.strobe = 1,
                         .seconds = 3,
                         .fps = GIF_MAX_FPS,
                         .slow = 1,
                         .frames = 12,
                         .pixels_per_metre = 128};
}

/* ---- What the window shows, without the controls ---- */

static export_options screen_options(app *a)
{
    export_options options = export_default_options(EXPORT_PICTURE);
    options.width = a->window.canvas.width;
    options.height = a->window.canvas.height;
    options.density = a->window.density;
    options.draw = stage_options(a);
    options.draw.covered = (margins){0};
    if (options.draw.lanes_follow && scene_lane_count(a->doc->scene) > 1)
        options.draw.width = 0;
    return options;
}

void exporting_screenshot(app *a)
{
    failure why;
    char path[PATH_SIZE];
    export_options options = screen_options(a);
    options.path = path;
    if (unused_name(path, "gaitpad", ".png", &why) && export_run(a->doc->scene, &options, &why))
        toast(&a->toasts, TOAST_NEWS, "Saved %s", path);
    else
        toast(&a->toasts, TOAST_FAILURE, "%s", why.text);
}

void exporting_copy(app *a)
{
    failure why;
    export_options options = screen_options(a);
    if (clipboard_copy_picture(a->doc->scene, &options, &why))
        toast(&a->toasts, TOAST_STATUS, "The picture is on the clipboard");
    else
        toast(&a->toasts, TOAST_FAILURE, "%s", why.text);
}

/* ---- The job ---- */

static export_options form_options(app *a)
{
    const export_form *f = &a->export;
    export_options screen = screen_options(a);
    export_options options = export_default_options(FORMATS[f->format].kind);
    options.width = f->width ? f->width : screen.width;
    options.height = f->width ? f->height : screen.height;
    options.draw = screen.draw;
    options.draw.transparent = f->transparent;
    if (options.kind == EXPORT_PICTURE) {
        options.strobe = (int)f->strobe;
    } else {
        double now = scene_time(a->doc->scene);
        options.loop = f->motion != MOTION_RECENT;
        if (f->motion == MOTION_CYCLE || f->motion == MOTION_RECENT)
            options.from = options.loop ? now : greater(0, now - f->seconds);
        options.fps = f->fps;
    }
    if (options.kind == EXPORT_ANIMATION)
        options.slow = f->slow;
    if (options.kind == EXPORT_SHEET) {
        options.frames = (int)f->frames;
        options.pixels_per_metre = f->pixels_per_metre;
    }
    if (!f->as_seen || options.loop)
        options.draw.width = 0;
    return options;
}

/* The creature attended to, in the same lanes, alone on level ground. */
static scene *level_scene(app *a, bool running, failure *why)
{
    loaded_terrain flat;
    scene *s = terrain_load("flat", NULL, &flat, why) ? files_scene_on(a, &flat, why) : NULL;
    if (!s)
        return NULL;
    const rig *l = build_rig(scene_build(s, 0));
    command set_off = {.kind = COMMAND_SPEED, .amount = running ? l->run_speed : l->walk_speed};
    char message[SCENE_MESSAGE_SIZE] = "there is not enough memory";
    const char *lanes = scene_lanes(a->doc->scene);
    if ((!lanes[0] || scene_set_lanes(s, lanes, message)) && scene_cue(s, set_off))
        return s;
    failure_set(why, NULL, 0, "%s", message);
    scene_destroy(s);
    return NULL;
}

static bool begin_job(app *a, const char *path, failure *why)
{
    editor_finish(a->doc->editor);
    export_options options = form_options(a);
    options.path = path;
    bool level = options.loop && a->export.motion != MOTION_CYCLE;
    scene *s = level ? level_scene(a, a->export.motion == MOTION_RUN, why) : a->doc->scene;
    a->export.job = s ? export_begin(s, &options, why) : NULL;
    if (level)
        scene_destroy(s);
    return a->export.job;
}

static void end_job(app *a)
{
    export_end(a->export.job);
    a->export.job = NULL;
}

void exporting_work(app *a, double until)
{
    export_job *job = a->export.job;
    if (!job)
        return;
    failure why;
    export_status status;
    do
        status = export_step(job, &why);
    while (status == EXPORT_WORKING && clock_seconds() < until);

    if (status == EXPORT_FAILED)
        toast(&a->toasts, TOAST_FAILURE, "%s", why.text);
    if (status == EXPORT_DONE)
        toast(&a->toasts, TOAST_NEWS, "Saved %s", export_summary(job));
    if (status == EXPORT_DONE && export_warning(job))
        toast(&a->toasts, TOAST_FAILURE, "%s", export_warning(job));
    if (status != EXPORT_WORKING)
        end_job(a);
}

void exporting_cancel(app *a)
{
    end_job(a);
    toast(&a->toasts, TOAST_STATUS, "Export cancelled");
}

void exporting_progress(app *a, rect *area)
{
    ui *u = &a->ui;
    rect card = centred_in(cut_top(area, BAR_HEIGHT), lesser(380, area->width), BAR_HEIGHT);
    cut_top(area, UI_GAP);
    ui_card(u, card);
    rect inside = centred_in(card, card.width - 2 * UI_PADDING, UI_ROW);
    ui_label(u, cut_left(&inside, 3 * UI_ROW), "Exporting", TEXT_PLAIN, ALIGN_LEFT);
    rect cancel = cut_right(&inside, 2.5 * UI_ROW);
    cut_right(&inside, UI_GAP);
    ui_progress(u, inside, export_progress(a->export.job));
    if (ui_button(u, cancel, (button){.label = "Cancel"}))
        exporting_cancel(a);
}

/* ---- The panel ---- */

static bool read_size(const char *text, int *width, int *height)
{
    char *end;
    long across = strtol(text, &end, 10);
    while (*end && (*end < '0' || *end > '9'))
        end++;
    long down = strtol(end, &end, 10);
    if (*end || across < 1 || down < 1 || across > PICTURE_MAX_PIXELS || down > PICTURE_MAX_PIXELS)
        return false;
    *width = (int)across;
    *height = (int)down;
    return true;
}

static void size_controls(app *a, column *c)
{
    export_form *f = &a->export;
    char text[32];
    column_heading(c, "Size");
    bool listed = false;
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        snprintf(text, sizeof text, "%d×%d", SIZES[i][0], SIZES[i][1]);
        bool chosen = f->width == SIZES[i][0] && f->height == SIZES[i][1];
        listed |= chosen;
        if (column_chip(c, SIZES[i][0] ? text : "Window", chosen)) {
            f->width = SIZES[i][0];
            f->height = SIZES[i][1];
        }
    }
    snprintf(text, sizeof text, "%d×%d", f->width, f->height);
    if (listed)
        text[0] = '\0';
    if (ui_field(c->ui, column_chip_area(c, "8888×8888"), "size", text, sizeof text, "Other…") &&
        !read_size(text, &f->width, &f->height))
        toast(&a->toasts, TOAST_STATUS, "Type a size such as 800x600, up to %d pixels each way",
              PICTURE_MAX_PIXELS);
}

static void motion_controls(export_form *f, column *c, export_kind kind)
{
    column_heading(c, "Motion");
    if (kind == EXPORT_PICTURE) {
        column_slider(c, "Strobe: moments shown", &f->strobe, (scale){1, 16, 1, ""});
        return;
    }
    for (motion m = 0; m < MOTION_COUNT; m++)
        if (column_chip(c, MOTIONS[m].name, m == f->motion))
            f->motion = m;
    column_note(c, MOTIONS[f->motion].help);
    if (f->motion == MOTION_RECENT)
        column_slider(c, "The last", &f->seconds, (scale){0.5, 60, 0.5, " s"});
    if (kind == EXPORT_ANIMATION) {
        column_slider(c, "Frames a second", &f->fps, (scale){5, GIF_MAX_FPS, 5, ""});
        column_slider(c, "Slowed", &f->slow, (scale){1, 10, 0.5, "×"});
    } else {
        column_slider(c, "Frames", &f->frames, (scale){2, 64, 1, ""});
        column_slider(c, "Pixels per metre", &f->pixels_per_metre, (scale){16, 512, 8, ""});
    }
}

static void look_controls(app *a, column *c, export_kind kind)
{
    export_form *f = &a->export;
    column_heading(c, "Look");
    if (column_switch(c, "Dark", a->theme->dark))
        action_do(a, ACTION_THEME);
    if (kind == EXPORT_SHEET)
        return;
    f->transparent ^= column_switch(c, "Transparent", f->transparent);
    if (kind == EXPORT_PICTURE || f->motion == MOTION_RECENT)
        f->as_seen ^= column_switch(c, "Framed on the creature", !f->as_seen);
    column_row(c, UI_GAP / 2.0);
    presentation shown = *scene_shown(a->doc->scene);
    if (ui_field(c->ui, column_row(c, UI_ROW), "caption", shown.caption, sizeof shown.caption,
                 "Caption…"))
        document_set_caption(a->doc, shown.caption);
}

void exporting_panel(app *a, column *c)
{
    export_form *f = &a->export;
    for (int i = 0; i < (int)COUNT_OF(FORMATS); i++)
        if (column_chip(c, FORMATS[i].name, i == f->format))
            f->format = i;
    column_note(c, FORMATS[f->format].help);
    export_kind kind = FORMATS[f->format].kind;
    motion_controls(f, c, kind);
    if (kind != EXPORT_SHEET)
        size_controls(a, c);
    look_controls(a, c, kind);
}

void exporting_buttons(app *a, rect area)
{
    const format *f = &FORMATS[a->export.format];
    bool busy = a->export.job, one_file = f->endings[0][0] == '.';
    char path[PATH_SIZE];
    failure why;

    button ask = {.label = "Export as…", .disabled = busy || !one_file};
    if (ui_button(&a->ui, cut_left(&area, (area.width - UI_GAP) / 2), ask)) {
        snprintf(path, sizeof path, "%s%s", f->stem, f->endings[0]);
        a->on_chosen = begin_job;
        chooser_open(&a->chooser, &a->ui, (chooser_request){"Export", true, f->endings, NULL},
                     path);
    }
    cut_left(&area, UI_GAP);
    ui_tip(&a->ui, area, "Export", NULL, "Saves under a new name in the current folder.");
    if (ui_button(&a->ui, area, (button){.label = "Export", .chosen = !busy, .disabled = busy}) &&
        !(unused_name(path, f->stem, f->endings[0], &why) && begin_job(a, path, &why)))
        toast(&a->toasts, TOAST_FAILURE, "%s", why.text);
}
