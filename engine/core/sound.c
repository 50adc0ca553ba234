#include "engine/core/sound.h"

#include "engine/core/hardware.h"
#include "engine/core/kernels/sound_step.h"
#include "engine/core/sound_format.h"

#include <string.h>

/* Six steps in five ticks make 60 steps a second out of 50 ticks. */
#define TICKS_PER_EXTRA_STEP 5

sound_state sound;

static void start_voice(sound_voice *voice, asset_handle handle) {
    voice->note = (uint16_t)((uint8_t)handle * ASSET_ALIGNMENT + SOUND_HEADER_SIZE);
    voice->bank = (uint8_t)(handle >> 8);
    voice->length = 0;
}

static void start_requested_effect(void) {
    if (!sound.effect.bank || sound.requested >= sound.playing) {
        asset_handle handle = asset_find(sound.requested);
        sound.playing = sound.requested;
        sound.effect_header = *asset_map(handle);
        start_voice(&sound.effect, handle);
    }
    sound.requested = 0;
}

void sound_reset(void) {
    memset(&sound, 0, sizeof sound);
    sound_step();
}

void sound_play_tune(asset_id tune) {
    asset_handle voices[SOUND_CHANNELS];
    memcpy(voices, asset_open(tune), sizeof voices);
    start_voice(&sound.tune[0], voices[0]);
    start_voice(&sound.tune[1], voices[1]);
    start_voice(&sound.tune[2], voices[2]);
    sound.paused = false;
}

void sound_play_effect(asset_id effect) {
    if (effect > sound.requested) {
        sound.requested = effect;
    }
}

void sound_pause(bool paused) {
    sound.paused = paused;
}

void sound_tick(void) {
    if (hw_is_50hz && ++sound.ticks_since_extra_step == TICKS_PER_EXTRA_STEP) {
        sound.ticks_since_extra_step = 0;
        sound_step();
    }
    if (sound.requested) {
        start_requested_effect();
    }
    sound_step();
}
