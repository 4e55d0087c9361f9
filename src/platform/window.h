/* The program's one window, and the pixels that fill it. */
#pragma once

#include "text/failure.h"

#include <gaitpad/gaitpad.h>
#include <stdint.h>

/* Where one frame is drawn: rows of 0xAARRGGBB words. */
typedef struct window_frame {
    uint32_t *pixels; /* NULL in a browser, which has a canvas instead */
    int width, height;
    int pitch;      /* words from one row to the next */
    double density; /* pixels in a point, the unit that the interface is laid out in */
    double points_per_mouse_unit; /* on HiDPI screens the mouse's units are not pixels */
} window_frame;

enum { NARROW_WIDTH = 740 }; /* in points: a narrower frame gets a layout for phones */

typedef enum cursor {
    CURSOR_ARROW,
    CURSOR_CROSSHAIR,
    CURSOR_HAND,
    CURSOR_MOVE,
    CURSOR_COUNT
} cursor;

/* A size of 0 gives the default one. Close it whether or not this succeeds. */
bool window_open(int width, int height, failure *why);
void window_close(void);

/* Gives a frame of the window's present size, up to `max_side` pixels each way. Its pixels are
 * valid until they are presented. */
bool window_begin_frame(int max_side, window_frame *frame, failure *why);
void window_present(void);

void window_set_title(const char *title);
void window_set_cursor(cursor shape);
/* Text events come only while typing, since an input method then takes the letter keys for itself.
 * It lists its choices under the caret, which is in mouse units. Call this when no event waits. */
void window_set_typing(bool typing, gp_vec2 caret);
void window_toggle_full_screen(void);
bool window_hidden(void);
/* Seconds from one frame to the next: a whole number of the screen's refreshes. */
double window_frame_period(void);
