/* One picture, as PNG or SVG. */
#include "export/job.h"

#include "draw/draw.h"
#include "draw/framing.h"
#include "export/strobe.h"
#include "render/png.h"
#include "render/svg.h"
#include "scene/history.h"
#include "text/text.h"

#include <errno.h>

typedef struct still {
    saving file;
    strobe moments;
} still;

static bool still_begin(export_job *job, failure *why)
{
    still *state = job->state;
    return file_save_begin(&state->file, job->path, why);
}

static bool add_strobe(export_job *job, strobe *moments, draw_options *options)
{
    /* A scene file cannot tell a start of 0 from none, so such a strobe starts a shade later. */
    const double earliest_start = 1e-6;
    export_options *o = &job->options;
    *moments = (strobe){.past = scene_copy(job->scene),
                        .pose = job->pose,
                        .to = o->to,
                        .count = o->strobe,
                        .style = {.theme = options->theme, .one_leg = options->one_leg}};
    if (!moments->past || !scene_keep_history(moments->past, false))
        return false;
    o->from = o->from < 0 ? strobe_choose_start(moments) : o->from;
    o->from = lesser(greater(o->from, earliest_start), o->to);
    moments->from = o->from;
    options->paint_behind = strobe_paint;
    options->paint_context = moments;
    return true;
}

static void frame_strobe(export_job *job, const strobe *moments, draw_options *options)
{
    gp_box bounds = strobe_bounds(moments);
    if (box_is_empty(bounds))
        return;
    view framed = draw_framing_box(&job->picture, job->scene, options, bounds);
    options->centre = framed.centre;
    options->width = view_width(&framed);
    options->lanes_follow = false;
}

static bool write_png(export_job *job, FILE *file, const draw_options *used, failure *why)
{
    if (!figure_render(job, why))
        return false;
    buffer text = {0};
    figure_source(job, used, &text);
    errno = text.failed ? ENOMEM : 0;
    bool written = (!text.failed && encode_png(file, &job->image, buffer_text(&text))) ||
                   job_cannot_write(job, why);
    buffer_free(&text);
    return written;
}

static bool still_frame(export_job *job, failure *why)
{
    still *state = job->state;
    draw_options asked = figure_begin(job);
    bool strobed = job->options.strobe > 1;
    if (strobed && !add_strobe(job, &state->moments, &asked))
        return job_out_of_memory(job, why);
    /* The source keeps the view that was asked for, so that at another size it is framed anew. */
    draw_options framed = asked;
    if (strobed && asked.width <= 0)
        frame_strobe(job, &state->moments, &framed);
    draw_scene(&job->picture, job->scene, &framed);
    if (text_ends(job->path, ".svg"))
        return encode_svg(state->file.stream, &job->picture) || job_cannot_write(job, why);
    return write_png(job, state->file.stream, &asked, why);
}

static bool still_finish(export_job *job, failure *why)
{
    still *state = job->state;
    job_summarise(job, job->options.width, job->options.height);
    return file_save_finish(&state->file, why);
}

static void still_end(export_job *job)
{
    still *state = job->state;
    file_save_cancel(&state->file);
    scene_destroy(state->moments.past);
}

const exporter STILL_EXPORTER = {sizeof(still), 1,        still_begin, still_frame,
                                 still_finish,  still_end};
