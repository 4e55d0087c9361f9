#include "platform/window.h"

#include "text/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 720, LEAST_WIDTH = 320, LEAST_HEIGHT = 200 };

/* The interface needs this many points. In a smaller window it is drawn smaller. */
static const double ROOMY_WIDTH = 720, ROOMY_HEIGHT = 400;

/* Desktops count 96 dots to the inch as unmagnified, and few magnify a screen below 1.75 times. */
static const double PLAIN_DPI = 96, LEAST_MAGNIFIED_DPI = 168;

static const char NO_DISPLAY[] = "there is no display to open a window on; "
                                 "`gaitpad shot -o picture.png` makes a picture without one";

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);
    return value && *value;
}

/* With no display SDL falls back on a driver that shows nothing, and reports success. */
static bool start_video(failure *why)
{
    bool driver_chosen = is_set("SDL_VIDEODRIVER");
#ifndef __APPLE__
    if (!driver_chosen && !is_set("WAYLAND_DISPLAY"))
        SDL_SetHintWithPriority("SDL_VIDEODRIVER", "x11", SDL_HINT_OVERRIDE);
#endif
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return FAIL(why, NULL, 0, "%s", NO_DISPLAY);

    const char *driver = SDL_GetCurrentVideoDriver();
    if (!text_same(driver, "offscreen") && !text_same(driver, "dummy") &&
        !text_same(driver, "evdev"))
        return true;
    if (!driver_chosen)
        return FAIL(why, NULL, 0, "%s", NO_DISPLAY);
    fprintf(stderr, "gaitpad: SDL_VIDEODRIVER is %s, so %s\n", driver, NO_DISPLAY);
    return true;
}

/* On Wayland and macOS a dense screen shows as more pixels than mouse units. X11 leaves
 * magnifying to each program. */
static double desktop_scale(void)
{
    double scale = 1;
    if (is_set("GAITPAD_SCALE") && text_to_number(getenv("GAITPAD_SCALE"), &scale))
        return clamp(scale, 0.5, 4);
    if (!text_same(SDL_GetCurrentVideoDriver(), "x11"))
        return 1;
    if (is_set("GDK_SCALE") && text_to_number(getenv("GDK_SCALE"), &scale))
        return clamp(scale, 1, 4);
    float dpi = 0;
    if (SDL_GetDisplayDPI(0, NULL, &dpi, NULL) != 0 || dpi < LEAST_MAGNIFIED_DPI)
        return 1;
    return lesser(round(2 * dpi / PLAIN_DPI) / 2, 4);
}

/* A figure may have been made at a size that no screen has. */
static void choose_size(double desktop_scale, int *width, int *height)
{
    gp_vec2 size = *width > 0 && *height > 0
                       ? vec(*width, *height)
                       : vec_scale(vec(USUAL_WIDTH, USUAL_HEIGHT), desktop_scale);
    SDL_Rect screen;
    if (SDL_GetDisplayUsableBounds(0, &screen) == 0)
        size = vec_scale(size, lesser(1, lesser(screen.w / size.x, screen.h / size.y)));
    *width = (int)lround(size.x);
    *height = (int)lround(size.y);
}

bool window_open(window *w, int width, int height, failure *why)
{
    *w = (window){0};
    if (!start_video(why))
        return false;
    w->desktop_scale = desktop_scale();
    choose_size(w->desktop_scale, &width, &height);

    /* With no graphics card OpenGL is emulated, and X11's shared memory is far quicker. */
    bool card = access("/dev/dri", F_OK) == 0 || access("/dev/nvidiactl", F_OK) == 0;
    bool direct = !card && text_same(SDL_GetCurrentVideoDriver(), "x11");
    if (direct) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    }
    w->handle = SDL_CreateWindow("gaitpad", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                                 height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (w->handle)
        w->presenter = SDL_CreateRenderer(w->handle, -1, direct ? 0 : SDL_RENDERER_PRESENTVSYNC);
    if (!w->presenter)
        return FAIL(why, NULL, 0, "cannot open a window (%s); `gaitpad shot` needs none",
                    SDL_GetError());
    SDL_SetWindowMinimumSize(w->handle, LEAST_WIDTH, LEAST_HEIGHT);
    SDL_StartTextInput();
    return true;
}

void window_close(window *w)
{
    for (size_t i = 0; i < COUNT_OF(w->cursors); i++)
        if (w->cursors[i])
            SDL_FreeCursor(w->cursors[i]);
    if (w->presenter)
        SDL_DestroyRenderer(w->presenter);
    if (w->handle)
        SDL_DestroyWindow(w->handle);
    SDL_Quit();
}

/* The picture is drawn straight into the texture, which saves copying every pixel once more. */
static bool lock_canvas(window *w, int width, int height, failure *why)
{
    if (width != w->canvas.width || height != w->canvas.height) {
        if (w->texture)
            SDL_DestroyTexture(w->texture);
        w->texture = SDL_CreateTexture(w->presenter, SDL_PIXELFORMAT_RGB888,
                                       SDL_TEXTUREACCESS_STREAMING, width, height);
    }
    void *pixels;
    int pitch;
    if (!w->texture || SDL_LockTexture(w->texture, NULL, &pixels, &pitch) != 0)
        return FAIL(why, NULL, 0, "cannot draw a window of %dx%d pixels: %s", width, height,
                    SDL_GetError());
    w->canvas = (image){pixels, width, height, pitch / (int)sizeof(uint32_t)};
    return true;
}

bool window_begin_frame(window *w, failure *why)
{
    int width = 1, height = 1, units = 1;
    SDL_GetRendererOutputSize(w->presenter, &width, &height);
    SDL_GetWindowSize(w->handle, &units, NULL);
    width = (int)clamp(width, 1, PICTURE_MAX_PIXELS);
    height = (int)clamp(height, 1, PICTURE_MAX_PIXELS);

    double pixels_per_unit = width / greater(units, 1);
    w->density = lesser(pixels_per_unit * w->desktop_scale,
                        lesser(width / ROOMY_WIDTH, height / ROOMY_HEIGHT));
    w->points_per_unit = pixels_per_unit / w->density;
    return lock_canvas(w, width, height, why);
}

void window_present(window *w)
{
    SDL_UnlockTexture(w->texture);
    w->canvas.pixels = NULL;
    SDL_RenderCopy(w->presenter, w->texture, NULL, NULL);
    SDL_RenderPresent(w->presenter);
}

gp_vec2 window_point(const window *w, int mouse_x, int mouse_y)
{
    return vec_scale(vec(mouse_x, mouse_y), w->points_per_unit);
}

void window_set_title(window *w, const char *title)
{
    if (strcmp(SDL_GetWindowTitle(w->handle), title) != 0)
        SDL_SetWindowTitle(w->handle, title);
}

void window_set_cursor(window *w, SDL_SystemCursor cursor)
{
    if (!w->cursors[cursor])
        w->cursors[cursor] = SDL_CreateSystemCursor(cursor);
    if (w->cursors[cursor] && SDL_GetCursor() != w->cursors[cursor])
        SDL_SetCursor(w->cursors[cursor]);
}

void window_toggle_full_screen(window *w)
{
    bool full = SDL_GetWindowFlags(w->handle) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(w->handle, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

bool window_hidden(const window *w) { return SDL_GetWindowFlags(w->handle) & SDL_WINDOW_MINIMIZED; }

double window_frame_period(const window *w)
{
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(w->handle), &mode);
    /* A fast screen gets every second or third refresh. */
    double rate = greater(mode.refresh_rate, 60);
    return floor(rate / 60) / rate;
}
