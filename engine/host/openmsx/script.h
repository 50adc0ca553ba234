/* Writes the Tcl that plays one replay on one ROM: drive.tcl, with its settings before it.
 * Addresses come from the symbol file beside the ROM. The settings are all numbers. */
#ifndef OPENMSX_SCRIPT_H
#define OPENMSX_SCRIPT_H

#include "engine/host/openmsx/cartridge.h"

/* What unused stack is filled with. */
#define SCRIPT_STACK_PAINT 0xA7

/* Each tick's event carries the count of bullets, and then the blocks that the options ask for. */
char *script_write(const cartridge_options *options, const replay *recording, GError **error);

#endif
