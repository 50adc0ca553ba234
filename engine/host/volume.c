#include "engine/host/volume.h"

/* Squared, so that the steps sound about equal. */
float volume_gain(int volume) {
    float share = (float)volume / VOLUME_TOP;
    return share * share;
}

void volume_set(psg_output *output, int music, int effects, unsigned effect_channel) {
    for (unsigned channel = 0; channel < PSG_CHANNEL_COUNT; channel++) {
        output->gains[channel] = volume_gain(channel == effect_channel ? effects : music);
    }
}
