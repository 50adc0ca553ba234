/* The PSG's sound on the default audio device. Without a device, every call does nothing. */
#ifndef PLATFORM_AUDIO_H
#define PLATFORM_AUDIO_H

#include "engine/chips/psg.h"
#include "engine/host/sample_budget.h"
#include "engine/host/store/settings.h"

#include <SDL.h>

typedef struct {
    SDL_AudioDeviceID device; /* 0 when there is none */
    sample_budget budget;
    psg_output output;
} audio_state;

/* On failure, SDL_GetError says why. */
bool audio_open(audio_state *audio);
void audio_close(audio_state *audio);

/* effect_channel is the one that takes the effects' volume; any other number for none. */
void audio_set_volumes(audio_state *audio, const settings *options, unsigned effect_channel);

/* Runs the chip for one tick, and queues its sound. */
void audio_play_tick(audio_state *audio, psg_chip *psg);

/* A short note, so that a volume can be heard while it is being set. */
void audio_play_blip(audio_state *audio, int volume);

#endif
