#include "engine/core/kernels/sound_step.h"

#include "engine/core/hardware.h"
#include "engine/core/sound_format.h"

#include <string.h>

void sound_start_voice(sound_voice *voice, asset_handle block) {
    voice->note = (uint16_t)(HW_DATA_WINDOW + (uint8_t)block * ASSET_ALIGNMENT + SOUND_HEADER_SIZE);
    voice->bank = (uint8_t)(block >> 8);
    voice->length = 1;
}

static void start_requested_effect(void) {
    if (!sound.effect.bank || sound.requested >= sound.playing) {
        asset_handle block = asset_find(sound.requested);
        sound.playing = sound.requested;
        sound.effect_header = *asset_map(block);
        sound_start_voice(&sound.effect, block);
    }
    sound.requested = 0;
}

static void start_note(sound_voice *voice, const uint8_t *bank) {
    while (voice->bank && !voice->length) {
        const uint8_t *note = bank + (voice->note - HW_DATA_WINDOW);
        uint16_t distance = (uint16_t)(note[1] | (uint16_t)note[2] << 8);
        uint16_t target = (uint16_t)(voice->note + SOUND_NOTE_SIZE + distance);
        if (note[0]) {
            voice->length = note[0];
            voice->step = target;
            voice->note += SOUND_NOTE_SIZE;
        } else if (distance) {
            voice->note = target;
        } else {
            voice->bank = 0;
        }
    }
}

/* Copies out the voice's next step; false if it has ended. */
static bool advance(sound_voice *voice, uint8_t *step) {
    if (!voice->bank) {
        return false;
    }
    const uint8_t *bank = hw_map_bank(voice->bank);
    voice->length--;
    start_note(voice, bank);
    if (!voice->bank) {
        return false;
    }
    memcpy(step, bank + (voice->step - HW_DATA_WINDOW), SOUND_STEP_SIZE);
    voice->step += SOUND_STEP_SIZE;
    if (step[SOUND_STEP_MODE] & SOUND_MODE_JUMP) {
        voice->step -= bank[voice->step - HW_DATA_WINDOW];
    }
    return true;
}

static void lend_to_effect(uint8_t channel, uint8_t *heard) {
    uint8_t step[SOUND_STEP_SIZE];
    if (advance(&sound.effect, step) && (!(sound.effect_header & SOUND_HEADER_SOFT) ||
                                         step[SOUND_STEP_VOLUME] >= heard[SOUND_STEP_VOLUME])) {
        memcpy(heard, step, sizeof step);
        sound.borrowed = (uint8_t)(channel + 1);
    }
}

/* Returns the mixer bits that the step switches on, as for the first channel. */
static uint8_t write_channel(uint8_t channel, const uint8_t *step) {
    uint8_t mixer = (step[SOUND_STEP_MODE] & SOUND_MODE_TONE) ? HW_MIXER_TONE : 0;
    uint8_t noise = step[SOUND_STEP_MODE] >> SOUND_MODE_NOISE_SHIFT & SOUND_MAX_NOISE;
    hw_psg_write((uint8_t)(2 * channel), step[SOUND_STEP_PERIOD_LOW]);
    hw_psg_write((uint8_t)(2 * channel + 1), step[SOUND_STEP_PERIOD_HIGH]);
    hw_psg_write((uint8_t)(HW_PSG_VOLUME + channel), step[SOUND_STEP_VOLUME]);
    if (noise) {
        hw_psg_write(HW_PSG_NOISE, noise);
        mixer |= HW_MIXER_NOISE;
    }
    return mixer;
}

void sound_step(void) {
    uint8_t mixer = 0;
    if (sound.requested) {
        start_requested_effect();
    }
    sound.borrowed = 0;
    for (uint8_t channel = SOUND_CHANNELS; channel--;) {
        uint8_t heard[SOUND_STEP_SIZE] = {0};
        if (!sound.paused) {
            advance(&sound.tune[channel], heard);
        }
        if (sound.effect_header & SOUND_HEADER_CHANNEL(channel)) {
            lend_to_effect(channel, heard);
        }
        mixer = (uint8_t)(mixer << 1 | write_channel(channel, heard));
    }
    hw_psg_write(HW_PSG_MIXER, HW_MIXER_ALL_OFF ^ mixer);
}
