#include "formats/recode.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <string.h>

bool recode(const char *bytes, size_t size, const char *encoding, size_t unit_size, buffer *out)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return false;
    char *next = (char *)bytes;
    for (size_t left = size; left >= unit_size;) {
        char piece[1 << 15], *end = piece;
        size_t space = sizeof piece;
        bool invalid = iconv(converter, &next, &left, &end, &space) == (size_t)-1 && errno != E2BIG;
        buffer_add_bytes(out, piece, sizeof piece - space);
        if (memchr(piece, 0, sizeof piece - space))
            break; /* it is not text, so the rest would be wasted work */
        if (invalid && left >= unit_size) {
            buffer_add(out, "\ufffd");
            next += unit_size;
            left -= unit_size;
        }
    }
    iconv_close(converter);
    return true;
}
