/* Every export goes through the same stages: seek to the start, find the loop if one is wanted,
 * then make the frames. */
#include "export/export.h"

#include "draw/framing.h"
#include "draw/overlay_solver.h"
#include "export/animation.h"
#include "export/moments.h"
#include "export/sheet.h"
#include "export/still.h"
#include "export/video.h"
#include "platform/browser.h"
#include "platform/clipboard.h"
#include "render/gif.h"
#include "scene/history.h"
#include "text/text.h"

#include <stdlib.h>
#include <string.h>

/* Seconds up to the present that an animation shows if it is given no start. */
static const double USUAL_DURATION = 4;

/* Frames. A product that should be a whole number may fall this far short of it. */
static const double ROUNDING = 1e-6;

/* Along a picture's side: its pixels over its density. Drawing takes time for each square point. */
static const double MOST_POINTS = 2 * PICTURE_MAX_PIXELS;

enum { FEWEST_SHEET_FRAMES = 8 }; /* in a cycle: the four key poses of each of two steps */

/* ---- Beginning ---- */

/* Standard output, a device or a pipe has no file extension, so it gets the default format. */
static bool is_stream(const char *path)
{
    return strcmp(path, "-") == 0 || strncmp(path, "/dev/", strlen("/dev/")) == 0;
}

static const exporter *choose_exporter(export_kind kind, const char *path, failure *why)
{
    if (!path)
        return kind == EXPORT_SHEET ? &SHEET_EXPORTER : &STILL_EXPORTER;
    bool png = text_ends(path, ".png");
    if (kind == EXPORT_PICTURE && (png || text_ends(path, ".svg") || is_stream(path)))
        return &STILL_EXPORTER;
    if (kind == EXPORT_ANIMATION && !IN_BROWSER && png)
        return &SEQUENCE_EXPORTER;
    if (kind == EXPORT_ANIMATION && (text_ends(path, ".gif") || is_stream(path)))
        return &GIF_EXPORTER;
    if (kind == EXPORT_ANIMATION && !IN_BROWSER && is_video_name(path))
        return &VIDEO_EXPORTER;
    if (kind == EXPORT_SHEET && png)
        return &SHEET_EXPORTER;
    static const char *const endings[] = {
        [EXPORT_PICTURE] = "a picture's name ends in .png or .svg",
        [EXPORT_ANIMATION] = ("an animation's name ends in .gif, .mp4, .webm or .webp, or is a "
                              "pattern such as f%03d.png"),
        [EXPORT_SHEET] = "a sprite sheet's name ends in .png"};
    failure_set(why, *path ? path : NULL, 0, "%s", endings[kind]);
    return NULL;
}

static bool size_fits(int pixels) { return pixels >= 1 && pixels <= PICTURE_MAX_PIXELS; }

static bool check_options(const scene *s, const export_options *o, failure *why)
{
    if (o->path && strlen(o->path) >= PATH_SIZE)
        return FAIL(why, NULL, 0, "the name of the file to save is too long");
    if (!size_fits(o->width) || !size_fits(o->height))
        return FAIL(why, o->path, 0, "a size of %dx%d cannot be made; each side is 1 to %d pixels",
                    o->width, o->height, PICTURE_MAX_PIXELS);
    double least_density = greater(o->width, o->height) / MOST_POINTS;
    if (o->density > 0 && o->density < least_density)
        return FAIL(why, o->path, 0,
                    "a density of %g is too fine to draw; at %dx%d pixels the least is %g",
                    o->density, o->width, o->height, least_density);
    if (o->strobe > EXPORT_MAX_STROBE)
        return FAIL(why, o->path, 0, "a strobe picture holds at most %d moments",
                    EXPORT_MAX_STROBE);
    if (!(o->fps > 0 && o->slow > 0))
        return FAIL(why, o->path, 0, "the frame rate and the slowing must be above 0");
    if (scene_focus(s) < 0 && (o->loop || o->kind == EXPORT_SHEET))
        return FAIL(why, o->path, 0, "the scene has no creature; add one");
    return true;
}

/* Compared lanes always show meters, whatever the overlays. */
static bool shows_history(const export_job *job)
{
    return job->options.kind != EXPORT_SHEET &&
           (job->options.draw.overlays != 0 || job->options.recorded_overlays ||
            scene_lane_count(job->scene) > 1);
}

/* Charts and trails show the last few seconds, so those must be steady too. */
static double earliest_loop(const export_job *job)
{
    double lead_in = shows_history(job) ? SETTLING_TIME + HISTORY_SECONDS : 0;
    return greater(job->options.from, last_command_time(job->scene) + lead_in);
}

