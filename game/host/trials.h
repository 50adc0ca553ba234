/* Theta Wing's trials are the phases of its mid-bosses and bosses, at each difficulty. These fill
 * the descriptor's `trials`. */
#ifndef GAME_HOST_TRIALS_H
#define GAME_HOST_TRIALS_H

#include "engine/descriptor/descriptor.h"

int phase_trials_count(void);
void phase_trials_describe(int index, game_trial *trial);
bool phase_trials_current(game_trial *trial);
const char *phase_trials_heading(void);

#endif
