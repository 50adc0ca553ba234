/* Every byte that the game carries from one tick to the next.
 *
 * A region is one global with no pointer, enum or padding in it, so its bytes are the same on both
 * machines. Restarts, snapshots, the state hash and the lockstep test all go by this list. Other
 * statics are scratch: written before they are read, within a tick. */
#ifndef GAME_STATE_H
#define GAME_STATE_H

#include <stdint.h>

typedef struct {
    const char *name; /* as in the cartridge's symbol file */
    void *bytes;
    uint16_t size;
    uint8_t kept; /* survives a restart, and is left out of the state hash */
} state_region;

extern const state_region state_regions[];
extern const uint8_t state_region_count;

/* Zeroes every region that is not kept. */
void state_forget(void);

#endif
