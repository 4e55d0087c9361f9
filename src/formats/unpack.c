#include "formats/unpack.h"

#include "formats/png_chunk.h"
#include "text/text.h"

#include <string.h>

static int base64_digit(char c)
{
    if (c >= 'A' && c <= 'Z')
        return c - 'A';
    if (c >= 'a' && c <= 'z')
        return c - 'a' + 26;
    return text_is_digit(c) ? c - '0' + 52 : c == '+' ? 62 : c == '/' ? 63 : -1;
}

unpack_result unpack_base64(const char *text, buffer *out)
{
    unsigned char *next = (unsigned char *)buffer_extend(out, strlen(text) / 4 * 3 + 2);
    if (!next)
        return UNPACK_TOO_BIG;
    uint32_t bits = 0;
    int bit_count = 0;
    for (; *text; text++) {
        int digit = base64_digit(*text);
        if (digit < 0 && (*text == '=' || text_is_space(*text)))
            continue;
        if (digit < 0)
            break;
        bits = bits << 6 | (uint32_t)digit;
        bit_count += 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            *next++ = (unsigned char)(bits >> bit_count);
        }
    }
    buffer_cut(out, (size_t)((char *)next - out->data));
    return *text ? UNPACK_DAMAGED : UNPACK_OK;
}

/* What follows the keyword in a text chunk. Image tools turn the three types into one another. */
static unpack_result chunk_text(const char *type, const char *at, const char *end, size_t most,
                                buffer *out)
{
    bool deflated = type[0] == 'z';
    ptrdiff_t flags = type[0] == 'i' ? 2 : deflated;
    if (end - at < flags)
        return UNPACK_DAMAGED;
    deflated = deflated || (type[0] == 'i' && at[0]);
    at += flags;
    for (int field = 0; type[0] == 'i' && field < 2; field++) { /* language, translated keyword */
        at = memchr(at, 0, (size_t)(end - at));
        if (!at)
            return UNPACK_DAMAGED;
        at++;
    }
    if (deflated)
        return unpack_deflated(at, (size_t)(end - at), most, out);
    buffer_add_bytes(out, at, (size_t)(end - at));
    return out->failed ? UNPACK_TOO_BIG : UNPACK_OK;
}

unpack_result unpack_png_scene(const void *png, size_t size, size_t most, buffer *out)
{
    /* After the signature, each chunk is a length, a type, the data and a checksum. */
    const size_t signature = 8, overhead = 12, keyword_size = sizeof PNG_SCENE_KEYWORD;
    unpack_result result = UNPACK_DAMAGED;
    buffer stream = {0};
    for (size_t at = signature; at + overhead <= size;) {
        const unsigned char *head = (const unsigned char *)png + at;
        const char *type = (const char *)head + 4, *data = type + 4;
        size_t length = (size_t)head[0] << 24 | (size_t)head[1] << 16 | (size_t)head[2] << 8;
        length |= head[3];
        if (length > size - at - overhead)
            break;
        if (memcmp(type, "IEND", 4) == 0) {
            result = stream.failed       ? UNPACK_TOO_BIG
                     : stream.length > 0 ? unpack_deflated(stream.data, stream.length, most, out)
                                         : UNPACK_ABSENT;
            break;
        }
        if (memcmp(type, PNG_SCENE_CHUNK, 4) == 0)
            buffer_add_bytes(&stream, data, length);
        bool text =
            !memcmp(type, "zTXt", 4) || !memcmp(type, "iTXt", 4) || !memcmp(type, "tEXt", 4);
        if (text && length >= keyword_size && memcmp(data, PNG_SCENE_KEYWORD, keyword_size) == 0) {
            result = chunk_text(type, data + keyword_size, data + length, most, out);
            break;
        }
        at += length + overhead;
    }
    buffer_free(&stream);
    return result;
}
