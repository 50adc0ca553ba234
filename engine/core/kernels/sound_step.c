#include "engine/core/kernels/sound_step.h"

#include "engine/core/hardware.h"
#include "engine/core/sound.h"
#include "engine/core/sound_format.h"

#define REGISTER_NOISE 6
#define REGISTER_MIXER 7
#define REGISTER_VOLUME 8

/* The top two bits set the direction of the joystick ports and must never change. */
#define MIXER_ALL_OFF 0xBF
#define MIXER_TONE 0x01
#define MIXER_NOISE 0x08

typedef struct {
    uint8_t period_low;
    uint8_t volume_and_period_high;
    uint8_t mode;
} step;

static uint16_t distance_in(const uint8_t *note) {
    return (uint16_t)(note[1] | (uint16_t)note[2] << 8);
}

static bool start_note(sound_voice *voice, const uint8_t *bank) {
    if (!bank[voice->note]) {
        uint16_t distance = distance_in(bank + voice->note);
        if (!distance) {
            voice->bank = 0;
            return false;
        }
        voice->note = (uint16_t)(voice->note + SOUND_NOTE_SIZE - 1 + distance);
    }
    voice->length = bank[voice->note];
    voice->step = (uint16_t)(voice->note + SOUND_NOTE_SIZE - 1 + distance_in(bank + voice->note));
    voice->note += SOUND_NOTE_SIZE;
    return true;
}

/* Leaves `out` alone if the voice has ended. */
static void advance(sound_voice *voice, step *out) {
    if (!voice->bank) {
        return;
    }
    const uint8_t *bank = hw_map_bank(voice->bank);
    if (!voice->length && !start_note(voice, bank)) {
        return;
    }
    voice->length--;
    out->period_low = bank[voice->step++];
    out->volume_and_period_high = bank[voice->step++];
    out->mode = bank[voice->step++];
    if (out->mode & SOUND_MODE_JUMP) {
        voice->step -= bank[voice->step];
    }
}

static uint8_t volume_of(const step *of) {
    return of->volume_and_period_high >> SOUND_VOLUME_SHIFT;
}

static void lend_to_effect(uint8_t channel, step *heard) {
    step effect = {0, 0, 0};
    advance(&sound.effect, &effect);
    if (!sound.effect.bank ||
        ((sound.effect_header & SOUND_HEADER_SOFT) && volume_of(heard) > volume_of(&effect))) {
        return;
    }
    *heard = effect;
    sound.borrowed = (uint8_t)(channel + 1);
}

/* Returns the mixer bits that the step switches on, as for the first channel. */
static uint8_t write_channel(uint8_t channel, const step *heard) {
    uint8_t mixer = (heard->mode & SOUND_MODE_TONE) ? MIXER_TONE : 0;
    hw_psg_write((uint8_t)(2 * channel), heard->period_low);
    hw_psg_write((uint8_t)(2 * channel + 1), heard->volume_and_period_high & SOUND_PERIOD_HIGH);
    hw_psg_write((uint8_t)(REGISTER_VOLUME + channel), volume_of(heard));
    if (heard->mode & SOUND_MODE_NOISE_PERIOD) {
        hw_psg_write(REGISTER_NOISE, heard->mode & SOUND_MODE_NOISE_PERIOD);
        mixer |= MIXER_NOISE;
    }
    return mixer;
}

void sound_step(void) {
    uint8_t mixer = 0;
    sound.borrowed = 0;
    for (uint8_t channel = SOUND_CHANNELS; channel--;) {
        step heard = {0, 0, 0};
        if (!sound.paused) {
            advance(&sound.tune[channel], &heard);
        }
        if ((sound.effect_header & SOUND_HEADER_CHANNEL) == channel) {
            lend_to_effect(channel, &heard);
        }
        mixer = (uint8_t)(mixer << 1 | write_channel(channel, &heard));
    }
    hw_psg_write(REGISTER_MIXER, MIXER_ALL_OFF ^ mixer);
}
