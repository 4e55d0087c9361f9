#include "render/palette.h"

#include <string.h>

enum {
    /* The first image leaves room for colours that come later, such as a circle that turns red. */
    FIRST_IMAGE_ENTRIES = 160,
    /* In later images a colour gets an entry only above this total error: one pixel that is about
       100 levels out, or 600 pixels about 4 levels out. */
    LEAST_LATER_ERROR = 90000,
    /* A colour counts for at most this many pixels, or the sky would outweigh all the edges. */
    MOST_COUNTED_PIXELS = 20000
};

/* Squared, and weighted as the eye weighs the channels. */
static uint32_t difference(colour a, colour b)
{
    int r = a.r - b.r, g = a.g - b.g, blue = a.b - b.b;
    return (uint32_t)(3 * r * r + 4 * g * g + 2 * blue * blue);
}

static void try_entry(const palette *pal, pixel_value *v, int index)
{
    uint32_t error = difference(v->colour, pal->entries[index]);
    if (error < v->error) {
        v->error = error;
        v->index = (uint8_t)index;
    }
}

static pixel_value match(const palette *pal, uint32_t pixel)
{
    pixel_value v = {.pixel = pixel, .colour = pixel_colour(pixel), .index = PALETTE_CLEAR};
    if (pal->transparent && v.colour.a < 128)
        return v;
    v.error = UINT32_MAX;
    for (int i = PALETTE_CLEAR + 1; i <= pal->last_entry; i++)
        try_entry(pal, &v, i);
    return v;
}

/* NULL if it is new and there is no room for it. */
static pixel_value *find_value(palette *pal, uint32_t pixel)
{
    uint32_t slot = pixel * 2654435761U >> (32 - TABLE_BITS); /* Knuth's multiplicative hash */
    for (; pal->table[slot]; slot = (slot + 1) % TABLE_SIZE)
        if (pal->values[pal->table[slot] - 1].pixel == pixel)
            return &pal->values[pal->table[slot] - 1];
    if (pal->value_count == MOST_VALUES)
        return NULL;
    pal->values[pal->value_count++] = match(pal, pixel);
    pal->table[slot] = (uint16_t)pal->value_count;
    return &pal->values[pal->value_count - 1];
}

static int run_length(const uint32_t *row, int from, int width)
{
    int to = from + 1;
    while (to < width && row[to] == row[from])
        to++;
    return to - from;
}

static void count_pixels(palette *pal, const image *im)
{
    if (pal->value_count > MOST_VALUES * 3 / 4) {
        pal->value_count = 0;
        memset(pal->table, 0, sizeof pal->table);
    }
    for (uint32_t i = 0; i < pal->value_count; i++)
        pal->values[i].pixel_count = 0;
    for (ptrdiff_t y = 0; y < im->height; y++) {
        const uint32_t *row = im->pixels + y * im->pitch;
        for (int x = 0, run; x < im->width; x += run) {
            run = run_length(row, x, im->width);
            pixel_value *v = find_value(pal, row[x]);
            if (v)
                v->pixel_count += (uint32_t)run;
        }
    }
}

static uint64_t total_error(const pixel_value *v)
{
    return (uint64_t)v->error *
           (v->pixel_count < MOST_COUNTED_PIXELS ? v->pixel_count : MOST_COUNTED_PIXELS);
}

/* Gives an entry to the colour with the largest total error, if that is large enough. */
static bool add_entry(palette *pal, uint64_t least_error)
{
    const pixel_value *worst = pal->values;
    for (uint32_t i = 1; i < pal->value_count; i++)
        if (total_error(&pal->values[i]) > total_error(worst))
            worst = &pal->values[i];
    if (total_error(worst) < least_error)
        return false;
    int index = ++pal->last_entry;
    pal->entries[index] = worst->colour;
    for (uint32_t i = 0; i < pal->value_count; i++)
        try_entry(pal, &pal->values[i], index);
    return true;
}

void palette_index_image(palette *pal, const image *im, uint8_t *indices)
{
    count_pixels(pal, im);
    int most = pal->started ? PALETTE_SIZE : FIRST_IMAGE_ENTRIES;
    uint64_t least_error = pal->started ? LEAST_LATER_ERROR : 1;
    while (pal->last_entry + 1 < most && add_entry(pal, least_error))
        continue;
    pal->started = true;
    for (ptrdiff_t y = 0; y < im->height; y++) {
        const uint32_t *row = im->pixels + y * im->pitch;
        for (int x = 0, run; x < im->width; x += run) {
            run = run_length(row, x, im->width);
            const pixel_value *v = find_value(pal, row[x]);
            memset(indices + y * im->width + x, v ? v->index : match(pal, row[x]).index,
                   (size_t)run);
        }
    }
}
