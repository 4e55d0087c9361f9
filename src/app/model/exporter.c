#include "app/model/exporter.h"

#include "app/model/creatures.h"
#include "export/names.h"
#include "platform/clock.h"
#include "render/gif.h"
#include "scene/edit_creatures.h"

enum { VIDEO_MAX_FPS = 60 };

const exporter_format EXPORTER_FORMATS[EXPORTER_FORMAT_COUNT] = {
    {"PNG", "A picture that also carries its scene.", "figure", {".png"}, EXPORT_PICTURE, 0},
    {"SVG", "A drawing with real text and named groups.", "figure", {".svg"}, EXPORT_PICTURE, 0},
    {"GIF", "An animation that repeats.", "walk", {".gif"}, EXPORT_ANIMATION, GIF_MAX_FPS},
#if !IN_BROWSER /* which has no ffmpeg, and no folders */
    {"MP4",
     "A video that plays anywhere, by ffmpeg.",
     "clip",
     {".mp4"},
     EXPORT_ANIMATION,
     VIDEO_MAX_FPS},
    {"WebM",
     "A video that may be transparent, by ffmpeg.",
     "clip",
     {".webm"},
     EXPORT_ANIMATION,
     VIDEO_MAX_FPS},
    {"WebP",
     "Like a GIF, in full colour, by ffmpeg.",
     "walk",
     {".webp"},
     EXPORT_ANIMATION,
     GIF_MAX_FPS},
    {"Frames",
     "Numbered PNGs in a new folder.",
     "frames",
     {"/f%04d.png"},
     EXPORT_ANIMATION,
     VIDEO_MAX_FPS},
#endif
    {"Sprites", "A sprite sheet, with JSON for a game.", "sheet", {".png"}, EXPORT_SHEET, 0},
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
    view shown = view_of(v->picture->area, d->camera.centre, d->camera.width);
    if (d->camera.width > 0)
        options.draw.centre =
            view_place(&shown, vec_add(rect_centre(shown.area), viewport_aside(v, d)));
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

bool exporter_allows(const exporter *e, motion m)
{
    return m <= MOTION_REPLAY || e->format->kind != EXPORT_SHEET;
}

/* A short loop suits what repeats, and the whole take suits a video. */
void exporter_choose_format(exporter *e, const exporter_format *format)
{
    bool becomes_video = format->most_fps == VIDEO_MAX_FPS && e->format->most_fps != VIDEO_MAX_FPS;
    e->format = format;
    if (becomes_video && e->motion == MOTION_WALK)
        e->motion = MOTION_TAKE;
    if (becomes_video || (format->most_fps > 0 && e->fps > format->most_fps))
        e->fps = format->most_fps;
    if (!exporter_allows(e, e->motion))
        e->motion = MOTION_WALK;
}

bool exporter_shows_scene(const exporter *e)
{
    return e->format->kind == EXPORT_PICTURE ||
           (e->format->kind == EXPORT_ANIMATION && e->motion >= MOTION_CYCLE);
}

static void choose_motion(const exporter *e, double now, export_options *o)
{
    o->loop = e->motion <= MOTION_CYCLE;
    o->steps_fabrik = e->motion == MOTION_FABRIK;
    o->recorded_camera = o->recorded_overlays = e->motion == MOTION_TAKE;
    o->fps = e->fps;
    if (e->motion == MOTION_CYCLE)
        o->from = now;
    else if (e->motion == MOTION_REPLAY)
        o->from = greater(0, now - e->replay_seconds);
    else if (e->motion == MOTION_TAKE)
        o->from = e->take_from < now ? e->take_from : 0;
}

export_options exporter_options(const exporter *e, const viewport *v, const document *d)
{
    export_options screen = screen_options(v, d);
    export_options options = export_default_options(e->format->kind);
    options.width = e->width ? e->width : screen.width;
    options.height = e->width ? e->height : screen.height;
    options.draw = screen.draw;
    options.draw.transparent = e->transparent;
    if (options.kind == EXPORT_PICTURE)
        options.strobe = (int)e->strobe;
    else
        choose_motion(e, scene_time(d->scene), &options);
    if (options.kind == EXPORT_ANIMATION)
        options.slow = e->slow;
    if (options.kind == EXPORT_SHEET) {
        options.frames = (int)e->frames;
        options.pixels_per_metre = e->pixels_per_metre;
    }
    if ((e->framed && !options.recorded_camera) || options.loop)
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
    const lane_creatures *creatures = scene_lane_creatures(d->scene);
    for (size_t i = 0; i < creatures->count; i++)
        lane_creatures_add(scene_lane_creatures(s), creatures->members[i].name,
                           creatures->members[i].build_text);
    if ((!lanes[0] || scene_set_lanes(s, lanes, message)) && scene_cue(s, go))
        return s;
    failure_set(why, NULL, 0, "%s", message);
    scene_destroy(s);
    return NULL;
}

/* Those that mean something in a level scene: the title, and any on the focused creature alone. */
static annotations on_the_creature(const scene *s)
{
    annotations kept = scene_shown(s)->annotations;
    for (int i = kept.count - 1; i >= 0; i--) {
        bool on_it = true;
        for (spot *at = kept.list[i].spots;
             at < kept.list[i].spots + annotation_spot_count(&kept.list[i]); at++) {
            on_it &= at->name[0] && (at->creature == 0 || at->creature == scene_focus(s) + 1);
            at->creature = 0;
        }
        if (!on_it)
            annotations_remove(&kept, i);
    }
    return kept;
}

export_job *exporter_job(const exporter *e, const viewport *v, const document *d, const char *path,
                         failure *why)
{
    export_options options = exporter_options(e, v, d);
    options.path = path;
    if (!options.loop || e->motion == MOTION_CYCLE)
        return export_begin(d->scene, &options, why);
    annotations kept = on_the_creature(d->scene);
    options.draw.annotations = &kept;
    scene *level = level_scene(d, e->motion == MOTION_RUN, why);
    export_job *job = level ? export_begin(level, &options, why) : NULL;
    scene_destroy(level);
    return job;
}

bool exporter_begin(exporter *e, const viewport *v, document *d, const char *path, failure *why)
{
    editor_finish(d->editor);
    e->job = exporter_job(e, v, d, path, why);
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
