#include "text/buffer.h"

#include "base/number.h"
#include "text/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void buffer_free(buffer *out)
{
    free(out->data);
    *out = (buffer){0};
}

void buffer_cut(buffer *out, size_t length)
{
    if (length < out->length) {
        out->length = length;
        out->data[length] = '\0';
    }
}

const char *buffer_text(const buffer *out) { return out->data ? out->data : ""; }

static bool reserve(buffer *out, size_t count)
{
    if (out->data && count < out->capacity - out->length)
        return true;
    if (count > SIZE_MAX / 4 - out->length)
        return false;
    size_t capacity = out->length + out->length / 2 + count + 64;
    char *data = realloc(out->data, capacity);
    if (!data)
        return false;
    out->data = data;
    out->capacity = capacity;
    return true;
}

char *buffer_extend(buffer *out, size_t count)
{
    if (out->failed || !reserve(out, count)) {
        out->failed = true;
        return NULL;
    }
    out->length += count;
    out->data[out->length] = '\0';
    return out->data + out->length - count;
}

void buffer_add_bytes(buffer *out, const void *bytes, size_t count)
{
    char *added = buffer_extend(out, count);
    if (added && count > 0)
        memcpy(added, bytes, count);
}

void buffer_add(buffer *out, const char *text) { buffer_add_bytes(out, text, strlen(text)); }

void buffer_add_char(buffer *out, char c) { buffer_add_bytes(out, &c, 1); }

void buffer_printf(buffer *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    out->failed |= length < 0;
    char *added = buffer_extend(out, (size_t)length);
    if (!added)
        return;
    va_start(arguments, format);
    vsnprintf(added, (size_t)length + 1, format, arguments);
    va_end(arguments);
}

void buffer_add_number(buffer *out, double value, int decimals)
{
    char text[NUMBER_TEXT_SIZE];
    buffer_add_bytes(out, text, number_write(text, value, decimals));
}

void buffer_add_number_after(buffer *out, const char *text, double value, int decimals)
{
    buffer_add(out, text);
    buffer_add_number(out, value, decimals);
}

/* Adds the character that utf8_next read as `c` from the bytes between `start` and `end`. */
static void add_character(buffer *out, uint32_t c, const char *start, const char *end)
{
    if (c == UTF8_REPLACEMENT)
        buffer_add(out, "\ufffd");
    else
        buffer_add_bytes(out, start, (size_t)(end - start));
}

void buffer_add_json(buffer *out, const char *text)
{
    buffer_add_char(out, '"');
    for (const char *start = text; *text; start = text) {
        uint32_t c = utf8_next(&text);
        if (c == '"' || c == '\\')
            buffer_printf(out, "\\%c", (int)c);
        else if (c == '\n')
            buffer_add(out, "\\n");
        else if (c < ' ')
            buffer_printf(out, "\\u%04x", (unsigned)c);
        else
            add_character(out, c, start, text);
    }
    buffer_add_char(out, '"');
}

void buffer_add_xml(buffer *out, const char *text)
{
    for (const char *start = text; *text; start = text) {
        uint32_t c = utf8_next(&text);
        if (c == '<')
            buffer_add(out, "&lt;");
        else if (c == '>')
            buffer_add(out, "&gt;");
        else if (c == '&')
            buffer_add(out, "&amp;");
        else if (c == '"' || c == '\'' || c == '\t' || c == '\n' || c == '\r')
            buffer_printf(out, "&#%d;", (int)c);
        else /* XML cannot hold the other control characters, even escaped */
            add_character(out, c < ' ' || c == 0xFFFE || c == 0xFFFF ? UTF8_REPLACEMENT : c, start,
                          text);
    }
}

void buffer_add_csv(buffer *out, const char *text)
{
    bool quoted = strpbrk(text, ",;\"\t\r\n") != NULL;
    if (quoted)
        buffer_add_char(out, '"');
    if (*text && strchr("=+-@\t\r", *text))
        buffer_add_char(out, '\''); /* so that a spreadsheet does not run it as a formula */
    for (const char *start = text; *text; start = text) {
        uint32_t c = utf8_next(&text);
        if (c == '"')
            buffer_add_char(out, '"');
        add_character(out, c, start, text);
    }
    if (quoted)
        buffer_add_char(out, '"');
}
