/* The AY-3-8910 sound chip at the MSX's clock: three square waves, noise and the envelope.
 *
 * A psg_chip is the registers and counters; it holds no pointer, so copy it to take a snapshot.
 * A psg_output turns a chip into mono samples at any rate. Every edge is placed at its exact time
 * as a band-limited step, so nothing aliases audibly. The two I/O ports are plain registers. */
#ifndef CHIPS_PSG_H
#define CHIPS_PSG_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PSG_CLOCK_HZ 1789772.5

enum {
    PSG_CHANNEL_COUNT = 3,
    PSG_REGISTER_COUNT = 16,
    PSG_CLOCKS_A_STEP = 8, /* nothing in the chip changes faster */
    PSG_EDGE_TAPS = 32,    /* the output lags by half as many samples */
    PSG_EDGE_PHASES = 64
};

typedef struct {
    uint8_t registers[PSG_REGISTER_COUNT];
    uint32_t elapsed[PSG_CHANNEL_COUNT + 2]; /* steps into each tone, the noise and the envelope */
    uint32_t noise;                          /* a 17-bit shift register */
    uint8_t tones;                           /* a bit for each channel whose wave is high */
    uint8_t envelope_position;
    uint8_t unused[2]; /* so that there is no padding, and chips compare with memcmp */
} psg_chip;

typedef struct {
    float gains[PSG_CHANNEL_COUNT]; /* from 0 to 1; change them at any time */

    double samples_a_step;
    double time; /* of the chip, in samples past the next one to be written */
    float level;
    float sum;
    float leak;
    unsigned next; /* in pending */
    float pending[2 * PSG_EDGE_TAPS];
    float edges[PSG_EDGE_PHASES + 1][PSG_EDGE_TAPS];
} psg_output;

void psg_reset(psg_chip *psg);

/* Bits that a register lacks are dropped. Writing register 13 restarts the envelope. */
void psg_write(psg_chip *psg, uint8_t reg, uint8_t value);

/* Starts silent, with every gain at 1. rate is in samples a second. */
void psg_output_init(psg_output *output, unsigned rate);

/* Runs the chip for the time of count samples, and writes them. They have no DC offset. */
void psg_render(psg_chip *psg, psg_output *output, int16_t *samples, size_t count);

/* For psg_render and tests: the chip in its own time, with no filter. */

/* Runs to the next step at which any counter ends, or for limit steps. Returns the steps run. */
uint32_t psg_run(psg_chip *psg, uint32_t limit);

/* What a channel puts out now, from 0 to 15. */
uint8_t psg_level(const psg_chip *psg, unsigned channel);

#endif
