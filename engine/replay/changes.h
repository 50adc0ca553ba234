/* One tick of a replay's stored picture and sound, before it is compressed. It needs the C library
 * alone.
 *
 * A tick is a list of runs in rising order: a length, the number of unchanged bytes skipped before
 * the run, and its new bytes. A length of 0 ends the tick. Numbers take seven bits a byte, low bits
 * first, with the top bit set on all but the last. */
#ifndef REPLAY_CHANGES_H
#define REPLAY_CHANGES_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t vram[0x4000];
    uint8_t vdp_registers[8];
    uint8_t psg_registers[16];
    uint8_t
        envelope_starts;    /* counts writes to PSG register 13, which act even if it is the same */
    uint8_t effect_channel; /* 1 + the channel that an effect has borrowed, or 0 */
    uint8_t score[4];       /* little-endian */
} track_frame;

enum {
    FRAME_SIZE = sizeof(track_frame),
    NUMBER_BITS = 7,
    NUMBER_MORE = 1 << NUMBER_BITS,
    NUMBER_LONGEST = 3,
    CHANGES_MOST_BYTES = 2 * FRAME_SIZE,

    /* Each block repeats the whole of VRAM, and a seek decodes up to one block. */
    BLOCK_TICKS = 1800
};

/* Writes the tick that turns `frame` into `next`, and makes it so. Returns the bytes written. */
size_t changes_write(track_frame *frame, const track_frame *next, uint8_t out[CHANGES_MOST_BYTES]);

#endif
