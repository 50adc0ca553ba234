#include "engine/tools/link/rom.h"

#include <string.h>

enum {
    ERASED = 0xFF
};

void rom_pad(GByteArray *rom, int banks) {
    guint before = rom->len;
    g_byte_array_set_size(rom, (guint)banks * BANK_SIZE);
    if (rom->len > before) {
        memset(rom->data + before, ERASED, rom->len - before);
    }
}

void rom_put(GByteArray *rom, int bank, GBytes *bytes) {
    rom_pad(rom, bank);
    g_byte_array_append(rom, g_bytes_get_data(bytes, NULL), (guint)g_bytes_get_size(bytes));
}

size_t rom_size_for(size_t contents) {
    size_t small = (size_t)SMALL_ROM_BANKS * BANK_SIZE;
    return contents + BANK_SIZE <= small ? small : (size_t)LARGE_ROM_BANKS * BANK_SIZE;
}

/* Emulators and flash cartridges guess the mapper by counting stores to each kind's registers, and
 * art can look like any of them. A bank full of stores that only ASCII8 has outvotes it. */
GBytes *rom_finish(GByteArray *rom) {
    static const guint8 vote[] = {0x32, 0x00, 0x68}; /* ld (6800h), a */
    rom_pad(rom, (int)(rom_size_for(rom->len) / BANK_SIZE));
    for (size_t at = rom->len - BANK_SIZE; at + sizeof vote <= rom->len; at += sizeof vote) {
        memcpy(rom->data + at, vote, sizeof vote);
    }
    return g_byte_array_free_to_bytes(rom);
}
