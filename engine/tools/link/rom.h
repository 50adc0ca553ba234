/* The bytes of an ASCII8 MegaROM: 1 MB if its contents fit, and otherwise 2 MB. */
#ifndef LINK_ROM_H
#define LINK_ROM_H

#include <glib.h>

enum {
    BANK_SIZE = 0x2000,
    SMALL_ROM_BANKS = 128,
    LARGE_ROM_BANKS = 256,
    DATA_BANK_END = LARGE_ROM_BANKS - 1 /* the last bank tells loaders the mapper */
};

/* Makes it this many banks long, by cutting it or by adding erased bytes. */
void rom_pad(GByteArray *rom, int banks);

/* Puts the bytes in place of everything from this bank on. They end before DATA_BANK_END. */
void rom_put(GByteArray *rom, int bank, GBytes *bytes);

/* The size of the ROM that holds this many bytes. */
size_t rom_size_for(size_t contents);

/* Takes the array, fills it to its size, and adds the last bank. */
GBytes *rom_finish(GByteArray *rom);

#endif
