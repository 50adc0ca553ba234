/* zlib's CRC-32, for a machine that must build with the C library alone. */
#ifndef HOST_CHECKSUM_H
#define HOST_CHECKSUM_H

#include <stddef.h>
#include <stdint.h>

/* The checksum of the bytes that gave `sum`, followed by these. That of no bytes is 0. */
uint32_t checksum_extend(uint32_t sum, const void *bytes, size_t size);

#endif
