/* Inside the Z80 machine. */
#ifndef TOOLS_Z80_MACHINE_H
#define TOOLS_Z80_MACHINE_H

#include "engine/tools/z80/z80.h"

#include <z80ex/z80ex.h>

#define Z80_MEMORY_SIZE 0x10000
#define Z80_WINDOWS (Z80_MEMORY_SIZE / Z80_BANK_SIZE)
#define Z80_ROM_START 0x4000
#define Z80_ROM_END 0xC000

struct z80_machine {
    Z80EX_CONTEXT *cpu;
    uint64_t cycles;
    uint32_t waits; /* in the instruction being run */
    const uint8_t *windows[Z80_WINDOWS];
    uint8_t *rom;
    size_t rom_banks;
    GHashTable *symbols;
    z80_ports ports;
    void (*watcher)(void *user, uint16_t address);
    void *watcher_user;
    uint8_t ram[Z80_MEMORY_SIZE];
};

#endif
