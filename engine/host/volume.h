/* The player's two volumes: the music's, and that of the channel which an effect has borrowed. */
#ifndef HOST_VOLUME_H
#define HOST_VOLUME_H

#include "engine/chips/psg.h"

#define VOLUME_TOP 10

float volume_gain(int volume);
void volume_set(psg_output *output, int music, int effects, unsigned effect_channel);

#endif
