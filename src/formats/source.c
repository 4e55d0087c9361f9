#include "formats/source.h"

#include "formats/json.h"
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

/* ---- Wrappings ---- */

static bool unwrap(source *in, failure *why)
{
    const buffer *bytes = &in->text;
    buffer inner = {0};
    unpack_result result;
    in->from_picture = begins(bytes, "\x89PNG\r\n\x1a\n", 8);
    if (in->from_picture)
        result = unpack_png_text(bytes->data, bytes->length, "gaitpad", LIMIT_FILE_BYTES, &inner);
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
    size_t width; /* bytes to a code unit */
    bool big_endian;
} encoding;

/* Without a byte order mark, the zeros around a first ASCII character give the encoding away. */
static encoding guess_encoding(const buffer *bytes)
{
    const char *b = bytes->data;
    if (bytes->length >= 4 && (b[0] || b[1]) && !b[2] && !b[3])
        return (encoding){4, false};
    if (bytes->length >= 4 && !b[0] && !b[1] && b[3])
        return (encoding){4, true};
    if (begins(bytes, "\xff\xfe", 2) || (bytes->length >= 2 && b[0] && !b[1]))
        return (encoding){2, false};
    if (begins(bytes, "\xfe\xff", 2) || (bytes->length >= 2 && !b[0] && b[1]))
        return (encoding){2, true};
    return (encoding){1, false};
}

static uint32_t unit_at(const buffer *bytes, size_t at, encoding form)
{
    uint32_t unit = 0;
    for (size_t i = 0; i < form.width && at + form.width <= bytes->length; i++)
        unit = unit << 8 | (uint8_t)bytes->data[at + (form.big_endian ? i : form.width - 1 - i)];
    return unit;
}

/* Windows-1252 is Latin-1 but for these 32. */
static uint32_t from_windows(uint32_t byte)
{
    static const uint16_t FROM_0X80[32] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};
    return byte >= 0x80 && byte < 0xA0 ? FROM_0X80[byte - 0x80] : byte;
}

static void convert_to_utf8(source *in, encoding form)
{
    buffer text = {0};
    for (size_t at = 0; at + form.width <= in->text.length; at += form.width) {
        uint32_t c = unit_at(&in->text, at, form);
        if (form.width == 1)
            c = from_windows(c);
        if (c >> 10 == 0xD800 >> 10 && unit_at(&in->text, at + 2, form) >> 10 == 0xDC00 >> 10) {
            at += 2; /* a surrogate pair */
            c = 0x10000 + ((c & 0x3FF) << 10 | (unit_at(&in->text, at, form) & 0x3FF));
        }
        utf8_add(&text, c > 0x10FFFF || c >> 11 == 0xD800 >> 11 ? UTF8_REPLACEMENT : c);
        if (c == 0)
            break; /* not text after all, which the caller will see */
    }
    replace_text(in, &text);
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
    encoding form = guess_encoding(&in->text);
    if (form.width == 1)
        drop_byte_order_marks(&in->text);
    if (form.width > 1 || !utf8_valid(buffer_text(&in->text), in->text.length))
        convert_to_utf8(in, form);
    if (in->text.failed)
        return out_of_memory_reading(why, in->name);
    if (is_binary(&in->text))
        return FAIL(why, in->name, 0,
                    "is not a text file; gaitpad reads JSON, SVG, Tiled, GPX, CSV, creature files "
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
    if (unwrap(in, why) && decode(in, why))
        return true;
    source_close(in);
    return false;
}

bool source_open(source *in, const char *path, failure *why)
{
    return file_read(path, &in->text, why) && finish_opening(in, path, why);
}

bool source_from_bytes(source *in, const char *name, const void *bytes, size_t size, failure *why)
{
    in->text = (buffer){0};
    if (size > LIMIT_FILE_BYTES)
        return FAIL(why, name, 0, "is larger than the limit of %d MB", LIMIT_FILE_MEGABYTES);
    buffer_add_bytes(&in->text, bytes, size);
    return finish_opening(in, name, why);
}

void source_close(source *in) { buffer_free(&in->text); }

/* A heading or a dotted key comes early in a creature file, whatever comments precede it. */
static bool looks_like_a_creature(const char *text)
{
    while (*text == ';' || *text == '#' || text_starts(text, "//"))
        text = text_skip_space(text + strcspn(text, "\n"));
    if (*text == '[')
        return text_is_letter(*text_skip_space(text + 1));
    return text_starts(text, "body.") || text_starts(text, "legs.") || text_starts(text, "leg.");
}

source_kind source_kind_of(const source *in)
{
    const char *text = text_skip_space(in->text.data);
    if (*text == '{') {
        static const char *const SCENE[] = {"version", "creature", "creatures", "terrain", "script",
                                            "compare", "camera",   "overlays",  NULL};
        static const char *const TILED[] = {"layers", NULL};
        return json_has_top_key(in, SCENE) && !json_has_top_key(in, TILED) ? SOURCE_SCENE
                                                                           : SOURCE_TERRAIN;
    }
    if (*text != '<' && (text_ends(in->name, ".ini") || looks_like_a_creature(text)))
        return SOURCE_CREATURE;
    return SOURCE_TERRAIN;
}
