#include "render/png.h"

#include "formats/png_chunk.h"

#include <errno.h>
#include <png.h>
#include <string.h>
#include <zlib.h>

/* What is written with the pixels: the scene's text, or else that text deflated. */
typedef struct cargo {
    const char *text;
    Bytef *deflated;
    uLongf size;
} cargo;

static bool is_opaque(const image *im)
{
    uint32_t common = UINT32_MAX;
    for (ptrdiff_t y = 0; y < im->height; y++)
        for (int x = 0; x < im->width; x++)
            common &= im->pixels[y * im->pitch + x];
    return common >> 24 == 255;
}

static void attach_scene(png_structp png, png_infop info, const char *scene_text)
{
    /* A zTXt chunk holds Latin-1, so only plain ASCII reads the same from it as from UTF-8. */
    bool ascii = true;
    for (const char *c = scene_text; *c; c++)
        ascii &= (unsigned char)*c < 0x80;
    png_text chunk = {.compression = ascii ? PNG_TEXT_COMPRESSION_zTXt : PNG_ITXT_COMPRESSION_zTXt,
                      .key = PNG_SCENE_KEYWORD,
                      .text = (char *)scene_text};
    png_set_text(png, info, &chunk, 1);
}

static void write_all(png_structp png, png_infop info, colour *row, const image *im,
                      const cargo *scene)
{
    bool opaque = is_opaque(im);
    png_set_IHDR(png, info, (png_uint_32)im->width, (png_uint_32)im->height, 8,
                 opaque ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    /* Flat colours compress best, and soonest, unfiltered. */
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    if (scene->text)
        attach_scene(png, info, scene->text);
    png_write_info(png, info);
    for (size_t at = 0; at < scene->size; at += PNG_MOST_CHUNK_BYTES)
        png_write_chunk(png, (png_const_bytep)PNG_SCENE_CHUNK, scene->deflated + at,
                        scene->size - at < PNG_MOST_CHUNK_BYTES ? scene->size - at
                                                                : PNG_MOST_CHUNK_BYTES);
    if (opaque) /* libpng drops the fourth byte of each pixel */
        png_set_filler(png, 0, PNG_FILLER_AFTER);
    for (ptrdiff_t y = 0; y < im->height; y++) {
        for (int x = 0; x < im->width; x++)
            row[x] = pixel_colour(im->pixels[y * im->pitch + x]);
        png_write_row(png, (png_bytep)row);
    }
    png_write_end(png, NULL);
}

/* The caller reports a failure, from errno; libpng would print its own line. */
static void on_error(png_structp png, png_const_charp message)
{
    (void)message;
    png_longjmp(png, 1);
}

static bool try_writing(png_structp png, png_infop info, colour *row, const image *im,
                        const cargo *scene)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    write_all(png, info, row, im, scene);
    return true;
}

static bool pack(cargo *scene)
{
    size_t length = scene->text ? strlen(scene->text) : 0;
    if (length < PNG_MOST_CHUNK_BYTES)
        return true;
    const Bytef *text = (const Bytef *)scene->text;
    uLongf size = compressBound(length);
    Bytef *deflated = malloc(size);
    bool packed = deflated && compress(deflated, &size, text, length) == Z_OK;
    *scene = (cargo){.deflated = deflated, .size = size};
    return packed;
}

bool encode_png(FILE *file, const image *im, const char *scene_text)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, on_error, NULL);
    png_infop info = png_create_info_struct(png);
    colour *row = malloc((size_t)im->width * sizeof *row);
    png_init_io(png, file);
    cargo scene = {.text = scene_text};
    bool written = info && row && pack(&scene) && try_writing(png, info, row, im, &scene);
    int cause = ferror(file) ? errno : ENOMEM;
    png_destroy_write_struct(&png, &info);
    free(row);
    free(scene.deflated);
    if (!written)
        errno = cause;
    return written;
}
