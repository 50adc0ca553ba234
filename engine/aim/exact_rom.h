/* Where radar-exact finds its 48 KB table, one row of 256 bytes for each |dy|.
 *
 * On a Z80 the table is aim_exact.bin in six consecutive 8 KB banks of a MegaROM. Each call maps
 * one of them and leaves it mapped. Define the three names below to suit your cartridge; the
 * assembly twin takes them from z80/exact_rom.inc. */
#ifndef AIM_EXACT_ROM_H
#define AIM_EXACT_ROM_H

#include <stdint.h>

#define AIM_EXACT_ROW_SIZE 256

#ifdef __SDCC

#ifndef AIM_EXACT_FIRST_BANK
#define AIM_EXACT_FIRST_BANK 16
#endif
#ifndef AIM_EXACT_REGISTER
#define AIM_EXACT_REGISTER 0x7800
#endif
#ifndef AIM_EXACT_WINDOW
#define AIM_EXACT_WINDOW 0xA000
#endif
#define AIM_EXACT_BANK_ROWS 32U

static inline const uint8_t *aim_exact_row(uint8_t y) {
    *(volatile uint8_t *)AIM_EXACT_REGISTER = AIM_EXACT_FIRST_BANK + y / AIM_EXACT_BANK_ROWS;
    return (const uint8_t *)AIM_EXACT_WINDOW + y % AIM_EXACT_BANK_ROWS * AIM_EXACT_ROW_SIZE;
}

#else

#include "aim_tables/exact_cells.h"

static inline const uint8_t *aim_exact_row(uint8_t y) {
    return &exact_cells[y * AIM_EXACT_ROW_SIZE];
}

#endif

#endif
