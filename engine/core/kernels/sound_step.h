/* The sound player's inner loop. */
#ifndef CORE_KERNELS_SOUND_STEP_H
#define CORE_KERNELS_SOUND_STEP_H

#include "engine/core/sound.h"

/* Sets a voice so that its next step is the first of the block. */
void sound_start_voice(sound_voice *voice, asset_handle block);

/* Starts the requested effect, moves every voice of `sound` on by one step and writes the PSG. The
 * chip has one noise source: of the channels that ask for it, the first sets its period. */
void sound_step(void);

#endif
