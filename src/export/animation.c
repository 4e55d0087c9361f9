#include "export/animation.h"

#include "render/gif.h"

/* The job's state is the encoder, or NULL once that has ended. */
static gif **encoder_of(export_job *job) { return job->state; }

static bool animation_begin(export_job *job, failure *why)
{
    const export_options *o = &job->options;
    if (!job_open_file(job, why))
        return false;
    *encoder_of(job) = gif_begin(job->file.stream, o->width, o->height, o->draw.transparent);
    return *encoder_of(job) || job_cannot_write(job, why);
}

static bool animation_frame(export_job *job, failure *why)
{
    draw_options used;
    if (!job_render_scene(job, &used, why))
        return false;
    return gif_add_frame(*encoder_of(job), &job->image, job_frame_seconds(job)) ||
           job_cannot_write(job, why);
}

static bool animation_finish(export_job *job, failure *why)
{
    gif *encoder = *encoder_of(job);
    *encoder_of(job) = NULL;
    return gif_end(encoder) ? file_save_finish(&job->file, why) : job_cannot_write(job, why);
}

static void animation_end(export_job *job) { gif_end(*encoder_of(job)); }

const exporter GIF_EXPORTER = {sizeof(gif *), 1, animation_begin, animation_frame, animation_finish,
                               animation_end};
