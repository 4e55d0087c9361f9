/* The main loop. In each frame input.c turns events into actions, model/ moves time on, and panels/
 * draws the scene and the controls, with the help of widgets/. */
#include "app/app.h"

#include "app/model/files.h"
#include "app/panels/scene_view.h"
#include "platform/clock.h"
#include "platform/console.h"

/* Seconds. After a stall, or with too many creatures to step, time slows instead of leaping. */
static const double LONGEST_FRAME = 0.1;
static const double FILE_CHECK_INTERVAL = 0.25; /* seconds between reloads and backups */
static const double TIMING_SMOOTHING = 0.05;    /* one frame's weight in the timings shown */

bool app_start(app *a, scene *s, const app_options *options, failure *why)
{
    workspace *w = &a->workspace;
    if (!window_open(options->width, options->height, why)) {
        scene_destroy(s);
        return false;
    }
    a->renderer = renderer_create();
    a->input = (input){.workspace = w, .face = &a->face};
    w->viewport = (viewport){.picture = &a->picture, .theme = theme_at(0)};
    document *d = document_create(s, options->save_path, options->source_path, NULL, NULL);
    if (!workspace_show(w, d, NULL) || !a->renderer)
        return FAIL(why, NULL, 0, NO_MEMORY " to open the window");

    presets_list(&w->presets);
    catalog_list(CATALOG_LESSONS, &w->lessons);
    w->exporter = EXPORTER_DEFAULTS;
    w->play.paused = options->paused;
    d->save_stamp = options->save_stamp;
    w->offer_shown = true;
    workspace_list_kept(w);
    w->timings.shown = scene_present_count(s) >= MIN_CROWD;
    if (options->lesson_number > 0)
        lesson_begin(w, options->lesson_number - 1);
    play_open_at(&w->play, d, options->time,
                 !options->lesson_number && !options->steered && !options->paused);
    if (options->creature_path[0])
        presets_watch(&w->presets, options->creature_path);
    w->doc->import = options->import;
    if (options->notes[0])
        toast(TOAST_INFO, "%s", options->notes);
    return true;
}

/* ---- One frame ---- */

static void smooth(double *mean, double seconds)
{
    *mean = mix(*mean, seconds, *mean > 0 ? TIMING_SMOOTHING : 1);
}

/* Adds the time since `*since` to a running mean, and starts the next lap. */
static void lap(double *mean, double *since)
{
    double now = clock_seconds();
    smooth(mean, now - *since);
    *since = now;
}

/* Fills the picture. True while the camera or a tooltip needs another frame. */
static bool draw(app *a, double seconds, double now)
{
    workspace *w = &a->workspace;
    ui *u = &a->face.ui;
    ui_begin(u, &a->picture, w->viewport.theme, now);
    w->viewport.covered = interface_margins(&a->face, w);
    bool steering = input_held(&a->input, ACTION_LEFT) || input_held(&a->input, ACTION_RIGHT);
    bool moving = viewport_follow(&w->viewport, w->doc, steering, seconds);
    if (!w->play.catching_up)
        viewport_record(&w->viewport, w->doc, seconds);

    input_repeat_pointer(&a->input);
    const char *notice = editor_take_notice(w->doc->editor);
    if (notice)
        toast(TOAST_STATUS, "%s", notice);

    const char *hint = scene_view_draw(u, &w->viewport, viewport_options(&w->viewport, w->doc),
                                       w->doc, a->input.lane, a->face.hidden);
    input_act(&a->input, interface_show(&a->face, w, hint));
    window_set_cursor(input_cursor(&a->input));
    w->thumbnail.fresh &= w->play.paused && !moving && !a->changed;
    a->changed = false;
    return ui_end(u) || moving;
}

