/* What the cartridge's tests share. */
#ifndef CARTRIDGE_SUPPORT_H
#define CARTRIDGE_SUPPORT_H

#include "tests/unit.h"

#include "engine/host/openmsx/lockstep.h"
#include "engine/host/openmsx/profile.h"

#define ROM BUILD_DIR "/thetawing.rom"
#define MACHINE(name) BUILD_DIR "/tests/cartridge/machines/" name ".xml"
#define PLAIN_ROM BUILD_DIR "/thetawing-plain.rom"

/* One of tests/replays, by its name. */
replay *load_replay(const char *name);

/* Fails the test unless the two machines agree and profile_check passes. Unless the options name
 * another, the MSX is a 60 Hz MSX1 whose keys ghost. */
cartridge_record *assert_lockstep(const openmsx_options *openmsx, const replay *flight,
                                  lockstep_observer *observer, void *context);

/* Appends about so many ticks of flying from side to side, with more buttons held. */
void append_weaving(replay *flight, button_mask held, uint32_t ticks);

#endif
