#include "formats/source.h"

#include "formats/png_chunk.h"
#include "formats/recode.h"
#include "formats/unpack.h"
#include "text/text.h"

#include <string.h>

static bool begins(const buffer *bytes, const char *mark, size_t size)
{
    return bytes->length >= size && memcmp(bytes->data, mark, size) == 0;
}

static void replace_text(source *in, buffer *with)
{
    buffer_free(&in->text);
    in->text = *with;
}

/* ---- PNG and gzip ---- */

static bool unpack(source *in, failure *why)
{
    const buffer *bytes = &in->text;
    buffer inner = {0};
    unpack_result result;
    in->from_picture = begins(bytes, PNG_SIGNATURE, strlen(PNG_SIGNATURE));
    if (in->from_picture)
        result = unpack_png_scene(bytes->data, bytes->length, LIMIT_FILE_BYTES, &inner);
    else if (begins(bytes, "\x1f\x8b", 2)) /* gzip, as in .svgz */
        result = unpack_deflated(bytes->data, bytes->length, LIMIT_FILE_BYTES, &inner);
    else
        return true;
    replace_text(in, &inner);
    if (result == UNPACK_ABSENT)
        return FAIL(why, in->name, 0,
                    "this picture holds no scene; only a PNG that gaitpad saved does, and image "
                    "editors may drop it");
    if (result == UNPACK_TOO_BIG)
        return FAIL(why, in->name, 0, "unpacks to more than the limit of %d MB",
                    LIMIT_FILE_MEGABYTES);
    return result == UNPACK_OK || FAIL(why, in->name, 0, "is damaged or cut short");
}

/* ---- Encodings ---- */

typedef struct encoding {
    const char *name; /* as recode knows it */
    size_t unit_size; /* bytes */
} encoding;

/* The encoding of text that is not UTF-8. Without a byte order mark, the zero bytes in its first
 * character show which it is. */
static encoding guess_encoding(const buffer *bytes)
{
    const char *b = bytes->data;
    if (bytes->length >= 4 && (b[0] || b[1]) && !b[2] && !b[3])
        return (encoding){"UTF-32LE", 4};
    if (bytes->length >= 4 && !b[0] && !b[1] && b[3])
        return (encoding){"UTF-32BE", 4};
    if (begins(bytes, "\xff\xfe", 2) || (bytes->length >= 2 && b[0] && !b[1]))
        return (encoding){"UTF-16LE", 2};
    if (begins(bytes, "\xfe\xff", 2) || (bytes->length >= 2 && !b[0] && b[1]))
        return (encoding){"UTF-16BE", 2};
    return (encoding){"WINDOWS-1252", 1};
}

static bool convert_to_utf8(source *in, encoding from)
{
    buffer text = {0};
    if (!recode(in->text.data, in->text.length, from.name, from.unit_size, &text))
        return false;
    replace_text(in, &text);
    return true;
}

static void drop_byte_order_marks(buffer *text)
{
    size_t skipped = 0;
    while (strncmp(buffer_text(text) + skipped, "\xef\xbb\xbf", 3) == 0)
        skipped += 3;
    if (text->data && skipped > 0) {
        memmove(text->data, text->data + skipped, text->length - skipped);
        buffer_cut(text, text->length - skipped);
    }
}

static void unify_line_ends(buffer *text)
{
    char *to = text->data ? strchr(text->data, '\r') : NULL;
    if (!to)
        return;
    for (const char *from = to; *from; from++) {
        if (*from != '\r')
            *to++ = *from;
        else if (from[1] != '\n')
            *to++ = '\n';
    }
    buffer_cut(text, (size_t)(to - text->data));
}

static bool is_binary(const buffer *text) { return strlen(buffer_text(text)) < text->length; }

static bool decode(source *in, failure *why)
{
    if (begins(&in->text, "PK\3\4", 4) || begins(&in->text, "\xd0\xcf\x11\xe0", 4))
        return FAIL(why, in->name, 0,
                    "is a workbook or a zip archive; save the sheet as CSV, or unpack it");
    encoding from = guess_encoding(&in->text);
    if (from.unit_size == 1)
        drop_byte_order_marks(&in->text);
    bool is_utf8 = from.unit_size == 1 && utf8_valid(buffer_text(&in->text), in->text.length);
    if (!is_utf8 && !convert_to_utf8(in, from))
        return FAIL(why, in->name, 0, "this system cannot read %s; save it as UTF-8", from.name);
    if (in->text.failed)
        return out_of_memory_reading(why, in->name);
    if (is_binary(&in->text))
        return FAIL(
            why, in->name, 0,
            "is not a text file; gaitpad reads JSON, SVG, Tiled, LDtk, GPX, CSV, creature files "
            "and its own PNGs");
    drop_byte_order_marks(&in->text);
    if (in->text.length > 0 && in->text.data[in->text.length - 1] == '\x1a')
        buffer_cut(&in->text, in->text.length - 1); /* DOS's end-of-file mark */
    if (!*text_skip_space(buffer_text(&in->text)))
        return FAIL(why, in->name, 0, "is empty");
    unify_line_ends(&in->text);
    return true;
}

/* ---- Opening ---- */

static bool finish_opening(source *in, const char *name, failure *why)
{
    snprintf(in->name, sizeof in->name, "%s", name);
    in->built_in = false;
    if (unpack(in, why) && decode(in, why))
        return true;
    source_close(in);
    return false;
}

bool source_open(source *in, const char *path, failure *why)
{
    in->on_disk = true;
    return file_read(path, &in->text, why) && finish_opening(in, path, why);
}

bool source_from_bytes(source *in, const char *name, const void *bytes, size_t size, failure *why)
{
    in->text = (buffer){0};
    in->on_disk = false;
    if (size > LIMIT_FILE_BYTES)
        return FAIL(why, name, 0, "is larger than the limit of %d MB", LIMIT_FILE_MEGABYTES);
    buffer_add_bytes(&in->text, bytes, size);
    return finish_opening(in, name, why);
}

void source_close(source *in) { buffer_free(&in->text); }
