/* Every byte that the game carries from one tick to the next.
 *
 * Restarts, snapshots, the state hash and the lockstep test all go by this list. Other statics are
 * scratch: written before they are read, within a tick. */
#ifndef GAME_STATE_H
#define GAME_STATE_H

#include "engine/core/region.h"

/* Ends with {0}. */
extern const state_region state_regions[];

/* Zeroes every region that is not kept. */
void state_forget(void);

#endif
