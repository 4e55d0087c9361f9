#include "render/palette.h"

#include <stdlib.h>
#include <string.h>

enum {
    TABLE_BITS = 16,
    TABLE_SIZE = 1 << TABLE_BITS,
    MOST_SHADES = TABLE_SIZE / 2,
    /* The first image leaves room for colours that come later, such as a circle that turns red. */
    FIRST_IMAGE_ENTRIES = 160,
    /* Later ones spend entries only on real need: this is one pixel some 100 levels out, or 600
     * pixels some 4 levels out. */
    LEAST_LATER_HARM = 90000,
    /* Pixels beyond this many add nothing to a colour's claim, or the sky would outvote all edges.
     */
    MOST_VOTES = 20000
};

/* One distinct pixel value. */
typedef struct shade {
    uint32_t pixel;
    colour colour;
    uint32_t votes; /* its pixels in the present image */
    uint32_t error; /* to the entry that it has */
    uint8_t index;
} shade;

struct palette {
    bool transparent, started;
    colour entries[PALETTE_SIZE];
    int entry_count;
    shade shades[MOST_SHADES];
    uint32_t shade_count;
    uint16_t table[TABLE_SIZE]; /* open addressing: a place in `shades` plus one, or 0 */
};

palette *palette_create(bool transparent)
{
    palette *pal = calloc(1, sizeof *pal);
    if (pal) {
        pal->transparent = transparent;
        pal->entry_count = PALETTE_CLEAR + 1;
    }
    return pal;
}

void palette_destroy(palette *pal) { free(pal); }

colour palette_colour(const palette *pal, int index) { return pal->entries[index]; }

/* Squared, and weighted as the eye weighs the channels. */
static uint32_t difference(colour a, colour b)
{
    int r = a.r - b.r, g = a.g - b.g, blue = a.b - b.b;
    return (uint32_t)(3 * r * r + 4 * g * g + 2 * blue * blue);
}

static void offer_entry(const palette *pal, shade *s, int index)
{
    uint32_t error = difference(s->colour, pal->entries[index]);
    if (error < s->error) {
        s->error = error;
        s->index = (uint8_t)index;
    }
}

static shade match(const palette *pal, uint32_t pixel)
{
    shade s = {.pixel = pixel, .colour = pixel_colour(pixel), .index = PALETTE_CLEAR};
    if (pal->transparent && s.colour.a < 128)
        return s;
    s.error = UINT32_MAX;
    for (int i = PALETTE_CLEAR + 1; i < pal->entry_count; i++)
        offer_entry(pal, &s, i);
    return s;
}

/* NULL if it is new and there is no room for it. */
static shade *shade_of(palette *pal, uint32_t pixel)
{
    uint32_t slot = pixel * 2654435761U >> (32 - TABLE_BITS);
    for (; pal->table[slot]; slot = (slot + 1) % TABLE_SIZE)
        if (pal->shades[pal->table[slot] - 1].pixel == pixel)
            return &pal->shades[pal->table[slot] - 1];
    if (pal->shade_count == MOST_SHADES)
        return NULL;
    pal->shades[pal->shade_count++] = match(pal, pixel);
    pal->table[slot] = (uint16_t)pal->shade_count;
    return &pal->shades[pal->shade_count - 1];
}

static int run_length(const uint32_t *row, int from, int width)
{
    int to = from + 1;
    while (to < width && row[to] == row[from])
        to++;
    return to - from;
}

static void count_votes(palette *pal, const image *im)
{
    if (pal->shade_count > MOST_SHADES * 3 / 4) {
        pal->shade_count = 0;
        memset(pal->table, 0, sizeof pal->table);
    }
    for (uint32_t i = 0; i < pal->shade_count; i++)
        pal->shades[i].votes = 0;
    for (ptrdiff_t y = 0; y < im->height; y++) {
        const uint32_t *row = im->pixels + y * im->pitch;
        for (int x = 0, run; x < im->width; x += run) {
            run = run_length(row, x, im->width);
            shade *s = shade_of(pal, row[x]);
            if (s)
                s->votes += (uint32_t)run;
        }
    }
}

static uint64_t harm(const shade *s)
{
    return (uint64_t)s->error * (s->votes < MOST_VOTES ? s->votes : MOST_VOTES);
}

/* Gives an entry to the shade that is worst served, if it is harmed enough. */
static bool add_entry(palette *pal, uint64_t least_harm)
{
    const shade *worst = pal->shades;
    for (uint32_t i = 1; i < pal->shade_count; i++)
        if (harm(&pal->shades[i]) > harm(worst))
            worst = &pal->shades[i];
    if (harm(worst) < least_harm)
        return false;
    int index = pal->entry_count++;
    pal->entries[index] = worst->colour;
    for (uint32_t i = 0; i < pal->shade_count; i++)
        offer_entry(pal, &pal->shades[i], index);
    return true;
}

void palette_index_image(palette *pal, const image *im, uint8_t *indices)
{
    count_votes(pal, im);
    int most = pal->started ? PALETTE_SIZE : FIRST_IMAGE_ENTRIES;
    uint64_t least_harm = pal->started ? LEAST_LATER_HARM : 1;
    while (pal->entry_count < most && add_entry(pal, least_harm))
        continue;
    pal->started = true;
    for (ptrdiff_t y = 0; y < im->height; y++) {
        const uint32_t *row = im->pixels + y * im->pitch;
        for (int x = 0, run; x < im->width; x += run) {
            run = run_length(row, x, im->width);
            const shade *s = shade_of(pal, row[x]);
            memset(indices + y * im->width + x, s ? s->index : match(pal, row[x]).index,
                   (size_t)run);
        }
    }
}
