#include "formats/decompress.h"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

unpack_result unpack_deflated(const void *bytes, size_t size, size_t most, buffer *out)
{
    const int either_header = 32; /* makes zlib accept a gzip or a zlib header */
    z_stream stream = {.next_in = bytes, .avail_in = (uInt)size};
    if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK)
        return UNPACK_TOO_BIG;
    int status = Z_OK;
    while (status == Z_OK && stream.total_out <= most && !out->failed) {
        unsigned char piece[1 << 15];
        stream.next_out = piece;
        stream.avail_out = sizeof piece;
        status = inflate(&stream, Z_NO_FLUSH);
        buffer_add_bytes(out, piece, sizeof piece - stream.avail_out);
    }
    bool too_big = stream.total_out > most || out->failed;
    inflateEnd(&stream);
    return too_big ? UNPACK_TOO_BIG : status == Z_STREAM_END ? UNPACK_OK : UNPACK_DAMAGED;
}

unpack_result unpack_zstd(const void *bytes, size_t size, size_t most, buffer *out)
{
    size_t before = out->length;
    char *room = buffer_extend(out, most);
    if (!room)
        return UNPACK_TOO_BIG;
    size_t length = ZSTD_decompress(room, most, bytes, size);
    buffer_cut(out, before + (ZSTD_isError(length) ? 0 : length));
    return ZSTD_isError(length) ? UNPACK_DAMAGED : UNPACK_OK;
}
