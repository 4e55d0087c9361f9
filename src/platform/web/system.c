/* The window, the clipboard, the date and threads, as a page has them. */
#include "base/vec.h"
#include "platform/clipboard.h"
#include "platform/clock.h"
#include "platform/file.h"
#include "platform/thread.h"
#include "platform/window.h"

#include <time.h>

/* The canvas's size in pixels, and how many of those make the mouse's unit, a CSS pixel. */
void page_size(int *width, int *height, double *pixel_ratio);
void page_set_typing(bool typing, double x, double y);
void page_copy_picture(const char *path);
/* Seconds that the user's time zone is ahead of UTC at that date. */
double page_time_zone(double date);

/* ---- The window ---- */

/* The interface needs this many points, or fewer across in its narrow layout. On a smaller page it
 * is drawn smaller. */
static const double LAYOUT_WIDTH = 790, NARROW_LAYOUT_WIDTH = 375, LAYOUT_HEIGHT = 380;

bool window_open(int width, int height, failure *why)
{
    (void)width;
    (void)height;
    (void)why;
    return true;
}

void window_close(void) {}

bool window_begin_frame(int max_side, window_frame *frame, failure *why)
{
    (void)why;
    int width, height;
    double pixel_ratio;
    page_size(&width, &height, &pixel_ratio);
    *frame = (window_frame){.width = (int)clamp(width, 1, max_side),
                            .height = (int)clamp(height, 1, max_side)};
    bool narrow = width < height && width / pixel_ratio < NARROW_WIDTH;
    double across = frame->width / (narrow ? NARROW_LAYOUT_WIDTH : LAYOUT_WIDTH);
    frame->density = lesser(pixel_ratio, lesser(across, frame->height / LAYOUT_HEIGHT));
    frame->points_per_mouse_unit = pixel_ratio / frame->density;
    return true;
}

void window_present(void) {}

void window_set_typing(bool typing, gp_vec2 caret) { page_set_typing(typing, caret.x, caret.y); }

/* A hidden page is not asked for frames. */
bool window_hidden(void) { return false; }

/* This only limits a frame's work on an export, since the browser sets the pace. */
double window_frame_period(void) { return 1.0 / 60; }

/* ---- The clipboard ---- */

/* The browser does the pasting, which arrives as typed text. */
void clipboard_get_text(buffer *out) { (void)out; }

bool clipboard_set_picture(png_saver *save, const void *context, failure *why)
{
    static const char PATH[] = "/clipboard/picture.png";
    bool saved = save(PATH, context, why);
    if (saved)
        page_copy_picture(PATH);
    return saved;
}

/* ---- Time ---- */

/* A page must not wait. */
void clock_sleep(double seconds) { (void)seconds; }

int64_t clock_date(void) { return time(NULL); }

void clock_write_date(char *text, size_t size, const char *format, int64_t date)
{
    struct tm local;
    time_t shifted = date + (time_t)page_time_zone((double)date);
    if (!gmtime_r(&shifted, &local) || !strftime(text, size, format, &local))
        text[0] = '\0';
}

/* ---- Threads need headers that a plain host does not send, so work is done at once ---- */

thread *thread_start(void (*work)(void *context), void *context)
{
    work(context);
    return NULL;
}

bool thread_running(thread *t) { return t != NULL; }

void thread_join(thread *t) { (void)t; }

void thread_abandon(thread *t, void (*discard)(void *context))
{
    (void)t;
    (void)discard;
}
