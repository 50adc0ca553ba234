/* The sound player's inner loop. */
#ifndef CORE_KERNELS_SOUND_STEP_H
#define CORE_KERNELS_SOUND_STEP_H

/* Moves every voice of `sound` on by one step and writes the PSG. The chip has one noise source:
 * of the channels that ask for it, the first sets its period. */
void sound_step(void);

#endif
