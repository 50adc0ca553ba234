#include "engine/chips/psg.h"

#include <string.h>

enum {
    REGISTER_NOISE_PERIOD = 6,
    REGISTER_MIXER = 7,
    REGISTER_VOLUMES = 8,
    REGISTER_ENVELOPE_PERIOD = 11,
    REGISTER_ENVELOPE_SHAPE = 13
};

enum {
    COUNTER_NOISE = PSG_CHANNEL_COUNT,
    COUNTER_ENVELOPE,
    COUNTER_COUNT
};

enum {
    SHAPE_HOLD = 1,
    SHAPE_ALTERNATE = 2,
    SHAPE_ATTACK = 4,
    SHAPE_CONTINUE = 8,
    VOLUME_FROM_ENVELOPE = 0x10,
    RAMP_LENGTH = 16,
    TOP_LEVEL = RAMP_LENGTH - 1
};

static const uint8_t register_masks[PSG_REGISTER_COUNT] = {
    0xFF, 0x0F, 0xFF, 0x0F, 0xFF, 0x0F, 0x1F, 0xFF, 0x1F, 0x1F, 0x1F, 0xFF, 0xFF, 0x0F, 0xFF, 0xFF};

void psg_reset(psg_chip *psg) {
    memset(psg, 0, sizeof *psg);
    psg->noise = 1;
}

void psg_write(psg_chip *psg, uint8_t reg, uint8_t value) {
    if (reg >= PSG_REGISTER_COUNT) {
        return;
    }
    psg->registers[reg] = value & register_masks[reg];
    if (reg == REGISTER_ENVELOPE_SHAPE) {
        psg->envelope_position = 0;
        psg->elapsed[COUNTER_ENVELOPE] = 0;
    }
}

static uint32_t register_pair(const psg_chip *psg, unsigned low) {
    return (uint32_t)psg->registers[low + 1] << 8 | psg->registers[low];
}

/* In steps. A period of 0 acts as 1, and noise and envelope run at half the tones' rate. */
static uint32_t period_of(const psg_chip *psg, unsigned counter) {
    uint32_t period = psg->registers[REGISTER_NOISE_PERIOD];
    if (counter != COUNTER_NOISE) {
        period =
            register_pair(psg, counter < COUNTER_NOISE ? 2 * counter : REGISTER_ENVELOPE_PERIOD);
    }
    return (period ? period : 1) << (counter >= COUNTER_NOISE);
}

static bool envelope_repeats(const psg_chip *psg) {
    return (psg->registers[REGISTER_ENVELOPE_SHAPE] & (SHAPE_CONTINUE | SHAPE_HOLD)) ==
           SHAPE_CONTINUE;
}

static bool envelope_is_held(const psg_chip *psg) {
    return !envelope_repeats(psg) && psg->envelope_position >= RAMP_LENGTH;
}

/* Positions 0 to 15 are the first ramp; 16 to 31 are the second, or the level that is held. */
static uint8_t envelope_level(const psg_chip *psg) {
    uint8_t shape = psg->registers[REGISTER_ENVELOPE_SHAPE];
    bool turned = psg->envelope_position >= RAMP_LENGTH && (shape & SHAPE_ALTERNATE);
    bool rising = turned != ((shape & SHAPE_ATTACK) != 0);
    if (envelope_is_held(psg)) {
        return (shape & SHAPE_CONTINUE) && rising ? TOP_LEVEL : 0;
    }
    uint8_t along = psg->envelope_position % RAMP_LENGTH;
    return rising ? along : (uint8_t)(TOP_LEVEL - along);
}

static void end_period(psg_chip *psg, unsigned counter) {
    psg->elapsed[counter] = 0;
    if (counter == COUNTER_NOISE) {
        psg->noise = psg->noise >> 1 | ((psg->noise ^ psg->noise >> 3) & 1) << 16;
    } else if (counter == COUNTER_ENVELOPE) {
        psg->envelope_position = (uint8_t)((psg->envelope_position + 1) % (2 * RAMP_LENGTH));
    } else {
        psg->tones ^= (uint8_t)(1 << counter);
    }
}

uint32_t psg_run(psg_chip *psg, uint32_t limit) {
    unsigned counters = envelope_is_held(psg) ? COUNTER_ENVELOPE : COUNTER_COUNT;
    uint32_t periods[COUNTER_COUNT];
    uint32_t steps = limit;
    for (unsigned i = 0; i < counters; i++) {
        periods[i] = period_of(psg, i);
        uint32_t left = periods[i] > psg->elapsed[i] ? periods[i] - psg->elapsed[i] : 1;
        steps = left < steps ? left : steps;
    }
    for (unsigned i = 0; i < counters; i++) {
        psg->elapsed[i] += steps;
        if (psg->elapsed[i] >= periods[i]) {
            end_period(psg, i);
        }
    }
    return steps;
}

uint8_t psg_level(const psg_chip *psg, unsigned channel) {
    unsigned disabled = psg->registers[REGISTER_MIXER];
    unsigned tone = (psg->tones | disabled) >> channel;
    unsigned noise = psg->noise | disabled >> (PSG_CHANNEL_COUNT + channel);
    uint8_t volume = psg->registers[REGISTER_VOLUMES + channel];
    if (!(tone & noise & 1)) {
        return 0;
    }
    return volume & VOLUME_FROM_ENVELOPE ? envelope_level(psg) : volume;
}
