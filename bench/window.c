/* The real window, with its frames counted as it presents them. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for RTLD_NEXT */
#include "frames.h"

#include "app/app.h"

#include <SDL.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

enum { SETTLING_FRAMES = 60, COUNTED_FRAMES = 300 };

static int frames;
static double began, busy_before;

/* This takes the place of SDL's own function, and passes each call on to it. */
void SDL_RenderPresent(SDL_Renderer *renderer)
{
    void (*present)(SDL_Renderer *);
    *(void **)&present = dlsym(RTLD_NEXT, "SDL_RenderPresent");
    present(renderer);
    if (++frames == SETTLING_FRAMES) {
        began = wall_clock();
        busy_before = clock_cpu_seconds();
    } else if (frames == SETTLING_FRAMES + COUNTED_FRAMES) {
        report((clock_cpu_seconds() - busy_before) * 1e3 / COUNTED_FRAMES, "ms", "work in a frame");
        report_at_least(round(COUNTED_FRAMES / (wall_clock() - began)), 60, "", "frames a second");
        exit(0);
    }
}

void bench_window(void)
{
    if (!getenv("DISPLAY") && !getenv("WAYLAND_DISPLAY")) {
        printf("  left out, for want of a display; xvfb-run can give it one\n");
        return;
    }
    /* Keep clear of the user's own unsaved work. */
    setenv("XDG_DATA_HOME", temporary_path("data"), 1);
    setenv("XDG_STATE_HOME", temporary_path("state"), 1);
    viewer s = crowd_in_view(300);
    presentation shown = *scene_shown(s.scene);
    shown.view_width = s.options.width;
    scene_show(s.scene, &shown);
    failure why = {"the window closed early"};
    app_run(s.scene, &(app_options){.width = FRAME_WIDTH, .height = FRAME_HEIGHT}, &why);
    give_up(why.text);
}