static bool show_frame(app *a, double seconds, failure *why)
{
    workspace *w = &a->workspace;
    window_frame frame;
    if (!window_begin_frame(PICTURE_MAX_PIXELS, &frame, why))
        return false;
    a->input.points_per_mouse_unit = frame.points_per_mouse_unit;

    double clock = clock_seconds();
    play_advance(&w->play, w->doc, seconds);
    lap(&w->timings.stepping, &clock);

    picture_begin(&a->picture, frame.width, frame.height, frame.density,
                  renderer_ruler(a->renderer));
    a->frames_owed = draw(a, seconds, clock) ? 1 : (int)greater(a->frames_owed - 1, 0);
    if (!render_frame(a->renderer, &a->picture, &frame))
        return FAIL(why, NULL, 0, "there is not enough memory to draw the window");
    lap(&w->timings.drawing, &clock);

    window_present();
    lap(&w->timings.presenting, &clock);
    char title[PATH_SIZE + 32];
    snprintf(title, sizeof title, "%s%s%s - gaitpad", document_unsaved(w->doc) ? "*" : "",
             document_name(w->doc),
             files_are_opening(w) ? " (opening)"
             : w->play.paused     ? " (paused)"
                                  : "");
    window_set_title(title);
    return true;
}

/* ---- The loop ---- */

static void take_events(app *a)
{
    for (event e; events_poll(&e);) {
        /* A control acts as it is drawn, so it takes a second frame to show what it did. */
        a->frames_owed = 2;
        bool hovering = e.kind == EVENT_MOUSE_MOVE && !a->face.ui.held && !a->input.panning;
        a->changed |= !hovering && e.kind != EVENT_OTHER;
        if (input_handle(&a->input, &e))
            return;
    }
    const ui *u = &a->face.ui;
    window_set_typing(field_active(&u->field),
                      vec_scale(u->caret, 1 / a->input.points_per_mouse_unit));
}

/* What goes on whether or not a frame is drawn. */
static void keep_up(app *a, double now)
{
    workspace *w = &a->workspace;
    if (now >= a->next_file_check) {
        presets_reload(&w->presets, w->doc);
        workspace_back_up(w, now);
        a->next_file_check = now + FILE_CHECK_INTERVAL;
    }
    failure unopened;
    if (files_are_opening(w))
        a->frames_owed = 2;
    bool engaged = a->face.dialogs.open || editor_busy(w->doc->editor);
    if (!engaged && !files_finish_opening(w, &unopened))
        toast_failure(&unopened);
    if (toasts_update(now) && a->frames_owed == 0)
        a->frames_owed = 1;
}

/* Events are read by the layout of the frame before, so the first frame takes none. */
static bool show_first_frame(app *a, failure *why)
{
    bool shown = show_frame(a, 0, why);
    if (renderer_warning(a->renderer))
        toast(TOAST_FAILURE, "%s", renderer_warning(a->renderer));
    a->last_frame = a->frame_due = clock_seconds();
    return shown;
}

bool app_turn(app *a, failure *why)
{
    workspace *w = &a->workspace;
    if (a->picture.item_count == 0)
        return show_first_frame(a, why);
    take_events(a);
    if (a->input.quitting)
        return true;
    double now = clock_seconds(), period = window_frame_period();
    keep_up(a, now);
    bool changing = !w->play.paused || a->frames_owed > 0;
    if (!w->exporter.job && (!changing || window_hidden())) {
        events_wait(FILE_CHECK_INTERVAL);
        a->last_frame = clock_seconds() - period;
        return true;
    }
    if (!show_frame(a, lesser(now - a->last_frame, LONGEST_FRAME), why))
        return false;
    smooth(&w->timings.frame, now - a->last_frame);
    a->last_frame = now;

    /* Where presenting has waited for the screen, the next frame is already due. */
    a->frame_due = greater(a->frame_due + period, now);
    exporter_work(&w->exporter, lesser(a->frame_due, now + period));
    clock_sleep(a->frame_due - clock_seconds());
    return true;
}

bool app_run(scene *start_scene, const app_options *options, failure *why)
{
    app a = {0};
    console_defer_interrupts(); /* so that a signal ends the loop, and the work is kept */
    bool fine = app_start(&a, start_scene, options, why);
    while (fine && !a.input.quitting && !console_interrupted())
        fine = app_turn(&a, why);
    fine = workspace_close(&a.workspace, why) && fine;
    chooser_close(&a.face.dialogs.chooser);
    picture_free(&a.picture);
    renderer_destroy(a.renderer);
    window_close();
    return fine;
}
