#include "app/toasts.h"

#include "draw/picture_text.h"
#include "platform/clock.h"
#include "text/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const double SECONDS_TO_NOTICE[TOAST_KINDS] = {1.2, 2.5, 5, INFINITY};
static const double SECONDS_PER_LETTER = 0.05; /* an unhurried 200 words a minute */
static const double MOST_WIDTH = 620;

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
    t->fresh = true;
    if (kind >= TOAST_FAILURE)
        fprintf(stderr, "gaitpad: %s\n", text);
}

void toast_clear(toasts *t, toast_kind kind)
{
    t->fresh |= t->text[kind][0] != '\0';
    t->text[kind][0] = '\0';
}

bool toasts_changed(toasts *t, double now)
{
    for (toast_kind kind = 0; kind < TOAST_KINDS; kind++)
        if (now >= t->until[kind])
            toast_clear(t, kind);
    return t->fresh;
}

static void draw_one(ui *u, rect *area, const char *text, bool bad)
{
    text_style style = ui_style(u, TEXT_PLAIN);
    double mark = bad ? UI_PADDING + UI_GAP : 0;
    double width = lesser(ui_text_width(u, text, TEXT_PLAIN) + 1,
                          lesser(MOST_WIDTH, area->width - 2 * UI_PADDING - mark));
    double height = ceil(picture_paragraph_height(u->picture, width, text, style)) + 2 * UI_GAP;
    rect plate = centred_in(cut_top(area, height), width + mark + 2 * UI_PADDING, height);
    cut_top(area, UI_GAP);

    ui_plate(u, plate);
    rect words = {plate.x + UI_PADDING + mark, plate.y + UI_GAP, width, height};
    picture_paragraph(u->picture, words, text, style);
    if (bad) {
        gp_vec2 centre = vec(plate.x + UI_PADDING + 5, words.y + style.size * LINE_HEIGHT / 2);
        picture_disc(u->picture, centre, 8, u->theme->warning);
        picture_text(u->picture, centre, "!",
                     (text_style){u->theme->panel, style.size - 1, ALIGN_CENTRE, true});
    }
}

void toasts_draw(toasts *t, ui *u, rect area)
{
    t->fresh = false;
    for (int kind = TOAST_KINDS - 1; kind >= 0; kind--)
        if (t->text[kind][0])
            draw_one(u, &area, t->text[kind], kind >= TOAST_FAILURE);
}
