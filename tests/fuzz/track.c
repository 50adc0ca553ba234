/* The input is tried as a block, and as the inside of one, where the checksum cannot hide it.
 * Whatever frames come out must survive being written and read again. */
#include "engine/replay/track.h"
#include "tests/fuzz/fuzz.h"

#include <zlib.h>

#define FRAME_LIMIT 8

static void read_and_rewrite(GBytes *block) {
    g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(track_frame));
    g_autoptr(track_reader) reader = track_reader_new(block);
    track_writer *writer = track_writer_new();
    for (const track_frame *frame = NULL;
         frames->len < FRAME_LIMIT && (frame = track_read(reader));) {
        g_array_append_vals(frames, frame, 1);
        track_write(writer, frame);
    }
    g_autoptr(GBytes) rewritten = track_end_block(writer);
    track_writer_free(writer);

    g_autoptr(track_reader) again = track_reader_new(rewritten);
    for (guint i = 0; i < frames->len; i++) {
        const track_frame *frame = track_read(again);
        g_assert_nonnull(frame);
        g_assert_true(memcmp(frame, &g_array_index(frames, track_frame, i), sizeof *frame) == 0);
    }
    g_assert_null(track_read(again));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(GBytes) raw = g_bytes_new(data, size);
    read_and_rewrite(raw);

    uLongf packed_size = compressBound(size);
    Bytef *packed = g_malloc(packed_size);
    g_assert_cmpint(compress2(packed, &packed_size, data, size, Z_NO_COMPRESSION), ==, Z_OK);
    g_autoptr(GBytes) wrapped = g_bytes_new_take(packed, packed_size);
    read_and_rewrite(wrapped);
    return 0;
}
