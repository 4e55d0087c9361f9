#include "app/model/exporter.h"

#include "app/model/files.h"
#include "export/names.h"
#include "export/to_clipboard.h"
#include "platform/clock.h"
#include "render/gif.h"
#include "scene/edit_creatures.h"

const exporter_format EXPORTER_FORMATS[EXPORTER_FORMAT_COUNT] = {
    {"PNG", "A picture that also carries its scene.", EXPORT_PICTURE, "figure", {".png"}},
    {"SVG", "A drawing with real text and named groups.", EXPORT_PICTURE, "figure", {".svg"}},
    {"GIF", "An animation that repeats.", EXPORT_ANIMATION, "walk", {".gif"}},
    {"Frames", "Numbered PNGs in a new folder.", EXPORT_ANIMATION, "frames", {"/f%04d.png"}},
    {"Sprites", "A sprite sheet, with JSON for a game.", EXPORT_SHEET, "sheet", {".png"}},
};

exporter exporter_defaults(void)
{
    return (exporter){.format = EXPORTER_FORMATS,
                      .framed = true,
                      .strobe = 1,
                      .replay_seconds = 3,
                      .fps = GIF_MAX_FPS,
                      .slow = 1,
                      .frames = 12,
                      .pixels_per_metre = 128};
}

/* ---- Screenshots ---- */

static export_options screen_options(const workspace *w)
{
    export_options options = export_default_options(EXPORT_PICTURE);
    options.width = w->viewport.picture->pixel_width;
    options.height = w->viewport.picture->pixel_height;
    options.density = w->viewport.picture->density;
    options.draw = viewport_options(&w->viewport, w->doc);
    options.draw.covered = (margins){0};
    if (options.draw.lanes_follow && scene_lane_count(w->doc->scene) > 1)
        options.draw.width = 0;
    return options;
}

void exporter_screenshot(workspace *w)
{
    failure why;
    char path[PATH_SIZE];
    export_options options = screen_options(w);
    options.path = path;
    if (unused_name(path, "gaitpad", ".png", &why) && export_run(w->doc->scene, &options, &why))
        toast(&w->toasts, TOAST_INFO, "Saved %s", path);
    else
        toast_failure(&w->toasts, &why);
}

void exporter_copy(workspace *w)
{
    failure why;
    export_options options = screen_options(w);
    if (export_to_clipboard(w->doc->scene, &options, &why))
        toast(&w->toasts, TOAST_STATUS, "The picture is on the clipboard");
    else
        toast_failure(&w->toasts, &why);
}

/* ---- The job ---- */

static export_options job_options(const exporter *e, const workspace *w)
{
    export_options screen = screen_options(w);
    export_options options = export_default_options(e->format->kind);
    options.width = e->width ? e->width : screen.width;
    options.height = e->width ? e->height : screen.height;
    options.draw = screen.draw;
    options.draw.transparent = e->transparent;
    if (options.kind == EXPORT_PICTURE) {
        options.strobe = (int)e->strobe;
    } else {
        double now = scene_time(w->doc->scene);
        options.loop = e->motion != MOTION_REPLAY;
        if (e->motion == MOTION_CYCLE || e->motion == MOTION_REPLAY)
            options.from = options.loop ? now : greater(0, now - e->replay_seconds);
        options.fps = e->fps;
    }
    if (options.kind == EXPORT_ANIMATION)
        options.slow = e->slow;
    if (options.kind == EXPORT_SHEET) {
        options.frames = (int)e->frames;
        options.pixels_per_metre = e->pixels_per_metre;
    }
    if (e->framed || options.loop)
        options.draw.width = 0;
    return options;
}

/* The focused creature, in the same lanes, alone on level ground. */
static scene *level_scene(const document *d, bool running, failure *why)
{
    loaded_terrain flat;
    scene *s = terrain_load("flat", NULL, &flat, why) ? files_scene_on(d, &flat, why) : NULL;
    if (!s)
        return NULL;
    const rig *body = build_rig(scene_build(s, 0));
    command go = {.kind = COMMAND_SPEED, .amount = running ? body->run_speed : body->walk_speed};
    char message[SCENE_MESSAGE_SIZE] = "there is not enough memory";
    const char *lanes = scene_lanes(d->scene);
    if ((!lanes[0] || scene_set_lanes(s, lanes, message)) && scene_cue(s, go))
        return s;
    failure_set(why, NULL, 0, "%s", message);
    scene_destroy(s);
    return NULL;
}

bool exporter_begin(exporter *e, workspace *w, const char *path, failure *why)
{
    editor_finish(w->doc->editor);
    export_options options = job_options(e, w);
    options.path = path;
    bool level = options.loop && e->motion != MOTION_CYCLE;
    scene *s = level ? level_scene(w->doc, e->motion == MOTION_RUN, why) : w->doc->scene;
    e->job = s ? export_begin(s, &options, why) : NULL;
    if (level)
        scene_destroy(s);
    return e->job;
}

static void end_job(exporter *e)
{
    export_end(e->job);
    e->job = NULL;
}

void exporter_work(exporter *e, double until, toasts *t)
{
    if (!e->job)
        return;
    failure why;
    export_status status;
    do
        status = export_step(e->job, &why);
    while (status == EXPORT_WORKING && clock_seconds() < until);

    if (status == EXPORT_FAILED)
        toast_failure(t, &why);
    if (status == EXPORT_DONE)
        toast(t, TOAST_INFO, "Saved %s", export_summary(e->job));
    if (status == EXPORT_DONE && export_warning(e->job))
        toast(t, TOAST_FAILURE, "%s", export_warning(e->job));
    if (status != EXPORT_WORKING)
        end_job(e);
}

void exporter_cancel(exporter *e, toasts *t)
{
    end_job(e);
    toast(t, TOAST_STATUS, "Export cancelled");
}
