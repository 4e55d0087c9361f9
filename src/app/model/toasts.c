#include "app/model/toasts.h"

#include "platform/clock.h"
#include "platform/console.h"
#include "text/text.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const double SECONDS_TO_NOTICE[TOAST_KINDS] = {1.2, 2.5, 5, INFINITY};
static const double SECONDS_PER_LETTER = 0.05; /* an unhurried 200 words a minute */

static char texts[TOAST_KINDS][2 * FAILURE_SIZE];
static double until[TOAST_KINDS]; /* in clock_seconds */
static bool changed;

void toast(toast_kind kind, const char *format, ...)
{
    char *text = texts[kind];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof *texts, format, arguments);
    va_end(arguments);
    text_make_printable(text);

    until[kind] =
        clock_seconds() + SECONDS_TO_NOTICE[kind] + SECONDS_PER_LETTER * (double)strlen(text);
    changed = true;
    if (kind >= TOAST_FAILURE)
        console_say(text);
}

void toast_failure(const failure *why) { toast(TOAST_FAILURE, "%s", why->text); }

void toast_clear(toast_kind kind)
{
    changed |= texts[kind][0] != '\0';
    texts[kind][0] = '\0';
}

const char *toast_text(toast_kind kind) { return texts[kind]; }

bool toasts_update(double now)
{
    for (toast_kind kind = 0; kind < TOAST_KINDS; kind++)
        if (now >= until[kind])
            toast_clear(kind);
    bool redraw = changed;
    changed = false;
    return redraw;
}
