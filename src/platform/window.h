/* The SDL window, and the image that fills it. Nothing else in the program talks to the display. */
#ifndef GAITPAD_PLATFORM_WINDOW_H
#define GAITPAD_PLATFORM_WINDOW_H

#include "render/renderer.h"
#include "text/failure.h"

#include <SDL.h>

typedef struct window {
    SDL_Window *handle;
    SDL_Renderer *presenter;
    SDL_Texture *texture;
    image canvas;
    double desktop_scale;   /* the magnification that the desktop wants but SDL does not apply */
    double density;         /* pixels in one of the picture's points */
    double points_per_unit; /* of the mouse, whose units are not pixels on HiDPI */
    SDL_Cursor *cursors[SDL_NUM_SYSTEM_CURSORS];
} window;

/* A size of 0 takes the usual one. Call window_close after a failure too. */
bool window_open(window *w, int width, int height, failure *why);
void window_close(window *w);

/* Matches the canvas and the density to the window as it now is. The canvas has pixels from here
 * until they are presented. */
bool window_begin_frame(window *w, failure *why);
void window_present(window *w);

gp_vec2 window_point(const window *w, int mouse_x, int mouse_y);
void window_set_title(window *w, const char *title);
void window_set_cursor(window *w, SDL_SystemCursor cursor);
void window_toggle_full_screen(window *w);
bool window_hidden(const window *w);
/* Seconds from one refresh of its screen to the next. */
double window_frame_period(const window *w);

#endif
