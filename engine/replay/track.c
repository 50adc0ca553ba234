#include "engine/replay/track.h"

#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

#define BUFFER_SIZE 0x4000

struct track_writer {
    z_stream stream;
    track_frame frame;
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
    writer->packed = g_byte_array_new();
    return writer;
}

void track_writer_free(track_writer *writer) {
    deflateEnd(&writer->stream);
    g_byte_array_unref(writer->packed);
    g_free(writer);
}

static void pack(track_writer *writer, const uint8_t *bytes, size_t size, int flush) {
    uint8_t buffer[BUFFER_SIZE];
    writer->stream.next_in = bytes;
    writer->stream.avail_in = (uInt)size;
    do {
        writer->stream.next_out = buffer;
        writer->stream.avail_out = sizeof buffer;
        deflate(&writer->stream, flush);
        g_byte_array_append(writer->packed, buffer, BUFFER_SIZE - writer->stream.avail_out);
    } while (writer->stream.avail_out == 0);
}

void track_write(track_writer *writer, const track_frame *frame) {
    uint8_t changes[CHANGES_MOST_BYTES];
    pack(writer, changes, changes_write(&writer->frame, frame, changes), Z_NO_FLUSH);
}

GBytes *track_end_block(track_writer *writer) {
    pack(writer, NULL, 0, Z_FINISH);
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
