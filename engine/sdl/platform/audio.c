#include "engine/sdl/platform/audio.h"

#define BLIP_SAMPLES (SAMPLE_RATE / 10)

/* Channel A at 440 Hz, under an envelope that dies away within BLIP_SAMPLES. */
static const uint8_t blip_registers[] = {254, 0, 0, 0, 0, 0, 0, 0xBE, 0x10, 0, 0, 0, 2, 0};

bool audio_open(audio_state *audio) {
    psg_output_init(&audio->output, SAMPLE_RATE);
    SDL_AudioSpec format = {
        .freq = SAMPLE_RATE, .format = AUDIO_S16SYS, .channels = 1, .samples = SAMPLES_A_PULL};
    if (!SDL_WasInit(SDL_INIT_AUDIO) && SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return false;
    }
    audio->device = SDL_OpenAudioDevice(NULL, SDL_FALSE, &format, NULL, 0);
    if (audio->device) {
        SDL_PauseAudioDevice(audio->device, SDL_FALSE);
    }
    return audio->device != 0;
}

void audio_close(audio_state *audio) {
    if (audio->device) {
        SDL_CloseAudioDevice(audio->device);
    }
    audio->device = 0;
}

void audio_set_volumes(audio_state *audio, const settings *options, unsigned effect_channel) {
    volume_set(&audio->output, options->music_volume, options->effects_volume, effect_channel);
}

void audio_play_tick(audio_state *audio, psg_chip *psg) {
    if (!audio->device) {
        return;
    }
    int16_t samples[SAMPLES_AT_MOST];
    size_t queued = SDL_GetQueuedAudioSize(audio->device) / sizeof samples[0];
    size_t count = (size_t)sample_budget_next(&audio->budget, (int)queued);
    psg_render(psg, &audio->output, samples, count);
    SDL_QueueAudio(audio->device, samples, (Uint32)(count * sizeof samples[0]));
}

void audio_play_blip(audio_state *audio, int volume) {
    if (!audio->device || SDL_GetQueuedAudioSize(audio->device) > 0) {
        return;
    }
    int16_t samples[BLIP_SAMPLES];
    psg_chip psg;
    psg_reset(&psg);
    for (size_t reg = 0; reg < sizeof blip_registers; reg++) {
        psg_write(&psg, (uint8_t)reg, blip_registers[reg]);
    }
    audio->output.gains[0] = volume_gain(volume);
    psg_render(&psg, &audio->output, samples, BLIP_SAMPLES);
    SDL_QueueAudio(audio->device, samples, sizeof samples);
}
