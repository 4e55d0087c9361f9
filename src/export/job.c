#include "export/job.h"

#include "draw/draw.h"
#include "draw/framing.h"
#include "formats/scene_file.h"
#include "render/png.h"
#include "scene/describe.h"

#include <errno.h>
#include <string.h>

double job_frame_time(const export_job *job, int frame)
{
    return job->start + (job->options.steps_fabrik ? 0 : job->duration * frame / job->frame_count);
}

double job_frame_seconds(const export_job *job)
{
    return job->duration * job->options.slow / job->frame_count;
}

bool job_out_of_memory(const export_job *job, failure *why)
{
    return FAIL(why, job->path, 0, "there is not enough memory to make it; try a smaller size");
}

bool job_cannot_write(const export_job *job, failure *why)
{
    return file_cannot_save(job->path, errno ? errno : EIO, why);
}

static void clear_picture(export_job *job)
{
    const export_options *o = &job->options;
    double density = o->density > 0 ? o->density : picture_density_for(o->width, o->height);
    picture_begin(&job->picture, o->width, o->height, density, renderer_ruler(job->renderer));
}

static gp_vec2 framing_centre(const export_job *job)
{
    return draw_framing(&job->picture, job->scene, &job->options.draw, 0).centre;
}

void job_prepare_drawing(export_job *job)
{
    draw_options *draw = &job->options.draw;
    job->shown = *scene_shown(job->scene);
    snprintf(job->shown.caption, sizeof job->shown.caption, "%s",
             draw->caption ? draw->caption : "");
    draw->caption = job->shown.caption;
    job->shown.annotations = draw->annotations ? *draw->annotations : (annotations){0};
    draw->annotations = &job->shown.annotations;
    draw->placed = NULL;
    draw->shows_stroke = true;
    draw->focus_only |= draw->width > 0; /* a camera of a set width follows one creature */
    if (job->options.steps_fabrik)
        draw->overlays |= OVERLAY_BIT(OVERLAY_FABRIK);
    draw->theme = draw->theme ? draw->theme : theme_at(0);
    draw->covered = (margins){0};
    draw->paint_behind = NULL;

    job->camera_time = NAN;
    if (draw->width > 0 && draw->lanes_follow && !isnan(draw->centre.x)) {
        clear_picture(job);
        job->camera_time = scene_time(job->scene);
        job->camera_offset = vec_sub(draw->centre, framing_centre(job));
    }
    draw->lanes_follow |= draw->width > 0 && job->options.loop;
}

static void follow_screencast(const export_job *job, draw_options *options)
{
    const screencast *recorded = scene_screencast(job->scene);
    double now = scene_time(job->scene);
    char unknown[OVERLAY_TEXT_SIZE];
    screen_state then;
    if (job->options.recorded_camera && screencast_camera(recorded, now, &then)) {
        options->centre = then.centre;
        options->width = then.width;
        options->lanes_follow = options->lanes_scale = scene_lane_count(job->scene) > 1;
    }
    if (job->options.recorded_overlays && screencast_overlays(recorded, now, &then) &&
        overlays_read(then.overlays, &options->overlays, unknown))
        options->fabrik_pass = then.fabrik_pass;
}

/* The joints move for the first part of each half-pass, and then hold still to be looked at. */
static double half_pass_shown(const export_job *job)
{
    const double MOVING_SHARE = 0.6;
    double passes = (double)job->frame * job->fabrik_poses / job->frame_count;
    return greater(1, floor(passes) + ramp(passes - floor(passes), 0, MOVING_SHARE));
}

draw_options job_begin_picture(export_job *job)
{
    clear_picture(job);
    draw_options options = job->options.draw;
    /* At camera_time the centre is used as given, since adding the offset back would round it. */
    if (options.width > 0 && options.lanes_follow && scene_time(job->scene) != job->camera_time)
        options.centre = vec_add(framing_centre(job), job->camera_offset);
    follow_screencast(job, &options);
    if (job->options.steps_fabrik)
        options.fabrik_pass = half_pass_shown(job);
    return options;
}

bool job_render(export_job *job, failure *why)
{
    if (!job->image.pixels)
        job->image = image_create(job->picture.pixel_width, job->picture.pixel_height);
    return (job->image.pixels && render_picture(job->renderer, &job->picture, &job->image)) ||
           job_out_of_memory(job, why);
}

bool job_render_scene(export_job *job, draw_options *used, failure *why)
{
    *used = job_begin_picture(job);
    draw_scene(&job->picture, job->scene, used);
    return job_render(job, why);
}

bool job_write_png(export_job *job, FILE *file, const draw_options *used, failure *why)
{
    buffer text = {0};
    if (used) {
        export_fill_presentation(&job->options, used, &job->shown);
        scene_show(job->scene, &job->shown);
        scene_write(&text, job->scene, SCENE_FIGURE);
        job->scene_text_length = text.length;
    }
    errno = text.failed ? ENOMEM : 0;
    bool written =
        (!text.failed && encode_png(file, &job->image, text.data)) || job_cannot_write(job, why);
    buffer_free(&text);
    return written;
}

bool job_open_file(export_job *job, failure *why)
{
    return file_save_begin(&job->file, job->path, why);
}
