#include "platform/window.h"

#include "base/vec.h"
#include "text/text.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifndef __APPLE__
#include <X11/Xlib.h>
#endif

static struct {
    SDL_Window *handle;
    SDL_Renderer *presenter;
    SDL_Texture *texture;
    int texture_width, texture_height;
    double desktop_scale; /* the magnification that the desktop wants but SDL does not apply */
    SDL_Cursor *cursors[CURSOR_COUNT];
} window;

enum { DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720, MIN_WIDTH = 320, MIN_HEIGHT = 200 };

/* The interface needs this many points. In a smaller window it is drawn smaller. */
static const double LAYOUT_WIDTH = 800, LAYOUT_HEIGHT = 400;

/* Desktops count 96 dots to the inch as unmagnified, and few magnify a screen below 1.75 times. */
static const double PLAIN_DPI = 96, MIN_MAGNIFIED_DPI = 168;
static const double MAX_SCALE = 4;

/* Frames a second. A screen twice as fast gets a frame at every second refresh. */
static const double TARGET_RATE = 60;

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
    /* sdl2-compat turns this on, which hides a Wayland screen's magnification. */
    SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE);
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return FAIL(why, NULL, 0, "%s", NO_DISPLAY);

    const char *driver = SDL_GetCurrentVideoDriver();
    if (!word_equal(driver, "offscreen") && !word_equal(driver, "dummy") &&
        !word_equal(driver, "evdev"))
        return true;
    if (!driver_chosen)
        return FAIL(why, NULL, 0, "%s", NO_DISPLAY);
    fprintf(stderr, "gaitpad: SDL_VIDEODRIVER is %s, so %s\n", driver, NO_DISPLAY);
    return true;
}

/* The dots to the inch that an X11 desktop has been set to, or 0. SDL2 gives only the monitor's. */
static double chosen_dpi(void)
{
    double dpi = 0;
#ifndef __APPLE__
    Display *display = XOpenDisplay(NULL);
    const char *value = display ? XGetDefault(display, "Xft", "dpi") : NULL;
    if (value)
        text_to_number(value, &dpi);
    if (display)
        XCloseDisplay(display);
#endif
    return dpi;
}

/* On Wayland and macOS a dense screen shows as more pixels than mouse units. X11 leaves
 * magnifying to each program. */
static double desktop_scale(void)
{
    double scale = 1;
    if (is_set("GAITPAD_SCALE") && text_to_number(getenv("GAITPAD_SCALE"), &scale))
        return clamp(scale, 0.5, MAX_SCALE);
    if (!word_equal(SDL_GetCurrentVideoDriver(), "x11"))
        return 1;
    if (is_set("GDK_SCALE") && text_to_number(getenv("GDK_SCALE"), &scale))
        return clamp(scale, 1, MAX_SCALE);
    scale = chosen_dpi() / PLAIN_DPI;
    if (scale > 0)
        return clamp(scale, 1, MAX_SCALE);
    float dpi = 0;
    if (SDL_GetDisplayDPI(0, NULL, &dpi, NULL) != 0 || dpi < MIN_MAGNIFIED_DPI)
        return 1;
    return lesser(round(2 * dpi / PLAIN_DPI) / 2, MAX_SCALE);
}

/* Shrinks the size to fit the screen, since a reopened picture may be far larger. */
static void choose_size(int *width, int *height)
{
    gp_vec2 size = *width > 0 && *height > 0
                       ? vec(*width, *height)
                       : vec_scale(vec(DEFAULT_WIDTH, DEFAULT_HEIGHT), window.desktop_scale);
    SDL_Rect screen;
    if (SDL_GetDisplayUsableBounds(0, &screen) == 0)
        size = vec_scale(size, lesser(1, lesser(screen.w / size.x, screen.h / size.y)));
    *width = (int)lround(size.x);
    *height = (int)lround(size.y);
}

/* SDL calls this as it reads each event, and before it makes any text of it. Text is wanted from a
 * key that may type punctuation, which differs with the layout; and after a shortcut or a click,
 * since the next keys may be read before the field that it opens exists. */
static int expect_typing(void *context, SDL_Event *e)
{
    (void)context;
    const SDL_Keysym *key = &e->key.keysym;
    bool pressed = e->type == SDL_KEYDOWN && key->scancode < SDL_SCANCODE_LCTRL; /* no modifier */
    bool symbol =
        key->sym > ' ' && !(key->sym & SDLK_SCANCODE_MASK) && (key->sym < 'a' || key->sym > 'z');
    bool modified = key->mod & (KMOD_CTRL | KMOD_GUI | KMOD_ALT | KMOD_MODE);
    if ((pressed && (symbol || modified)) || e->type == SDL_MOUSEBUTTONUP)
        SDL_StartTextInput();
    return 0;
}

