/* The main loop. In each frame input.c turns events into actions, model/ moves time on, and panels/
 * draws the scene and the controls, with the help of widgets/. */
#include "app/app.h"

#include "app/input.h"
#include "app/panels/scene_view.h"
#include "platform/clock.h"
#include "platform/console.h"
#include "render/renderer.h"
#include "scene/history.h"

#include <stdlib.h>

/* Seconds. After a stall, or with more creatures than it can step, time slows instead of leaping.
 */
static const double LONGEST_FRAME = 0.1;
static const double FILE_CHECK_INTERVAL = 0.25; /* seconds between reloads and backups */
static const double TIMING_SMOOTHING = 0.05;    /* one frame's weight in the timings shown */

static const char NO_MEMORY[] = "there is not enough memory to open the window";

typedef struct app {
    window *window;
    renderer *renderer;
    picture picture;
    model model;
    interface face;
    input input;
    int frames_owed; /* while paused, it draws only when this is above 0 */
} app;

static bool start(app *a, scene *s, const app_options *options, failure *why)
{
    model *m = &a->model;
    workspace *w = &m->workspace;
    a->window = window_open(options->width, options->height, why);
    if (!a->window) {
        scene_destroy(s);
        return false;
    }
    a->renderer = renderer_create();
    a->input = (input){.window = a->window, .model = m, .face = &a->face};
    w->viewport = (viewport){.picture = &a->picture, .theme = theme_at(0)};
    document *d = document_create(s, options->save_path, options->source_path, NULL);
    if (d)
        workspace_show(w, d);
    if (!d || !a->renderer)
        return FAIL(why, NULL, 0, NO_MEMORY);

    catalog_list(CATALOG_CREATURES, &m->presets.list);
    catalog_list(CATALOG_LESSONS, &m->lessons.list);
    m->exporter = exporter_defaults();
    w->play.paused = options->paused;
    w->offer_shown = w->has_offer;
    a->face.timings.shown = scene_present_count(s) >= MIN_CROWD;
    bool is_lesson = options->lesson && lessons_adopt(&m->lessons, w, options->lesson);
    if (!is_lesson && !options->steered && !options->paused)
        play_wander_by_default(s);
    if (options->creature_path)
        presets_watch(&m->presets, options->creature_path);
    if (options->notice && options->notice[0])
        toast(&w->toasts, TOAST_INFO, "%s", options->notice);
    return true;
}

static void stop(app *a)
{
    export_end(a->model.exporter.job);
    workspace_close(&a->model.workspace);
    presets_clear_cache(&a->model.presets);
    chooser_close(&a->face.dialog.chooser);
    picture_free(&a->picture);
    renderer_destroy(a->renderer);
    window_close(a->window);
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
    workspace *w = &a->model.workspace;
    ui *u = &a->face.ui;
    ui_begin(u, &a->picture, w->viewport.theme, now);
    w->viewport.covered = interface_margins(&a->face, w);
    bool steering = input_held(&a->input, ACTION_LEFT) || input_held(&a->input, ACTION_RIGHT);
    bool moving = viewport_follow(&w->viewport, w->doc, steering, seconds);
    input_repeat_pointer(&a->input);
    const char *notice = editor_take_notice(w->doc->editor);
    if (notice)
        toast(&w->toasts, TOAST_STATUS, "%s", notice);

    const char *hint = scene_view_draw(u, &w->viewport, w->doc, a->input.lane);
    input_act(&a->input, interface_show(&a->face, &a->model, hint));
    window_set_cursor(a->window, input_cursor(&a->input));
    return ui_end(u) || moving;
}

static bool show_frame(app *a, double seconds, failure *why)
{
    workspace *w = &a->model.workspace;
    timings *spent = &a->face.timings;
    window_frame frame;
    if (!window_begin_frame(a->window, PICTURE_MAX_PIXELS, &frame, why))
        return false;
    a->input.points_per_mouse_unit = frame.points_per_mouse_unit;

    double clock = clock_seconds();
    scene_keep_history(w->doc->scene, w->doc->overlays || scene_lane_count(w->doc->scene) > 1);
    play_advance(&w->play, w->doc->scene, seconds, &w->toasts);
    lap(&spent->stepping, &clock);

    picture_begin(&a->picture, frame.width, frame.height, frame.density,
                  renderer_ruler(a->renderer));
    a->frames_owed = draw(a, seconds, clock) ? 1 : (int)greater(a->frames_owed - 1, 0);
    image pixels = {frame.pixels, frame.width, frame.height, frame.pitch};
    if (!render_picture(a->renderer, &a->picture, &pixels))
        return FAIL(why, NULL, 0, "there is not enough memory to draw the window");
    lap(&spent->drawing, &clock);

    window_present(a->window);
    lap(&spent->presenting, &clock);
    char title[PATH_SIZE + 32];
    snprintf(title, sizeof title, "%s%s%s - gaitpad", document_unsaved(w->doc) ? "*" : "",
             document_name(w->doc), w->play.paused ? " (paused)" : "");
    window_set_title(a->window, title);
    return true;
}

/* ---- The loop ---- */

static void take_events(app *a)
{
    for (event e; events_poll(&e);) {
        /* A control acts as it is drawn, so it takes a second frame to show what it did. */
        a->frames_owed = 2;
        if (input_handle(&a->input, &e))
            return;
    }
}

static bool needs_frame(const app *a)
{
    const workspace *w = &a->model.workspace;
    bool changing = !w->play.paused || a->frames_owed || w->toasts.changed;
    return a->model.exporter.job || (changing && !window_hidden(a->window));
}

static bool run(app *a, failure *why)
{
    workspace *w = &a->model.workspace;
    if (!show_frame(a, 0, why))
        return false;
    if (renderer_warning(a->renderer))
        toast(&w->toasts, TOAST_FAILURE, "%s", renderer_warning(a->renderer));

    double last = clock_seconds(), due = last, next_file_check = last;
    for (take_events(a); !a->input.quitting; take_events(a)) {
        double now = clock_seconds(), period = window_frame_period(a->window);
        if (now >= next_file_check) {
            presets_reload(&a->model.presets, w->doc, &w->toasts);
            workspace_back_up(w, now);
            next_file_check = now + FILE_CHECK_INTERVAL;
        }
        toasts_expire(&w->toasts, now);
        if (!needs_frame(a)) {
            events_wait(FILE_CHECK_INTERVAL);
            last = clock_seconds() - period;
            continue;
        }
        if (!show_frame(a, lesser(now - last, LONGEST_FRAME), why))
            return false;
        smooth(&a->face.timings.frame, now - last);
        last = now;

        /* Where presenting has waited for the screen, the next frame is already due. */
        due = greater(due + period, now);
        exporter_work(&a->model.exporter, due, &w->toasts);
        clock_sleep(due - clock_seconds());
    }
    return true;
}

int app_run(scene *start_scene, const app_options *options)
{
    failure why;
    app *a = calloc(1, sizeof *a);
    if (!a) {
        console_say(NO_MEMORY);
        scene_destroy(start_scene);
        return EXIT_FAILURE;
    }
    bool fine = start(a, start_scene, options, &why) && run(a, &why);
    if (!fine)
        console_say(why.text);
    stop(a);
    free(a);
    return fine ? EXIT_SUCCESS : EXIT_FAILURE;
}
