/* What the reader and the writer of replay text must agree on. */
#ifndef REPLAY_SYNTAX_H
#define REPLAY_SYNTAX_H

#include <glib.h>
#include <stdint.h>
#include <zlib.h>

static inline uint32_t block_checksum(GBytes *packed) {
    gsize size = 0;
    const Bytef *bytes = g_bytes_get_data(packed, &size);
    return (uint32_t)crc32_z(0, bytes, size);
}

#endif
