#include "engine/core/sound.h"

#include "engine/core/hardware.h"
#include "engine/core/kernels/sound_step.h"

#include <string.h>

/* Six steps in five ticks make 60 steps a second out of 50 ticks. */
#define TICKS_PER_EXTRA_STEP 5

sound_state sound;

void sound_reset(void) {
    memset(&sound, 0, sizeof sound);
    sound_step();
}

void sound_play_tune(asset_id tune) {
    asset_handle voices[SOUND_CHANNELS];
    memcpy(voices, asset_open(tune), sizeof voices);
    sound_start_voice(&sound.tune[0], voices[0]);
    sound_start_voice(&sound.tune[1], voices[1]);
    sound_start_voice(&sound.tune[2], voices[2]);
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
    sound_step();
}
