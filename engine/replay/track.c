/* A tick is a list of runs in rising order: a length, the number of unchanged bytes skipped before
 * the run, and its new bytes. A length of 0 ends the tick. Numbers take seven bits a byte, low bits
 * first, with the top bit set on all but the last. */
#include "engine/replay/track.h"

#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

enum {
    FRAME_SIZE = sizeof(track_frame),
    BUFFER_SIZE = 0x4000,
    NUMBER_BITS = 7,
    NUMBER_MORE = 1 << NUMBER_BITS,
    NUMBER_LONGEST = 3,
    RUN_HEAD_SIZE = 2, /* so a shorter gap is cheaper to copy than to skip */
    COMPARED_AT_ONCE = 64
};

struct track_writer {
    z_stream stream;
    track_frame frame;
    GByteArray *changes;
    GByteArray *packed;
};

struct track_reader {
    z_stream stream;
    track_frame frame;
    GBytes *block;
    size_t next;
    size_t filled;
    uint8_t buffer[BUFFER_SIZE];
};

/* With these arguments zlib fails only for want of memory, which ends the program as in GLib. */
static void require_zlib(int status) {
    if (status != Z_OK) {
        g_error("zlib: %s", zError(status));
    }
}

track_writer *track_writer_new(void) {
    track_writer *writer = g_new0(track_writer, 1);
    require_zlib(deflateInit(&writer->stream, Z_DEFAULT_COMPRESSION));
    writer->changes = g_byte_array_new();
    writer->packed = g_byte_array_new();
    return writer;
}

void track_writer_free(track_writer *writer) {
    deflateEnd(&writer->stream);
    g_byte_array_unref(writer->changes);
    g_byte_array_unref(writer->packed);
    g_free(writer);
}

static void pack(track_writer *writer, int flush) {
    uint8_t buffer[BUFFER_SIZE];
    writer->stream.next_in = writer->changes->data;
    writer->stream.avail_in = writer->changes->len;
    do {
        writer->stream.next_out = buffer;
        writer->stream.avail_out = sizeof buffer;
        deflate(&writer->stream, flush);
        g_byte_array_append(writer->packed, buffer, BUFFER_SIZE - writer->stream.avail_out);
    } while (writer->stream.avail_out == 0);
    g_byte_array_set_size(writer->changes, 0);
}

static void put_number(GByteArray *out, size_t number) {
    do {
        uint8_t byte = (uint8_t)(number % NUMBER_MORE | (number >= NUMBER_MORE ? NUMBER_MORE : 0));
        g_byte_array_append(out, &byte, 1);
        number >>= NUMBER_BITS;
    } while (number);
}

static size_t next_change(const uint8_t *before, const uint8_t *after, size_t at) {
    while (at + COMPARED_AT_ONCE <= FRAME_SIZE &&
           memcmp(before + at, after + at, COMPARED_AT_ONCE) == 0) {
        at += COMPARED_AT_ONCE;
    }
    while (at < FRAME_SIZE && before[at] == after[at]) {
        at++;
    }
    return at;
}

static size_t run_end(const uint8_t *before, const uint8_t *after, size_t start) {
    size_t end = start + 1;
    for (size_t at = end; at < FRAME_SIZE && at < end + RUN_HEAD_SIZE; at++) {
        if (before[at] != after[at]) {
            end = at + 1;
        }
    }
    return end;
}

void track_write(track_writer *writer, const track_frame *frame) {
    uint8_t *before = (uint8_t *)&writer->frame;
    const uint8_t *after = (const uint8_t *)frame;
    size_t done = 0;
    size_t start = next_change(before, after, done);
    while (start < FRAME_SIZE) {
        size_t length = run_end(before, after, start) - start;
        put_number(writer->changes, length);
        put_number(writer->changes, start - done);
        g_byte_array_append(writer->changes, after + start, (guint)length);
        memcpy(before + start, after + start, length);
        done = start + length;
        start = next_change(before, after, done);
    }
    put_number(writer->changes, 0);
    pack(writer, Z_NO_FLUSH);
}

GBytes *track_end_block(track_writer *writer) {
    pack(writer, Z_FINISH);
    GBytes *block = g_bytes_new(writer->packed->data, writer->packed->len);
    g_byte_array_set_size(writer->packed, 0);
    memset(&writer->frame, 0, FRAME_SIZE);
    require_zlib(deflateReset(&writer->stream));
    return block;
}

track_reader *track_reader_new(GBytes *block) {
    track_reader *reader = g_new0(track_reader, 1);
    reader->block = g_bytes_ref(block);
    reader->stream.next_in = g_bytes_get_data(block, NULL);
    reader->stream.avail_in = (uInt)g_bytes_get_size(block);
    require_zlib(inflateInit(&reader->stream));
    return reader;
}

void track_reader_free(track_reader *reader) {
    if (reader) {
        inflateEnd(&reader->stream);
        g_bytes_unref(reader->block);
        g_free(reader);
    }
}

static bool refill(track_reader *reader) {
    reader->stream.next_out = reader->buffer;
    reader->stream.avail_out = BUFFER_SIZE;
    int status = inflate(&reader->stream, Z_NO_FLUSH);
    reader->next = 0;
    reader->filled =
        status == Z_OK || status == Z_STREAM_END ? BUFFER_SIZE - reader->stream.avail_out : 0;
    return reader->filled > 0;
}

static bool take_bytes(track_reader *reader, uint8_t *bytes, size_t count) {
    while (count > 0) {
        if (reader->next == reader->filled && !refill(reader)) {
            return false;
        }
        size_t part = MIN(count, reader->filled - reader->next);
        memcpy(bytes, reader->buffer + reader->next, part);
        reader->next += part;
        bytes += part;
        count -= part;
    }
    return true;
}

static bool take_number(track_reader *reader, size_t *number) {
    *number = 0;
    uint8_t byte = 0;
    for (int i = 0; i < NUMBER_LONGEST && take_bytes(reader, &byte, 1); i++) {
        *number |= (size_t)(byte % NUMBER_MORE) << (NUMBER_BITS * i);
        if (byte < NUMBER_MORE) {
            return true;
        }
    }
    return false;
}

const track_frame *track_read(track_reader *reader) {
    size_t done = 0;
    size_t length = 0;
    size_t skipped = 0;
    while (take_number(reader, &length)) {
        if (length == 0) {
            return &reader->frame;
        }
        if (!take_number(reader, &skipped) || done + skipped + length > FRAME_SIZE ||
            !take_bytes(reader, (uint8_t *)&reader->frame + done + skipped, length)) {
            break;
        }
        done += skipped + length;
    }
    return NULL;
}