static bool choose_times(export_job *job, failure *why)
{
    export_options *o = &job->options;
    if (o->to < 0)
        o->to = scene_time(job->scene);
    if (o->steps_fabrik) {
        o->loop = false;
        job->start = o->to;
        return true;
    }
    if (o->kind == EXPORT_PICTURE) {
        o->loop = false;
        job->start = o->to;
        if (o->strobe < 2 || o->from <= o->to)
            return true;
    } else if (o->loop) {
        job->start = lesser(o->from < 0 ? earliest_loop(job) : o->from, SCENE_MOST_SECONDS);
        return true;
    } else {
        job->start = o->from < 0 ? greater(0, o->to - USUAL_DURATION) : o->from;
        job->duration = o->to - job->start;
        if (!o->path)
            job->start = o->to;
        if (job->duration > 0)
            return true;
    }
    return FAIL(why, job->path, 0, "it would start at %g s and end at %g s; end it after it starts",
                greater(0, o->from), o->to);
}

static bool set_up(export_job *job, const scene *s, failure *why)
{
    job->state = calloc(1, job->exporter->state_size);
    job->scene = scene_copy(s);
    job->pose = gp_pose_create();
    job->renderer = renderer_create();
    if (!job->state || !job->scene || !job->pose || !job->renderer ||
        !scene_keep_history(job->scene, false))
        return job_out_of_memory(job, why);
    job_prepare_drawing(job);
    if (!choose_times(job, why))
        return false;
    char message[SCENE_MESSAGE_SIZE];
    double end = job->start + job->duration;
    if (end > scene_time(s) && !scene_can_reach(s, lesser(end, SCENE_MOST_SECONDS), message))
        return FAIL(why, job->path, 0, "%s", message);
    return !job->options.path || job->exporter->begin(job, why);
}

export_job *export_begin(const scene *s, const export_options *options, failure *why)
{
    if (!check_options(s, options, why))
        return NULL;
    const exporter *kind = choose_exporter(options->kind, options->path, why);
    if (!kind)
        return NULL;
    export_job *job = calloc(1, sizeof *job);
    if (!job) {
        failure_set(why, options->path, 0, "there is not enough memory to make it");
        return NULL;
    }
    job->exporter = kind;
    job->options = *options;
    if (options->path) {
        snprintf(job->path, sizeof job->path, "%s", options->path);
        job->options.path = job->path;
    }
    if (set_up(job, s, why))
        return job;
    export_end(job);
    return NULL;
}

/* ---- The stages ---- */

static double count_frames(const export_job *job)
{
    const export_options *o = &job->options;
    double played = job->duration * o->slow, count = greater(1, round(played * o->fps));
    if (job->exporter == &STILL_EXPORTER)
        return 1;
    if (o->frames > 0)
        count = o->frames;
    else if (o->kind == EXPORT_SHEET && o->loop)
        count = greater(count, FEWEST_SHEET_FRAMES);
    if (job->exporter == &GIF_EXPORTER)
        count = clamp(floor(played * GIF_MAX_FPS + ROUNDING), 1, count);
    return count;
}

static bool start_frames(export_job *job, failure *why)
{
    const export_options *o = &job->options;
    if (o->steps_fabrik) {
        job->fabrik_poses = fabrik_pose_count(job->scene, o->draw.one_leg, job->pose);
        job->duration = job->fabrik_poses * HALF_PASS_SECONDS;
        if (job->fabrik_poses == 0)
            return FAIL(why, job->path, 0,
                        "FABRIK solves only legs of three bones or more; try the spider");
    }
    double count = count_frames(job);
    int most = o->kind == EXPORT_SHEET ? EXPORT_MAX_SHEET_FRAMES : EXPORT_MAX_FRAMES;
    if (count > most)
        return FAIL(why, job->path, 0,
                    "it would have %.0f frames, and the most is %d; shorten it or lower the rate",
                    count, most);
    if (job->exporter == &GIF_EXPORTER && (o->frames ? count < o->frames : o->fps > GIF_MAX_FPS))
        failure_set(&job->warning, job->path, 0,
                    "viewers slow down a GIF of over %d frames a second, so it keeps to that rate",
                    GIF_MAX_FPS);
    job->frame_count = (int)count;
    /* The duration is made a whole number of frames, so that frame i is at exactly i / fps. */
    if (!o->loop && !o->frames && o->kind != EXPORT_PICTURE &&
        count == round(job->duration * o->slow * o->fps))
        job->duration = count / (o->slow * o->fps);
    job->stage = STAGE_FRAMES;
    return scene_keep_history(job->scene, shows_history(job)) || job_out_of_memory(job, why);
}

static bool start_search(export_job *job, failure *why)
{
    double seen_width = 0;
    if (job->options.kind != EXPORT_SHEET) {
        draw_options options = job_begin_picture(job);
        view seen = draw_lane_view(&job->picture, job->scene, &options, 0);
        seen_width = view_width(&seen);
    }
    job->search = loop_search_begin(job->scene, seen_width);
    job->stage = STAGE_SEARCHING;
    return job->search || job_out_of_memory(job, why);
}

