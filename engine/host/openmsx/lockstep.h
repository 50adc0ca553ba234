/* Plays a replay on the desktop's machine and on the cartridge at once. After the boot and after
 * every tick, the two must agree on each byte of the game's state, of VRAM, and of the VDP's and
 * the PSG's registers. */
#ifndef OPENMSX_LOCKSTEP_H
#define OPENMSX_LOCKSTEP_H

#include "engine/host/openmsx/cartridge.h"

/* Called after each tick on which the two agreed, so the desktop's machine stands for both. */
typedef void lockstep_observer(void *context, uint32_t tick);

/* observer may be NULL. An OPENMSX_ERROR_DIFFERS names the first tick and byte that differ. */
cartridge_record *lockstep_play(const openmsx_options *openmsx, const replay *recording,
                                lockstep_observer *observer, void *context, GError **error);

#endif
