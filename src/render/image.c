#include "render/image.h"

#include <stdlib.h>

image image_create(int width, int height)
{
    bool has_size = width > 0 && height > 0;
    uint32_t *pixels = has_size ? calloc((size_t)width * (size_t)height, sizeof *pixels) : NULL;
    return (image){pixels, width, height, width};
}

void image_destroy(image *im)
{
    free(im->pixels);
    *im = (image){0};
}
