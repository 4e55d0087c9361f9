/* A figure is its own source: everything that decides its pixels goes into the scene that its PNG
 * carries (figure_source), and comes out again when that scene is opened (export_adopt). */
#include "export/job.h"

#include "draw/draw.h"
#include "draw/framing.h"
#include "formats/scene_file.h"

static bool adopt_theme(export_options *options, const char *name, failure *why)
{
    options->draw.theme = theme_find(name);
    if (options->draw.theme)
        return true;
    buffer known = {0};
    for (int i = 0; i < theme_count(); i++)
        buffer_printf(&known, "%s%s", i ? ", " : "", theme_at(i)->name);
    failure_set(why, NULL, 0, "there is no theme \"%s\"; the themes are %s", name,
                buffer_text(&known));
    buffer_free(&known);
    return false;
}

bool export_apply_presentation(export_options *options, const presentation *shown, failure *why)
{
    draw_options *draw = &options->draw;
    char message[OVERLAY_TEXT_SIZE];
    if (shown->theme[0] && !adopt_theme(options, shown->theme, why))
        return false;
    if (shown->overlays[0] && !overlays_read(shown->overlays, &draw->overlays, message))
        return FAIL(why, NULL, 0, "%s", message);
    draw->transparent = shown->transparent;
    draw->caption = shown->caption;
    draw->centre = shown->view_centre;
    draw->width = shown->view_width;
    draw->lanes_follow = shown->view_follows;
    draw->stride = shown->stride;
    draw->one_leg = shown->one_leg;
    draw->no_legend = shown->no_legend;
    if (shown->width > 0 && shown->height > 0) {
        options->width = shown->width;
        options->height = shown->height;
    }
    options->density = shown->density;
    options->strobe = shown->strobe;
    if (shown->from > 0)
        options->from = shown->from;
    return true;
}

void figure_source(export_job *job, const draw_options *used, buffer *text)
{
    const export_options *o = &job->options;
    presentation *shown = &job->shown;
    snprintf(shown->theme, sizeof shown->theme, "%s", used->theme->name);
    overlays_write(used->overlays, shown->overlays);
    shown->transparent = used->transparent;
    shown->view_centre = used->width > 0 ? used->centre : vec(0, 0);
    shown->view_width = used->width;
    shown->view_follows = used->lanes_follow;
    shown->stride = used->stride;
    shown->one_leg = used->one_leg;
    shown->no_legend = used->no_legend;
    shown->width = o->width;
    shown->height = o->height;
    shown->density = o->density;
    shown->strobe = o->kind == EXPORT_PICTURE ? o->strobe : 0;
    shown->from = shown->strobe > 1 ? o->from : 0;
    scene_show(job->scene, shown);
    scene_write(text, job->scene, SCENE_TAKE);
}

static void begin_picture(export_job *job)
{
    const export_options *o = &job->options;
    double density = o->density > 0 ? o->density : picture_density_for(o->width, o->height);
    picture_begin(&job->picture, o->width, o->height, density, renderer_ruler(job->renderer));
}

static gp_vec2 framing_centre(const export_job *job)
{
    return draw_framing(&job->picture, job->scene, &job->options.draw, 0).centre;
}

void figure_prepare(export_job *job)
{
    draw_options *draw = &job->options.draw;
    job->shown = *scene_shown(job->scene);
    snprintf(job->shown.caption, sizeof job->shown.caption, "%s",
             draw->caption ? draw->caption : "");
    draw->caption = job->shown.caption;
    draw->theme = draw->theme ? draw->theme : theme_at(0);
    draw->covered = (margins){0};
    draw->paint_behind = NULL;

    job->camera_time = NAN;
    if (draw->width > 0 && draw->lanes_follow && !isnan(draw->centre.x)) {
        begin_picture(job);
        job->camera_time = scene_time(job->scene);
        job->camera_offset = vec_sub(draw->centre, framing_centre(job));
    }
    draw->lanes_follow |= draw->width > 0 && job->options.loop;
}

draw_options figure_begin(export_job *job)
{
    begin_picture(job);
    draw_options options = job->options.draw;
    /* At the moment that it was given for, the centre is used as it is, free of rounding. */
    if (options.width > 0 && options.lanes_follow && scene_time(job->scene) != job->camera_time)
        options.centre = vec_add(framing_centre(job), job->camera_offset);
    return options;
}

bool figure_render(export_job *job, failure *why)
{
    if (!job->image.pixels)
        job->image = image_create(job->picture.pixel_width, job->picture.pixel_height);
    return (job->image.pixels && render_picture(job->renderer, &job->picture, &job->image)) ||
           job_out_of_memory(job, why);
}

bool figure_render_scene(export_job *job, draw_options *used, failure *why)
{
    *used = figure_begin(job);
    draw_scene(&job->picture, job->scene, used);
    return figure_render(job, why);
}
