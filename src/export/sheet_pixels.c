#include "export/sheet_pixels.h"

/* The share of a pixel that must be covered. Limbs are drawn at least 0.7 of a pixel thick, and one
 * that lies between two pixels must still claim one of them. */
static const double LEAST_COVER = 0.35;

enum { MOST_INKS = 256 };

/* The colours that the picture is painted in. */
typedef struct ink_set {
    colour colours[MOST_INKS];
    int count;
} ink_set;

static int colour_distance(colour a, colour b)
{
    return abs(a.r - b.r) + abs(a.g - b.g) + abs(a.b - b.b);
}

static int nearest_ink(const ink_set *inks, colour c)
{
    int nearest = 0;
    for (int i = 1; i < inks->count; i++)
        if (colour_distance(c, inks->colours[i]) < colour_distance(c, inks->colours[nearest]))
            nearest = i;
    return nearest;
}

static ink_set inks_of(const picture *p)
{
    ink_set inks = {0};
    for (size_t i = 0; i < p->item_count && inks.count < MOST_INKS; i++) {
        colour c = p->items[i].colour;
        if (c.a == 255 &&
            (inks.count == 0 || colour_distance(c, inks.colours[nearest_ink(&inks, c)]) > 0))
            inks.colours[inks.count++] = c;
    }
    return inks;
}

/* `samples` is the top left corner of the pixel's square. */
static uint32_t vote(const uint32_t *samples, ptrdiff_t pitch, const ink_set *inks)
{
    int votes[MOST_INKS] = {0}, cover = 0, winner = 0;
    for (ptrdiff_t y = 0; y < PIXEL_SAMPLES; y++)
        for (ptrdiff_t x = 0; x < PIXEL_SAMPLES; x++) {
            colour c = pixel_colour(samples[y * pitch + x]);
            if (c.a == 0)
                continue;
            int ink = nearest_ink(inks, c);
            cover += c.a;
            votes[ink] += c.a;
            winner = votes[ink] > votes[winner] ? ink : winner;
        }
    if (cover < LEAST_COVER * 255 * PIXEL_SAMPLES * PIXEL_SAMPLES)
        return 0;
    colour c = inks->colours[winner];
    return 0xff000000U | (uint32_t)(c.r << 16 | c.g << 8 | c.b);
}

/* A pupil that lay across four pixels would win none of them, and the eye would flicker. */
static void centre_spots(picture *p)
{
    const double LARGEST_SPOT = 1; /* its radius, in pixels */
    for (item *it = p->items; it < p->items + p->item_count; it++)
        if (it->kind == ITEM_CAPSULE && it->capsule.radius_a < LARGEST_SPOT &&
            vec_distance(it->capsule.a, it->capsule.b) == 0)
            it->capsule.a = it->capsule.b =
                vec(floor(it->capsule.a.x) + 0.5, floor(it->capsule.a.y) + 0.5);
}

bool pixel_art_render(renderer *r, picture *frame, image *sheet, rect cell)
{
    centre_spots(frame);
    image large = image_create(frame->pixel_width, frame->pixel_height);
    bool rendered = render_picture(r, frame, &large);
    ink_set inks = inks_of(frame);
    for (ptrdiff_t y = 0; rendered && y < (ptrdiff_t)cell.height; y++) {
        uint32_t *row = sheet->pixels + ((ptrdiff_t)cell.y + y) * sheet->pitch + (ptrdiff_t)cell.x;
        for (ptrdiff_t x = 0; x < (ptrdiff_t)cell.width; x++)
            row[x] = vote(large.pixels + (y * large.pitch + x) * PIXEL_SAMPLES, large.pitch, &inks);
    }
    image_destroy(&large);
    return rendered;
}
