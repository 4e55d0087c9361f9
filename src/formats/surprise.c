#include "formats/surprise.h"

#include "base/number.h"
#include "base/oklch.h"
#include "base/random.h"
#include "formats/built_in.h"
#include "text/text.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_DIGITS = 9, DECIMALS = 3 };

bool surprise_seed(const char *name, uint32_t *seed)
{
    if (!text_starts(name, SURPRISE_PREFIX))
        return false;
    const char *number = name + strlen(SURPRISE_PREFIX);
    size_t digits = strspn(number, "0123456789");
    *seed = (uint32_t)strtoul(number, NULL, 10);
    return digits > 0 && digits <= MOST_DIGITS && !number[digits];
}

static double between(uint64_t *random, double low, double high)
{
    return mix(low, high, random_next(random));
}

/* ---- The shape ---- */

static const char *pick_kind(uint64_t *random)
{
    const built_in_file *first = BUILT_IN_FILES;
    while (!text_starts(first->path, "surprises/"))
        first++;
    int count = 1;
    while (first[count].path && text_starts(first[count].path, "surprises/"))
        count++;
    return (const char *)first[(int)between(random, 0, count)].bytes;
}

static void write_word(buffer *out, const char *word, size_t length, uint64_t *random)
{
    const char *dots = strstr(word, "..");
    double low, high;
    if (!dots || dots >= word + length) {
        buffer_add_bytes(out, word, length);
        return;
    }
    number_read(word, &low);
    number_read(dots + 2, &high);
    bool whole = memchr(word, '.', length) == dots &&
                 !memchr(dots + 2, '.', (size_t)(word + length - dots - 2));
    buffer_add_number(
        out, whole ? floor(between(random, low, high + 1)) : between(random, low, high), DECIMALS);
}

/* Returns the end of the line. */
static const char *write_line(buffer *out, const char *line, uint64_t random)
{
    const char *end = line + strcspn(line, "\n"), *value = line + strcspn(line, "=\n");
    value += value < end;
    buffer_add_bytes(out, line, (size_t)(value - line));
    int choices = 1;
    for (const char *c = line; c < end; c++) {
        random = random * 31 + (unsigned char)*c;
        choices += *c == '|';
    }
    for (int skipped = (int)between(&random, 0, choices); skipped > 0; skipped--)
        value = strchr(value, '|') + 1;
    for (size_t length; (length = strcspn(value += strspn(value, " "), " |\n")); value += length) {
        buffer_add_char(out, ' ');
        write_word(out, value, length, &random);
    }
    buffer_add_char(out, '\n');
    return end;
}

/* ---- The colours ---- */

/* One hue for the coat, with darker legs and markings and a pale belly that lean to its neighbours.
 * The browns and golds of real coats get dark feet and hair, and the rest get theirs from across
 * the colour wheel. */
static void write_colours(buffer *out, uint64_t *random)
{
    const double EARTHY_SHARE = 0.4, SHADE = 0.12;
    bool earthy = random_next(random) < EARTHY_SHARE;
    double hue = earthy ? between(random, 40, 85) : between(random, 125, 390);
    double lightness = between(random, 0.58, 0.78), chroma = between(random, 0.06, 0.125);
    double lean = between(random, -14, 14), across = hue + between(random, 140, 220);
    buffer_printf(out, "\n[colour]\nbody = #%06x\nlegs = #%06x\nbelly = #%06x\nmarkings = #%06x\n",
                  oklch_colour(lightness, chroma, hue),
                  oklch_colour(lightness - SHADE, chroma, hue - lean),
                  oklch_colour(0.87, 0.05, hue + 2 * lean),
                  oklch_colour(lightness - 2 * SHADE, 0.8 * chroma, hue - 2 * lean));
    buffer_printf(out, "accent = #%06x\nhair = #%06x\n",
                  earthy ? oklch_colour(0.38, 0.05, hue) : oklch_colour(0.8, 0.12, across),
                  earthy ? oklch_colour(0.33, 0.05, hue - 15) : oklch_colour(0.72, 0.14, across));
}

void surprise_write(buffer *out, uint32_t seed)
{
    uint64_t random = seed;
    for (const char *line = pick_kind(&random); *line; line += *line == '\n')
        line = write_line(out, line, random);
    write_colours(out, &random);
}
