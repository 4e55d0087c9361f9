/* A canvas can save a PNG, but not at once and not with a scene in it, so the chunks are written
 * here. */
#include "render/png.h"

#include "formats/png_chunk.h"
#include "text/buffer.h"

#include <errno.h>
#include <string.h>

/* In web/host/packing.ts. */
void deflate_into(const void *bytes, size_t size, buffer *out);
uint32_t crc_of(const void *bytes, size_t size);

enum { TYPE_BYTES = 4 };

static void add_word(buffer *out, uint32_t word)
{
    const uint8_t big_endian[] = {(uint8_t)(word >> 24), (uint8_t)(word >> 16),
                                  (uint8_t)(word >> 8), (uint8_t)word};
    buffer_add_bytes(out, big_endian, sizeof big_endian);
}

/* Takes a chunk's type followed by its data, and empties it. */
static void add_chunk(buffer *png, buffer *chunk)
{
    png->failed |= chunk->failed;
    if (!chunk->failed) {
        add_word(png, (uint32_t)chunk->length - TYPE_BYTES);
        buffer_add_bytes(png, chunk->data, chunk->length);
        add_word(png, crc_of(chunk->data, chunk->length));
    }
    buffer_free(chunk);
}

static void add_header(buffer *png, const image *im)
{
    static const uint8_t EIGHT_BIT_RGBA[] = {8, 6, 0, 0, 0};
    buffer chunk = {0};
    buffer_add(png, PNG_SIGNATURE);
    buffer_add(&chunk, "IHDR");
    add_word(&chunk, (uint32_t)im->width);
    add_word(&chunk, (uint32_t)im->height);
    buffer_add_bytes(&chunk, EIGHT_BIT_RGBA, sizeof EIGHT_BIT_RGBA);
    add_chunk(png, &chunk);
}

static void add_scene(buffer *png, const char *text)
{
    /* The keyword's end; compressed, by deflate; no language, and no translated keyword. */
    static const char TEXT_HEAD[] = "iTXt" PNG_SCENE_KEYWORD "\0\1\0\0";
    buffer chunk = {0}, stream = {0};
    deflate_into(text, strlen(text), &stream);
    bool fits = strlen(text) < PNG_MOST_CHUNK_BYTES;
    png->failed |= stream.failed;
    for (size_t at = 0; at < stream.length; at += PNG_MOST_CHUNK_BYTES) {
        size_t left = stream.length - at;
        buffer_add_bytes(&chunk, fits ? TEXT_HEAD : PNG_SCENE_CHUNK,
                         fits ? sizeof TEXT_HEAD : TYPE_BYTES);
        buffer_add_bytes(&chunk, stream.data + at,
                         left < PNG_MOST_CHUNK_BYTES ? left : PNG_MOST_CHUNK_BYTES);
        add_chunk(png, &chunk);
    }
    buffer_free(&stream);
}

static void add_pixels(buffer *png, const image *im)
{
    buffer chunk = {0}, rows = {0};
    for (ptrdiff_t y = 0; y < im->height; y++) {
        buffer_add_char(&rows, 0); /* no filter */
        colour *row = (colour *)buffer_extend(&rows, (size_t)im->width * sizeof *row);
        for (int x = 0; row && x < im->width; x++)
            row[x] = pixel_colour(im->pixels[y * im->pitch + x]);
    }
    png->failed |= rows.failed;
    buffer_add(&chunk, "IDAT");
    deflate_into(rows.data, rows.length, &chunk);
    buffer_free(&rows);
    add_chunk(png, &chunk);
}

bool encode_png(FILE *file, const image *im, const char *scene_text)
{
    buffer png = {0}, end = {0};
    add_header(&png, im);
    if (scene_text)
        add_scene(&png, scene_text);
    add_pixels(&png, im);
    buffer_add(&end, "IEND");
    add_chunk(&png, &end);
    bool written = !png.failed && fwrite(png.data, 1, png.length, file) == png.length;
    buffer_free(&png);
    if (!written)
        errno = ENOMEM;
    return written;
}
