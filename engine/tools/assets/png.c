#include "engine/tools/assets/png.h"

#include "engine/text/file.h"

#include <string.h>
#include <zlib.h>

#define SIGNATURE "\x89PNG\r\n\x1A\n"

/* A chunk is its length, its type, that many bytes, and a checksum. */
enum {
    SIGNATURE_SIZE = sizeof SIGNATURE - 1,
    TYPE_AT = 4,
    TYPE_SIZE = 4,
    DATA_AT = 8,
    CHUNK_OVERHEAD = 12,
    WIDTH_AT = SIGNATURE_SIZE + DATA_AT,
    HEIGHT_AT = WIDTH_AT + 4,
    WIDEST_PIXEL = 8, /* bytes */
    ROW_OVERHEAD = 8  /* a filter byte for each interlace pass that crosses the row */
};

static guint32 big_endian(const guint8 *bytes) {
    guint32 value = 0;
    memcpy(&value, bytes, sizeof value);
    return GUINT32_FROM_BE(value);
}

static bool chunk_is(const guint8 *chunk, const char *type) {
    return memcmp(chunk + TYPE_AT, type, TYPE_SIZE) == 0;
}

static bool unpacks_to_more_than(const GByteArray *packed, size_t limit) {
    guint8 discarded[16 * KIBIBYTE];
    z_stream stream = {.next_in = packed->data, .avail_in = packed->len};
    int status = inflateInit(&stream);
    while (status == Z_OK && stream.total_out <= limit) {
        stream.next_out = discarded;
        stream.avail_out = sizeof discarded;
        status = inflate(&stream, Z_NO_FLUSH);
    }
    bool more = stream.total_out > limit;
    inflateEnd(&stream);
    return more;
}

static bool keep_picture_chunks(const char *name, const guint8 *bytes, size_t size,
                                GByteArray *bare, GByteArray *pixels, GError **error) {
    for (size_t at = SIGNATURE_SIZE; size - at >= CHUNK_OVERHEAD;) {
        const guint8 *chunk = bytes + at;
        guint32 length = big_endian(chunk);
        if (length > size - at - CHUNK_OVERHEAD) {
            break;
        }
        if (chunk_is(chunk, "acTL") && length >= 4 && big_endian(chunk + DATA_AT) > 1) {
            return file_refuse(error, name, "an animated PNG; export its frames as one sheet");
        }
        if (chunk_is(chunk, "IDAT")) {
            g_byte_array_append(pixels, chunk + DATA_AT, length);
        }
        if (chunk_is(chunk, "IHDR") || chunk_is(chunk, "PLTE") || chunk_is(chunk, "tRNS") ||
            chunk_is(chunk, "IDAT") || chunk_is(chunk, "IEND")) {
            g_byte_array_append(bare, chunk, length + CHUNK_OVERHEAD);
        }
        at += length + CHUNK_OVERHEAD;
    }
    return true;
}

static bool check_size(const char *name, size_t width, size_t height, size_t pixel_limit,
                       GError **error) {
    if (width > PNG_SIDE_LIMIT || height > PNG_SIDE_LIMIT) {
        return file_refuse(error, name, "%zux%zu pixels; the limit is %d a side", width, height,
                           PNG_SIDE_LIMIT);
    }
    return width * height <= pixel_limit ||
           file_refuse(error, name, "%zux%zu pixels is far more than the screen shows", width,
                       height);
}

bool png_size(GBytes *file, size_t *width, size_t *height) {
    size_t size = 0;
    const guint8 *bytes = g_bytes_get_data(file, &size);
    if (size < HEIGHT_AT + 4 || memcmp(bytes, SIGNATURE, SIGNATURE_SIZE) != 0 ||
        !chunk_is(bytes + SIGNATURE_SIZE, "IHDR")) {
        return false;
    }
    *width = big_endian(bytes + WIDTH_AT);
    *height = big_endian(bytes + HEIGHT_AT);
    return true;
}

GBytes *png_bare(const char *name, GBytes *file, size_t pixel_limit, GError **error) {
    size_t width = 0;
    size_t height = 0;
    if (!png_size(file, &width, &height)) {
        file_set_error(error, name, "not a PNG file");
        return NULL;
    }
    size_t size = 0;
    const guint8 *bytes = g_bytes_get_data(file, &size);
    g_autoptr(GByteArray) bare = g_byte_array_append(g_byte_array_new(), bytes, SIGNATURE_SIZE);
    g_autoptr(GByteArray) pixels = g_byte_array_new();
    if (!check_size(name, width, height, pixel_limit, error) ||
        !keep_picture_chunks(name, bytes, size, bare, pixels, error)) {
        return NULL;
    }
    if (unpacks_to_more_than(pixels, height * (width * WIDEST_PIXEL + ROW_OVERHEAD))) {
        file_set_error(error, name, "holds more data than its %zux%zu pixels", width, height);
        return NULL;
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&bare));
}
