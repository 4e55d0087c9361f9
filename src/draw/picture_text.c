#include "draw/picture_text.h"

#include "text/text.h"

#include <string.h>

/* From the middle of a line down to its baseline, in ems: half the height of a capital. */
static const double BASELINE_DROP = 0.36;
static const char ELLIPSIS[] = "…";
/* Bytes in one line; more than fit across any picture at a legible size. */
enum { LINE_SIZE = 1024 };

/* Fonts are sized in whole pixels. */
static double size_in_pixels(const picture *p, text_style style)
{
    return greater(1, round(style.size * p->density));
}

/* The greatest length, up to this one, that does not split a character. */
static size_t whole_characters(const char *text, size_t length)
{
    while (length > 0 && utf8_continues(text[length]))
        length--;
    return length;
}

static size_t line_length(const char *text)
{
    size_t length = strnlen(text, LINE_SIZE - sizeof ELLIPSIS);
    return whole_characters(text, length);
}

static void copy_line(char line[LINE_SIZE], const char *text, size_t length)
{
    memcpy(line, text, length);
    line[length] = '\0';
    text_make_printable(line);
}

static double width_of(const picture *p, const char *text, size_t length, text_style style)
{
    char line[LINE_SIZE];
    copy_line(line, text, length);
    return p->ruler.width(p->ruler.context, line, size_in_pixels(p, style), style.face) /
           p->density;
}

double picture_text_width(const picture *p, const char *text, text_style style)
{
    return width_of(p, text, line_length(text), style);
}

static void add_line(picture *p, gp_vec2 at, const char *text, size_t length, text_style style)
{
    if (length == 0 || !vec_finite(at) || at.y < -style.size || at.y > p->area.height + style.size)
        return;
    double width = width_of(p, text, length, style), size = size_in_pixels(p, style);
    double before = width * share_before(style.align);
    if (at.x - before > p->area.width || at.x - before + width < 0)
        return;
    /* Text that starts on a whole pixel is crisp. */
    double left = round((at.x - before) * p->density) / p->density;
    double baseline = round(at.y * p->density + BASELINE_DROP * size) / p->density;
    item line = {.kind = ITEM_TEXT,
                 .colour = style.colour,
                 .text = {picture_add_string(p, text, length), vec(left + before, baseline),
                          size / p->density, width, style.align, style.face}};
    picture_add_item(p, &line);
}

void picture_text(picture *p, gp_vec2 at, const char *text, text_style style)
{
    add_line(p, at, text, line_length(text), style);
}

/* How many of the first `length` bytes fit in the width. */
static size_t fitting_length(const picture *p, const char *text, size_t length, double width,
                             text_style style)
{
    if (width_of(p, text, length, style) <= width)
        return length;
    size_t fits = 0, too_long = length;
    while (too_long > fits + 1) {
        size_t middle = (fits + too_long) / 2;
        if (width_of(p, text, whole_characters(text, middle), style) <= width)
            fits = middle;
        else
            too_long = middle;
    }
    return whole_characters(text, fits);
}

void picture_text_within(picture *p, gp_vec2 at, double width, const char *text, text_style style)
{
    if (picture_text_width(p, text, style) <= width) {
        picture_text(p, at, text, style);
        return;
    }
    double available = width - picture_text_width(p, ELLIPSIS, style);
    if (available < 0)
        return;
    char line[LINE_SIZE];
    size_t length = fitting_length(p, text, line_length(text), available, style);
    copy_line(line, text, length);
    memcpy(line + length, ELLIPSIS, sizeof ELLIPSIS);
    picture_text(p, at, line, style);
}

/* The length of the paragraph's next line: whole words if any fit, and otherwise at least one
 * character. */
static size_t next_line(const picture *p, const char *text, double width, text_style style)
{
    size_t length = line_length(text);
    const char *newline = memchr(text, '\n', length);
    if (newline)
        length = (size_t)(newline - text);
    size_t fits = fitting_length(p, text, length, width, style);
    if (*text == '\n' || (fits == length && length > 0))
        return fits;
    for (size_t i = fits; i > 0; i--)
        if (text[i] == ' ')
            return i;
    if (fits > 0)
        return fits;
    const char *second = text;
    utf8_next(&second);
    return (size_t)(second - text);
}

/* Draws on `target` unless it is NULL, and returns the height. */
static double lay_out(const picture *p, picture *target, rect area, const char *text,
                      text_style style)
{
    double pitch = style.size * LINE_HEIGHT, height = 0;
    double x = area.x + area.width * share_before(style.align);
    while (*text) {
        size_t length = next_line(p, text, area.width, style);
        if (target)
            add_line(target, vec(x, area.y + height + pitch / 2), text, length, style);
        height += pitch;
        text += length;
        text += strspn(text, " ");
        text += *text == '\n';
    }
    return height;
}

double picture_paragraph(picture *p, rect area, const char *text, text_style style)
{
    return lay_out(p, p, area, text, style);
}

double picture_paragraph_height(const picture *p, double width, const char *text, text_style style)
{
    return lay_out(p, NULL, (rect){.width = width}, text, style);
}
