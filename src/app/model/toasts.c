#include "app/model/toasts.h"

#include "draw/picture_text.h"
#include "platform/clock.h"
#include "platform/console.h"
#include "text/text.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const double SECONDS_TO_NOTICE[TOAST_KINDS] = {1.2, 2.5, 5, INFINITY};
static const double SECONDS_PER_LETTER = 0.05; /* an unhurried 200 words a minute */

void toast(toasts *t, toast_kind kind, const char *format, ...)
{
    char *text = t->text[kind];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof t->text[kind], format, arguments);
    va_end(arguments);
    text_make_printable(text);

    t->until[kind] =
        clock_seconds() + SECONDS_TO_NOTICE[kind] + SECONDS_PER_LETTER * (double)strlen(text);
    t->changed = true;
    if (kind >= TOAST_FAILURE)
        console_say(text);
}

void toast_failure(toasts *t, const failure *why) { toast(t, TOAST_FAILURE, "%s", why->text); }

void toast_clear(toasts *t, toast_kind kind)
{
    t->changed |= t->text[kind][0] != '\0';
    t->text[kind][0] = '\0';
}

void toasts_expire(toasts *t, double now)
{
    for (toast_kind kind = 0; kind < TOAST_KINDS; kind++)
        if (now >= t->until[kind])
            toast_clear(t, kind);
}