bool window_open(int width, int height, failure *why)
{
    if (!start_video(why))
        return false;
    window.desktop_scale = desktop_scale();
    choose_size(&width, &height);

    /* With no graphics card OpenGL is emulated, and X11's shared memory is far quicker. */
    bool has_gpu = access("/dev/dri", F_OK) == 0 || access("/dev/nvidiactl", F_OK) == 0;
    bool software = !has_gpu && word_equal(SDL_GetCurrentVideoDriver(), "x11");
    if (software) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    }
    window.handle =
        SDL_CreateWindow("gaitpad", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window.handle)
        window.presenter =
            SDL_CreateRenderer(window.handle, -1, software ? 0 : SDL_RENDERER_PRESENTVSYNC);
    if (!window.presenter)
        return FAIL(why, NULL, 0, "cannot open a window (%s); `gaitpad shot` needs none",
                    SDL_GetError());
    SDL_SetWindowMinimumSize(window.handle, MIN_WIDTH, MIN_HEIGHT);
    SDL_AddEventWatch(expect_typing, NULL);
    return true;
}

/* SDL_Quit frees the window and the cursors. */
void window_close(void)
{
    if (window.presenter)
        SDL_DestroyRenderer(window.presenter);
    SDL_Quit();
    memset(&window, 0, sizeof window);
}

/* The picture is drawn straight into the texture, which saves copying every pixel once more. */
static bool lock_texture(window_frame *frame, failure *why)
{
    int width = frame->width, height = frame->height;
    if (width != window.texture_width || height != window.texture_height) {
        window.texture_width = width;
        window.texture_height = height;
        if (window.texture)
            SDL_DestroyTexture(window.texture);
        window.texture = SDL_CreateTexture(window.presenter, SDL_PIXELFORMAT_RGB888,
                                           SDL_TEXTUREACCESS_STREAMING, width, height);
    }
    void *pixels;
    int pitch;
    if (!window.texture || SDL_LockTexture(window.texture, NULL, &pixels, &pitch) != 0)
        return FAIL(why, NULL, 0, "cannot draw a window of %dx%d pixels: %s", width, height,
                    SDL_GetError());
    frame->pixels = pixels;
    frame->pitch = pitch / (int)sizeof(uint32_t);
    return true;
}

bool window_begin_frame(int max_side, window_frame *frame, failure *why)
{
    int width = 1, height = 1, units = 1;
    SDL_GetRendererOutputSize(window.presenter, &width, &height);
    SDL_GetWindowSize(window.handle, &units, NULL);
    frame->width = (int)clamp(width, 1, max_side);
    frame->height = (int)clamp(height, 1, max_side);

    double pixels_per_unit = frame->width / greater(units, 1);
    frame->density = lesser(pixels_per_unit * window.desktop_scale,
                            lesser(frame->width / LAYOUT_WIDTH, frame->height / LAYOUT_HEIGHT));
    frame->points_per_mouse_unit = pixels_per_unit / frame->density;
    return lock_texture(frame, why);
}

void window_present(void)
{
    SDL_UnlockTexture(window.texture);
    SDL_RenderCopy(window.presenter, window.texture, NULL, NULL);
    SDL_RenderPresent(window.presenter);
}

void window_set_title(const char *title)
{
    if (strcmp(SDL_GetWindowTitle(window.handle), title) != 0)
        SDL_SetWindowTitle(window.handle, title);
}

void window_set_cursor(cursor shape)
{
    static const SDL_SystemCursor SHAPES[CURSOR_COUNT] = {
        SDL_SYSTEM_CURSOR_ARROW, SDL_SYSTEM_CURSOR_CROSSHAIR, SDL_SYSTEM_CURSOR_HAND,
        SDL_SYSTEM_CURSOR_SIZEALL};
    if (!window.cursors[shape])
        window.cursors[shape] = SDL_CreateSystemCursor(SHAPES[shape]);
    if (window.cursors[shape] && SDL_GetCursor() != window.cursors[shape])
        SDL_SetCursor(window.cursors[shape]);
}

void window_set_typing(bool typing, gp_vec2 caret)
{
    if (typing && !SDL_IsTextInputActive())
        SDL_StartTextInput();
    /* Stopping throws away queued text, which tells what a queued key typed. */
    if (!typing && SDL_IsTextInputActive() && !SDL_HasEvent(SDL_TEXTINPUT))
        SDL_StopTextInput();
    if (typing)
        SDL_SetTextInputRect(&(SDL_Rect){(int)caret.x, (int)caret.y, 1, 1});
}

void window_toggle_full_screen(void)
{
    bool full = SDL_GetWindowFlags(window.handle) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(window.handle, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

bool window_hidden(void) { return SDL_GetWindowFlags(window.handle) & SDL_WINDOW_MINIMIZED; }

double window_frame_period(void)
{
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window.handle), &mode);
    double rate = greater(mode.refresh_rate, TARGET_RATE);
    return floor(rate / TARGET_RATE) / rate;
}
