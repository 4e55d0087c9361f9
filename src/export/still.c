#include "export/still.h"

#include "draw/draw.h"
#include "draw/framing.h"
#include "export/strobe.h"
#include "render/svg.h"
#include "scene/history.h"
#include "text/text.h"

static bool add_strobe(export_job *job, strobe *moments, draw_options *options)
{
    /* In a scene file a start of 0 means none, so such a strobe starts a microsecond later. */
    const double earliest_start = 1e-6;
    export_options *o = &job->options;
    *moments = (strobe){.past = scene_copy(job->scene),
                        .pose = job->pose,
                        .to = o->to,
                        .count = o->strobe,
                        .style = {.theme = options->theme,
                                  .one_leg = options->one_leg,
                                  .diagram = options->diagram}};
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

static bool still_frame(export_job *job, failure *why)
{
    strobe *moments = job->state;
    draw_options asked = job_begin_picture(job);
    bool strobed = job->options.strobe > 1 && job->options.kind == EXPORT_PICTURE;
    if (strobed && !add_strobe(job, moments, &asked))
        return job_out_of_memory(job, why);
    /* The PNG's scene keeps the view that was asked for, so that at another size it is framed anew.
     */
    draw_options framed = asked;
    if (strobed && asked.width <= 0)
        frame_strobe(job, moments, &framed);
    draw_scene(&job->picture, job->scene, &framed);
    job->seen = draw_lane_view(&job->picture, job->scene, &framed, 0);
    if (!job->options.path)
        return true;
    if (text_ends(job->path, ".svg"))
        return encode_svg(job->file.stream, &job->picture) || job_cannot_write(job, why);
    return job_render(job, why) && job_write_png(job, job->file.stream, &asked, why);
}

static bool still_finish(export_job *job, failure *why)
{
    return file_save_finish(&job->file, why);
}

static void still_end(export_job *job) { scene_destroy(((strobe *)job->state)->past); }

const exporter STILL_EXPORTER = {sizeof(strobe), 1,         job_open_file, still_frame,
                                 still_finish,   still_end, NULL};
