#include "engine/sdl/platform/audio.h"

bool audio_open(audio *speaker) {
    psg_output_init(&speaker->output, SAMPLE_RATE);
    SDL_AudioSpec format = {
        .freq = SAMPLE_RATE, .format = AUDIO_S16SYS, .channels = 1, .samples = SAMPLES_A_PULL};
    if (!SDL_WasInit(SDL_INIT_AUDIO) && SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return false;
    }
    speaker->device = SDL_OpenAudioDevice(NULL, SDL_FALSE, &format, NULL, 0);
    if (speaker->device) {
        SDL_PauseAudioDevice(speaker->device, SDL_FALSE);
    }
    return speaker->device != 0;
}

void audio_close(audio *speaker) {
    if (speaker->device) {
        SDL_CloseAudioDevice(speaker->device);
    }
    speaker->device = 0;
}

void audio_set_volumes(audio *speaker, const settings *options, unsigned effect_channel) {
    for (unsigned channel = 0; channel < PSG_CHANNEL_COUNT; channel++) {
        int volume = channel == effect_channel ? options->effects_volume : options->music_volume;
        float share = (float)volume / SETTINGS_TOP_VOLUME;
        /* Squared, so that the steps sound about equal. */
        speaker->output.gains[channel] = share * share;
    }
}

void audio_play_tick(audio *speaker, psg_chip *psg) {
    if (!speaker->device) {
        return;
    }
    int16_t samples[SAMPLES_AT_MOST];
    size_t queued = SDL_GetQueuedAudioSize(speaker->device) / sizeof samples[0];
    size_t count = (size_t)sample_budget_next(&speaker->budget, (int)queued);
    psg_render(psg, &speaker->output, samples, count);
    SDL_QueueAudio(speaker->device, samples, (Uint32)(count * sizeof samples[0]));
}
