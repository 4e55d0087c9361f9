#include "export/animation.h"

#include "render/gif.h"

typedef struct animation {
    gif *encoder;
} animation;

static bool animation_begin(export_job *job, failure *why)
{
    animation *state = job->state;
    const export_options *o = &job->options;
    if (!job_open_file(job, why))
        return false;
    state->encoder = gif_begin(job->file.stream, o->width, o->height, o->draw.transparent);
    return state->encoder || job_cannot_write(job, why);
}

static bool animation_frame(export_job *job, failure *why)
{
    animation *state = job->state;
    draw_options used;
    if (!job_render_scene(job, &used, why))
        return false;
    return gif_add_frame(state->encoder, &job->image, job_frame_seconds(job)) ||
           job_cannot_write(job, why);
}

static bool animation_finish(export_job *job, failure *why)
{
    animation *state = job->state;
    gif *encoder = state->encoder;
    state->encoder = NULL;
    return gif_end(encoder) ? file_save_finish(&job->file, why) : job_cannot_write(job, why);
}

static void animation_end(export_job *job)
{
    animation *state = job->state;
    gif_end(state->encoder);
}

const exporter GIF_EXPORTER = {
    sizeof(animation), 1, animation_begin, animation_frame, animation_finish, animation_end};
