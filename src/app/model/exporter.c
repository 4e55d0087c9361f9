#include "app/model/exporter.h"

#include "app/model/creatures.h"
#include "export/names.h"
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

const exporter EXPORTER_DEFAULTS = {.format = EXPORTER_FORMATS,
                                    .framed = true,
                                    .strobe = 1,
                                    .replay_seconds = 3,
                                    .fps = GIF_MAX_FPS,
                                    .slow = 1,
                                    .frames = 12,
                                    .pixels_per_metre = 128};

/* ---- Screenshots ---- */

static export_options screen_options(const viewport *v, const document *d)
{
    export_options options = export_default_options(EXPORT_PICTURE);
    options.width = v->picture->pixel_width;
    options.height = v->picture->pixel_height;
    options.density = v->picture->density;
    options.draw = viewport_options(v, d);
    options.draw.covered = (margins){0};
    if (options.draw.lanes_follow && scene_lane_count(d->scene) > 1)
        options.draw.width = 0;
    return options;
}

void exporter_screenshot(const viewport *v, const document *d)
{
    failure why;
    char path[PATH_SIZE];
    export_options options = screen_options(v, d);
    options.path = path;
    if (unused_name(path, "gaitpad", ".png", &why) && export_run(d->scene, &options, &why))
        toast(TOAST_INFO, "Saved %s", path);
    else
        toast_failure(&why);
}

void exporter_copy(const viewport *v, const document *d)
{
    failure why;
    export_options options = screen_options(v, d);
    if (export_to_clipboard(d->scene, &options, &why))
        toast(TOAST_STATUS, "The picture is on the clipboard");
    else
        toast_failure(&why);
}

/* ---- The job ---- */

static export_options job_options(const exporter *e, const viewport *v, const document *d)
{
    export_options screen = screen_options(v, d);
    export_options options = export_default_options(e->format->kind);
    options.width = e->width ? e->width : screen.width;
    options.height = e->width ? e->height : screen.height;
    options.draw = screen.draw;
    options.draw.transparent = e->transparent;
    if (options.kind == EXPORT_PICTURE) {
        options.strobe = (int)e->strobe;
    } else {
        double now = scene_time(d->scene);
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
    scene *s = terrain_load("flat", NULL, &flat, why) ? creatures_scene_on(d, &flat, why) : NULL;
    if (!s)
        return NULL;
    const rig *body = build_rig(scene_build(s, 0));
    command go = {.kind = COMMAND_SPEED, .amount = running ? body->run_speed : body->walk_speed};
    char message[SCENE_MESSAGE_SIZE] = NO_MEMORY;
    const char *lanes = scene_lanes(d->scene);
    if ((!lanes[0] || scene_set_lanes(s, lanes, message)) && scene_cue(s, go))
        return s;
    failure_set(why, NULL, 0, "%s", message);
    scene_destroy(s);
    return NULL;
}

bool exporter_begin(exporter *e, const viewport *v, document *d, const char *path, failure *why)
{
    editor_finish(d->editor);
    export_options options = job_options(e, v, d);
    options.path = path;
    bool level = options.loop && e->motion != MOTION_CYCLE;
    scene *s = level ? level_scene(d, e->motion == MOTION_RUN, why) : d->scene;
    e->job = s ? export_begin(s, &options, why) : NULL;
    if (level)
        scene_destroy(s);
    return e->job;
}

void exporter_work(exporter *e, double until)
{
    if (!e->job)
        return;
    failure why;
    export_status status;
    while ((status = export_step(e->job, &why)) == EXPORT_WORKING)
        if (clock_seconds() >= until)
            return;
    if (status == EXPORT_FAILED)
        toast_failure(&why);
    else
        toast(TOAST_INFO, "Saved %s", export_summary(e->job));
    if (status == EXPORT_DONE && export_warning(e->job))
        toast(TOAST_FAILURE, "%s", export_warning(e->job));
    export_end(e->job);
    e->job = NULL;
}

void exporter_cancel(exporter *e)
{
    export_end(e->job);
    e->job = NULL;
    toast(TOAST_STATUS, "Export cancelled");
}
