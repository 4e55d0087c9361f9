/* Starting, the frame loop, and stopping. */
#include "app/app.h"

#include "app/state.h"
#include "scene/history.h"

#include <stdio.h>
#include <stdlib.h>

/* After a stall, or with more creatures than it can step, time slows down instead of leaping. */
static const double LONGEST_FRAME = 0.1;
static const double CHORE_INTERVAL = 0.25; /* seconds between looks at files */
static const double TIMING_SMOOTHING = 0.05;

static bool start(app *a, scene *s, const app_options *options, failure *why)
{
    if (!window_open(&a->window, options->width, options->height, why)) {
        scene_destroy(s);
        return false;
    }
    document *d = document_create(s, options->save_path, options->source_path);
    a->renderer = renderer_create();
    a->pose = gp_pose_create();
    a->theme = theme_at(0);
    a->export = exporting_usual_form();
    if (d)
        files_adopt(a, d);
    if (!d || !a->renderer || !a->pose)
        return FAIL(why, NULL, 0, "there is not enough memory to open the window");

    catalog_list(CATALOG_CREATURES, &a->creatures);
    catalog_list(CATALOG_LESSONS, &a->lessons);
    a->play.paused = options->paused;
    a->timings.shown = scene_present_count(s) >= LEAST_CROWD;
    if (options->lesson && lessons_find(a, options->lesson) != NO_LESSON)
        lessons_begin(a, lessons_find(a, options->lesson));
    else if (!options->steered && !options->paused)
        play_begin(a);
    if (options->creature_path)
        creatures_watch(a, options->creature_path);
    if (options->notice && options->notice[0])
        toast(&a->toasts, TOAST_NEWS, "%s", options->notice);
    a->offer_shown = a->has_offer;
    return true;
}

static void stop(app *a)
{
    export_end(a->export.job);
    if (a->doc)
        document_note_view(a->doc, a->theme);
    bool kept = document_close(a->set_aside);
    kept |= document_close(a->doc);
    if (kept && a->finder)
        fprintf(stderr, "gaitpad: your unsaved work will be offered at the next start\n");
    else if (kept)
        fprintf(stderr, "gaitpad: your unsaved work could not be kept\n");
    recovery_close(a->finder);
    chooser_close(&a->chooser);
    tune_forget_file(a);
    gp_pose_destroy(a->pose);
    picture_free(&a->picture);
    renderer_destroy(a->renderer);
    window_close(&a->window);
}

static void do_chores(app *a, double now)
{
    failure why;
    creatures_reload(a);
    if (scene_edit_mark(a->doc->scene) != a->doc->kept_mark)
        document_note_view(a->doc, a->theme);
    if (!document_keep(a->doc, now, &why) ||
        (a->set_aside && !document_keep(a->set_aside, now, &why)))
        toast(&a->toasts, TOAST_FAILURE, "Unsaved work cannot be kept for recovery: %s", why.text);
}

static void show_title(app *a)
{
    char title[PATH_SIZE + 32];
    snprintf(title, sizeof title, "%s%s%s - gaitpad", document_unsaved(a->doc) ? "*" : "",
             document_name(a->doc), a->play.paused ? " (paused)" : "");
    window_set_title(&a->window, title);
}

static void average(double *mean, double seconds)
{
    *mean = mix(*mean, seconds, *mean > 0 ? TIMING_SMOOTHING : 1);
}

/* Adds the time since `*since` to a running mean, and starts the next lap. */
static void lap(double *mean, double *since)
{
    double now = clock_seconds();
    average(mean, now - *since);
    *since = now;
}

static bool frame(app *a, double seconds, failure *why)
{
    if (!window_begin_frame(&a->window, why))
        return false;
    double clock = clock_seconds();
    scene_keep_history(a->doc->scene, a->doc->overlays || scene_lane_count(a->doc->scene) > 1);
    play_advance(a, seconds);
    lap(&a->timings.stepping, &clock);

    image *canvas = &a->window.canvas;
    picture_begin(&a->picture, canvas->width, canvas->height, a->window.density,
                  renderer_ruler(a->renderer));
    ui_begin(&a->ui, &a->picture, a->theme, clock);
    interface_measure(a);
    bool unsettled = stage_follow(a, seconds);
    input_repeat_pointer(a);
    interface_show(a, stage_draw(a));
    unsettled |= ui_end(&a->ui);
    if (!render_picture(a->renderer, &a->picture, canvas))
        return FAIL(why, NULL, 0, "there is not enough memory to draw the window");
    lap(&a->timings.drawing, &clock);

    window_present(&a->window);
    lap(&a->timings.presenting, &clock);
    show_title(a);
    a->frames_owed = unsettled ? 1 : (int)greater(a->frames_owed - 1, 0);
    return true;
}

static void take_events(app *a)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        /* A control acts as it is drawn, so it takes a second frame to show what it did. */
        a->frames_owed = 2;
        if (input_handle(a, &event))
            return;
    }
}

static bool idle(app *a, double now)
{
    if (window_hidden(&a->window))
        return !a->export.job;
    return a->play.paused && !a->frames_owed && !a->export.job && !toasts_changed(&a->toasts, now);
}

static bool run(app *a, failure *why)
{
    if (!frame(a, 0, why))
        return false;
    if (renderer_warning(a->renderer))
        toast(&a->toasts, TOAST_FAILURE, "%s", renderer_warning(a->renderer));

    double last = clock_seconds(), due = last, next_chores = last;
    for (take_events(a); !a->quitting; take_events(a)) {
        double now = clock_seconds(), period = window_frame_period(&a->window);
        if (now >= next_chores) {
            do_chores(a, now);
            next_chores = now + CHORE_INTERVAL;
        }
        if (idle(a, now)) {
            SDL_WaitEventTimeout(NULL, (int)(CHORE_INTERVAL * 1000));
            last = clock_seconds() - period;
            continue;
        }
        toasts_changed(&a->toasts, now);
        if (!frame(a, lesser(now - last, LONGEST_FRAME), why))
            return false;
        average(&a->timings.frame, now - last);
        last = now;

        /* Where presenting has waited for the screen, the next frame is already due. */
        due = greater(due + period, now);
        exporting_work(a, due);
        SDL_Delay((Uint32)(1000 * greater(0, due - clock_seconds())));
    }
    return true;
}

int app_run(scene *start_scene, const app_options *options)
{
    failure why = {"there is not enough memory to open the window"};
    app *a = calloc(1, sizeof *a);
    bool fine = a && start(a, start_scene, options, &why) && run(a, &why);
    if (!fine)
        fprintf(stderr, "gaitpad: %s\n", why.text);
    if (a)
        stop(a);
    else
        scene_destroy(start_scene);
    free(a);
    return fine ? EXIT_SUCCESS : EXIT_FAILURE;
}