static bool seek_start(export_job *job, failure *why)
{
    double next = scene_next_stop(job->scene, job->start);
    if (!scene_seek(job->scene, next))
        return job_out_of_memory(job, why);
    if (next < job->start)
        return true;
    return job->options.loop ? start_search(job, why) : start_frames(job, why);
}

static bool search_for_loop(export_job *job, failure *why)
{
    if (loop_search_step(job->search))
        return true;
    const char *problem = loop_search_result(job->search, &job->loop);
    if (problem)
        return FAIL(why, job->path, 0, "there is no seamless loop: %s", problem);
    job->start = job->loop.start;
    job->duration = job->loop.period;
    job->options.draw.stride = fabs(job->loop.travel.x);
    return start_frames(job, why);
}

static bool finish(export_job *job, failure *why)
{
    const export_options *o = &job->options;
    if (!o->path) {
        job->stage = STAGE_DONE;
        return true;
    }
    if (job->exporter->is_ready && !job->exporter->is_ready(job))
        return true;
    job->stage = STAGE_DONE;
    if (!job->exporter->finish(job, why))
        return false;
    int width = job->picture.pixel_width, height = job->picture.pixel_height;
    if (o->kind == EXPORT_PICTURE)
        failure_set(&job->summary, job->path, 0, "%dx%d, at %.3f s", width, height, job->start);
    else
        failure_set(&job->summary, job->path, 0, "%dx%d, %d frame%s, %.2f s%s", width, height,
                    job->frame_count, job->frame_count == 1 ? "" : "s", job->duration * o->slow,
                    o->loop ? ", one cycle" : "");
    return true;
}

static bool make_frame(export_job *job, failure *why)
{
    if (job->pass == job->exporter->passes)
        return finish(job, why);
    double time = job_frame_time(job, job->frame), next = scene_next_stop(job->scene, time);
    if (!scene_seek(job->scene, next))
        return job_out_of_memory(job, why);
    if (next < time)
        return true;
    if (!job->exporter->frame(job, why))
        return false;
    if (++job->frame == job->frame_count) {
        job->frame = 0;
        job->pass++;
    }
    return true;
}

export_status export_step(export_job *job, failure *why)
{
    static bool (*const STEPS[])(export_job *, failure *) = {seek_start, search_for_loop,
                                                             make_frame};
    if (job->stage < STAGE_DONE && !STEPS[job->stage](job, why))
        job->stage = STAGE_FAILED;
    if (job->stage < STAGE_DONE)
        return EXPORT_WORKING;
    return job->stage == STAGE_DONE ? EXPORT_DONE : EXPORT_FAILED;
}

/* ---- Progress and ending ---- */

double export_progress(const export_job *job)
{
    if (job->stage == STAGE_SEEKING) /* the way to the start has a run of the bar to itself */
        return job->start > 0 ? lesser(scene_time(job->scene) / job->start, 1) : 0;
    if (job->stage != STAGE_FRAMES)
        return job->stage > STAGE_FRAMES;
    /* Finishing the file counts as one more frame. */
    double done = job->pass * job->frame_count + job->frame;
    return done / (job->exporter->passes * job->frame_count + 1);
}

const picture *export_preview(const export_job *job) { return &job->picture; }

view export_preview_view(const export_job *job) { return job->seen; }

const char *export_unfinished_file(const export_job *job) { return job->file.temporary; }

const char *export_summary(const export_job *job) { return job->summary.text; }

const char *export_warning(const export_job *job)
{
    return job->warning.text[0] ? job->warning.text : renderer_warning(job->renderer);
}

void export_end(export_job *job)
{
    if (!job)
        return;
    if (job->state)
        job->exporter->end(job);
    free(job->state);
    file_save_cancel(&job->file);
    loop_search_end(job->search);
    scene_destroy(job->scene);
    gp_pose_destroy(job->pose);
    renderer_destroy(job->renderer);
    picture_free(&job->picture);
    image_destroy(&job->image);
    free(job);
}

bool export_run(const scene *s, const export_options *options, failure *why)
{
    export_job *job = export_begin(s, options, why);
    export_status status = job ? EXPORT_WORKING : EXPORT_FAILED;
    while (status == EXPORT_WORKING)
        status = export_step(job, why);
    export_end(job);
    return status == EXPORT_DONE;
}

typedef struct picture_request {
    const scene *scene;
    const export_options *options;
} picture_request;

static bool save_png(const char *path, const void *context, failure *why)
{
    const picture_request *request = context;
    export_options png = *request->options;
    png.kind = EXPORT_PICTURE;
    png.path = path;
    return export_run(request->scene, &png, why);
}

bool export_to_clipboard(const scene *s, const export_options *options, failure *why)
{
    return clipboard_set_picture(save_png, &(picture_request){s, options}, why);
}
