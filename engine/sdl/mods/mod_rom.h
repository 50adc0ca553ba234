/* The cartridge with the inserted assets: the installed ROM's code, and the assets after it. */
#ifndef MODS_MOD_ROM_H
#define MODS_MOD_ROM_H

#include <glib.h>
#include <stdbool.h>

/* `code` is the ROM whose code is taken. */
GBytes *mod_rom_join(const char *code, GError **error);

/* Writes `path`, which ends in ".rom", and its symbol file beside it. `code` is the ROM, with its
 * own symbol file, whose code is taken. A `path` of "-" writes the ROM alone to standard output. */
bool mod_rom_write(const char *code, const char *path, GError **error);

/* A cartridge for the emulator. Freeing it removes any file that was made for it. */
typedef struct {
    char *path;
    char *folder; /* temporary, or NULL */
} mod_rom;

/* With no mod inserted, this is the ROM at `code` itself. */
mod_rom *mod_rom_new(const char *code, GError **error);
void mod_rom_free(mod_rom *rom);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(mod_rom, mod_rom_free)

#endif
