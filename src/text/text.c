#include "text/text.h"

#include "base/number.h"

#include <string.h>

uint32_t utf8_next(const char **text)
{
    /* For each length, the least character that has no shorter encoding. */
    static const uint32_t LEAST[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4)
        return UTF8_REPLACEMENT;
    int more = bytes[0] < 0xE0 ? 1 : bytes[0] < 0xF0 ? 2 : 3;
    uint32_t c = bytes[0] & (0x3FU >> more);
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return UTF8_REPLACEMENT;
        c = c << 6 | (bytes[i] & 0x3FU);
    }
    if (c < LEAST[more] || c > 0x10FFFF || (c >= 0xD800 && c <= 0xDFFF))
        return UTF8_REPLACEMENT;
    *text += more;
    return c;
}

bool utf8_valid(const char *text, size_t length)
{
    for (const char *end = text + length; text < end;) {
        uint64_t eight = UINT64_MAX;
        if (end - text >= 8)
            memcpy(&eight, text, 8);
        const char *start = text;
        if ((eight & 0x8080808080808080U) == 0) /* all ASCII */
            text += 8;
        else if (utf8_next(&text) == UTF8_REPLACEMENT && text == start + 1)
            return false;
    }
    return true;
}

void text_make_printable(char *text)
{
    while (*text) {
        const char *next = text;
        uint32_t c = utf8_next(&next);
        size_t length = (size_t)(next - text);
        if (c < ' ' || (c >= 0x7F && c < 0xA0))
            memset(text, ' ', length);
        else if (c == UTF8_REPLACEMENT && length == 1)
            *text = '?';
        text += length;
    }
}

bool text_starts(const char *text, const char *start)
{
    for (; *start; text++, start++)
        if (word_lower(*text) != word_lower(*start))
            return false;
    return true;
}

bool text_ends(const char *text, const char *end)
{
    size_t length = strlen(text), end_length = strlen(end);
    return length >= end_length && text_starts(text + length - end_length, end);
}

bool text_holds(const char *text, const char *part)
{
    for (; *text; text++)
        if (text_starts(text, part))
            return true;
    return false;
}

bool text_to_number(const char *text, double *value)
{
    char pointed[128];
    text = text_skip_space(text);
    const char *comma = strchr(text, ',');
    if (comma && strlen(text) < sizeof pointed) {
        memcpy(pointed, text, strlen(text) + 1);
        pointed[comma - text] = '.';
        text = pointed;
    }
    size_t length = number_read(text, value);
    return length > 0 && !*text_skip_space(text + length);
}

int text_count_lines(const char *from, const char *to)
{
    int count = 0;
    for (; from < to; from++)
        count += *from == '\n';
    return count;
}
