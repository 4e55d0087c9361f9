#include "support/pixels.h"

#include <cairo.h>
#include <stdlib.h>

int with_renderer(void **state)
{
    *state = renderer_create();
    return *state ? 0 : -1;
}

int without_renderer(void **state)
{
    renderer_destroy(*state);
    return 0;
}

image rendered(renderer *r, const picture *p)
{
    image im = image_create(p->pixel_width, p->pixel_height);
    assert_true(render_picture(r, p, &im));
    return im;
}

image png_as_cairo_reads_it(const char *path)
{
    cairo_surface_t *loaded = cairo_image_surface_create_from_png(path);
    assert_int_equal(cairo_surface_status(loaded), CAIRO_STATUS_SUCCESS);
    image im =
        image_create(cairo_image_surface_get_width(loaded), cairo_image_surface_get_height(loaded));
    cairo_surface_t *target = cairo_image_surface_create_for_data(
        (unsigned char *)im.pixels, CAIRO_FORMAT_ARGB32, im.width, im.height, 4 * im.pitch);
    cairo_t *cr = cairo_create(target);
    cairo_set_source_surface(cr, loaded, 0, 0);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(target);
    cairo_surface_destroy(loaded);
    return im;
}

colour colour_at(const image *im, int x, int y)
{
    assert_true(x >= 0 && x < im->width && y >= 0 && y < im->height);
    return pixel_colour(im->pixels[(ptrdiff_t)y * im->pitch + x]);
}

int colour_gap(colour a, colour b)
{
    return (int)greater(greater(abs(a.r - b.r), abs(a.g - b.g)),
                        greater(abs(a.b - b.b), abs(a.a - b.a)));
}

static colour stored_channels(const image *im, int x, int y)
{
    uint32_t pixel = im->pixels[(ptrdiff_t)y * im->pitch + x];
    colour c = colour_of(pixel);
    c.a = (uint8_t)(pixel >> 24);
    return c;
}

int pixels_apart(const image *a, const image *b, int tolerance)
{
    assert_true(a->width == b->width && a->height == b->height);
    int count = 0;
    for (int y = 0; y < a->height; y++)
        for (int x = 0; x < a->width; x++)
            count += colour_gap(stored_channels(a, x, y), stored_channels(b, x, y)) > tolerance;
    return count;
}
