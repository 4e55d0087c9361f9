#include "cli/run_export.h"

#include "cli/figure_options.h"
#include "cli/progress.h"
#include "cli/timing.h"
#include "export/export.h"
#include "export/moments.h"
#include "platform/console.h"
#include "platform/file.h"

/* ---- From the request to the export's options ---- */

/* A script that only sets a speed at the start is baked as one cycle; any other, as it plays. */
static bool script_is_steady(const scene *s)
{
    const command_list *log = scene_log(s);
    for (const command *c = log->items; c < log->items + log->count; c++)
        if (command_is_cue(c) &&
            (c->tick > 0 || c->kind == COMMAND_JUMP || c->kind == COMMAND_PUSH))
            return false;
    return true;
}

static double default_end(const setup *given, const export_options *o)
{
    const scene *s = given->scene;
    if (o->kind == EXPORT_PICTURE || o->steps_fabrik)
        return scene_time(s);
    if (o->kind == EXPORT_SHEET && !script_is_steady(s))
        return greater(o->from, last_command_time(s)) + SETTLING_TIME;
    return timing_default_end(s, o->from);
}

static bool choose_times(const request *r, const setup *given, export_options *o, failure *why)
{
    bool timed = request_has(r, OPTION_TIME);
    o->loop = request_has(r, OPTION_LOOP) ||
              (o->kind == EXPORT_SHEET && !timed && script_is_steady(given->scene));
    /* A strobe picture stores its start, which is wrong for another end or for an animation. */
    if (o->strobe > 1 && (timed || (given->is_figure && o->kind != EXPORT_PICTURE)))
        o->from = EXPORT_AUTO;
    if (!timing_read(r, OPTION_FROM, given, &o->from, why) ||
        !timing_read(r, OPTION_TIME, given, &o->to, why))
        return false;
    if (o->kind != EXPORT_PICTURE && !o->loop)
        o->from = greater(o->from, 0);
    bool one_moment = o->kind == EXPORT_PICTURE || o->steps_fabrik;
    if (!timed && one_moment && !given->is_figure && scene_time(given->scene) == 0)
        return timing_default_moment(given, o->strobe, o->from, &o->to, why);
    if (!timed)
        o->to = default_end(given, o);
    return true;
}

static bool choose_options(const request *r, const setup *given, export_options *o, failure *why)
{
    *o = export_default_options(r->verb == VERB_SHOT     ? EXPORT_PICTURE
                                : r->verb == VERB_RECORD ? EXPORT_ANIMATION
                                                         : EXPORT_SHEET);
    o->path = request_text(r, OPTION_OUTPUT);
    o->fps = request_number(r, OPTION_FPS, o->fps);
    o->slow = request_number(r, OPTION_SLOW, o->slow);
    o->frames = (int)request_number(r, OPTION_FRAMES, 0);
    o->pixels_per_metre = request_number(r, OPTION_PPM, 0);
    o->clips = request_text(r, OPTION_CLIPS);
    o->pixel_art = request_has(r, OPTION_PIXEL_ART);
    if (!export_apply_presentation(o, &given->def.shown, why))
        return FAIL(why, setup_file(given), 0, "%s", why->text);
    /* A following camera starts from the stored centre only in a reopened PNG, since only there was
     * the centre stored at the moment at which the scene opens. */
    if (o->draw.lanes_follow && (!given->is_figure || request_has(r, OPTION_VIEW)))
        o->draw.centre.x = NAN;
    o->steps_fabrik = figure_options_step_fabrik(r);
    /* At the moment that a take was saved, its own keys say how it was shown. */
    bool replayed = o->kind == EXPORT_ANIMATION || request_has(r, OPTION_TIME);
    const screencast *recorded = scene_screencast(given->scene);
    replayed &= !request_has(r, OPTION_LOOP) && o->kind != EXPORT_SHEET && o->strobe < 2;
    o->recorded_camera = replayed;
    o->recorded_overlays = replayed && recorded->tracks[TRACK_OVERLAYS].count > 0;
    return choose_times(r, given, o, why);
}

/* ---- Running it ---- */

static bool save(const scene *s, const export_options *options, failure *why)
{
    console_defer_interrupts();
    export_job *job = export_begin(s, options, why);
    export_status status = job ? EXPORT_WORKING : EXPORT_FAILED;
    progress bar = {0};
    if (job && options->kind == EXPORT_PICTURE) /* it is made in one step, however long */
        console_stop_at_once(export_unfinished_file(job));
    while (status == EXPORT_WORKING && !console_interrupted()) {
        progress_show(&bar, export_progress(job));
        status = export_step(job, why);
    }
    console_stop_at_once(NULL);
    progress_end(&bar);
    if (status == EXPORT_DONE) {
        console_say(export_warning(job));
        if (file_is_terminal(stdout))
            puts(export_summary(job));
    }
    export_end(job);
    console_allow_interrupts();
    return status == EXPORT_DONE;
}

bool run_export(const request *r, setup *given, failure *why)
{
    export_options options;
    return choose_options(r, given, &options, why) &&
           (!options.path || save(given->scene, &options, why)) &&
           (!request_has(r, OPTION_COPY) || export_to_clipboard(given->scene, &options, why));
}
