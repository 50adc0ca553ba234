/* The state is hashed after every recorded tick, so this takes eight bytes at a step. */
#include "engine/host/checksum.h"

#define POLYNOMIAL 0xEDB88320U
#define STEP 8

/* By n and byte: the remainder of that byte followed by n zero bytes. */
static uint32_t remainders[STEP][256];

static void fill_remainders(void) {
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t remainder = byte;
        for (int zeros = 0; zeros < STEP; zeros++) {
            for (int bit = 0; bit < 8; bit++) {
                remainder = remainder >> 1 ^ (remainder & 1 ? POLYNOMIAL : 0);
            }
            remainders[zeros][byte] = remainder;
        }
    }
}

uint32_t checksum_extend(uint32_t sum, const void *bytes, size_t size) {
    const uint8_t *next = bytes;
    if (!remainders[0][1]) {
        fill_remainders();
    }
    sum = ~sum;
    for (; size >= STEP; size -= STEP, next += STEP) {
        sum = remainders[7][next[0] ^ (uint8_t)sum] ^ remainders[6][next[1] ^ (uint8_t)(sum >> 8)] ^
              remainders[5][next[2] ^ (uint8_t)(sum >> 16)] ^ remainders[4][next[3] ^ sum >> 24] ^
              remainders[3][next[4]] ^ remainders[2][next[5]] ^ remainders[1][next[6]] ^
              remainders[0][next[7]];
    }
    for (; size > 0; size--) {
        sum = sum >> 8 ^ remainders[0][*next++ ^ (uint8_t)sum];
    }
    return ~sum;
}
