#include "cli/progress.h"

#include "base/vec.h"
#include "platform/clock.h"
#include "platform/file.h"

static const double FIRST_DELAY = 0.3, INTERVAL = 0.1; /* seconds */

void progress_show(progress *p, double fraction)
{
    static const char BAR[] = "##############################";
    const int width = sizeof BAR - 1;
    double now = clock_seconds();
    if (p->due == 0)
        p->due = file_is_terminal(stderr) ? now + FIRST_DELAY : INFINITY;
    if (now < p->due)
        return;
    p->due = now + INTERVAL;
    p->drawn = true;
    int percent = (int)floor(100 * clamp(fraction, 0, 1));
    fprintf(stderr, "\r[%-*.*s] %2d%%  Ctrl+C cancels", width, percent * width / 100, BAR, percent);
}

void progress_end(progress *p)
{
    if (p->drawn)
        fputs("\r\033[K", stderr);
    *p = (progress){0};
}
