/* Compares the desktop's machine with a cartridge on the emulated Z80. */
#ifndef TOOLS_SELF_CHECK_AGREEMENT_H
#define TOOLS_SELF_CHECK_AGREEMENT_H

#include "engine/tools/z80/msx.h"

/* In state, VRAM and both chips' registers. The error names the first byte that differs. */
bool machines_agree(msx_machine *msx, GError **error);

#endif
