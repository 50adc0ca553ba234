#include "engine/sdl/mods/mod_rom.h"

#include "engine/core/asset.h"
#include "engine/sdl/mods/mod.h"
#include "engine/text/output.h"
#include "engine/tools/link/rom.h"

#include <stdlib.h>
#include <string.h>

#define ROM_SIZE_LIMIT ((size_t)LARGE_ROM_BANKS * BANK_SIZE)

static char *symbols_beside(const char *rom) {
    const char *dot = strrchr(rom, '.');
    int length = dot && !strchr(dot, '/') ? (int)(dot - rom) : (int)strlen(rom);
    return g_strdup_printf("%.*s.sym", length, rom);
}

static bool write_bytes(const char *path, GBytes *bytes, GError **error) {
    return file_write(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

GBytes *mod_rom_join(const char *code, GError **error) {
    GBytes *linked = file_read(code, ROM_SIZE_LIMIT, error);
    if (!linked) {
        return NULL;
    }
    GByteArray *rom = g_bytes_unref_to_array(linked);
    rom_put(rom, ASSET_FIRST_BANK, mod_assets());
    return rom_finish(rom);
}

bool mod_rom_write(const char *code, const char *path, GError **error) {
    g_autofree char *source = realpath(code, NULL);
    g_autofree char *target = realpath(path, NULL);
    if (source && g_strcmp0(source, target) == 0) {
        return file_refuse(error, path, "this is the game's own cartridge; choose another name");
    }
    g_autoptr(GBytes) rom = mod_rom_join(code, error);
    if (!rom || !output_claim(path, OUTPUT_ROM, error)) {
        return false;
    }
    if (file_is_standard_output(path)) {
        return write_bytes(path, rom, error);
    }
    g_autofree char *symbols_from = symbols_beside(code);
    g_autofree char *symbols_to = symbols_beside(path);
    g_autoptr(GBytes) symbols = file_read(symbols_from, ROM_SIZE_LIMIT, error);
    return symbols && output_claim(symbols_to, OUTPUT_SYMBOLS, error) &&
           write_bytes(path, rom, error) && write_bytes(symbols_to, symbols, error);
}

mod_rom *mod_rom_new(const char *code, GError **error) {
    char *folder = mod_folder() ? g_dir_make_tmp("mod-XXXXXX", error) : NULL;
    if (mod_folder() && !folder) {
        return NULL;
    }
    mod_rom *rom = g_new(mod_rom, 1);
    *rom = (mod_rom){folder ? g_build_filename(folder, "mod.rom", NULL) : g_strdup(code), folder};
    if (folder && !mod_rom_write(code, rom->path, error)) {
        g_clear_pointer(&rom, mod_rom_free);
    }
    return rom;
}

void mod_rom_free(mod_rom *rom) {
    if (rom->folder) {
        file_remove_tree(rom->folder);
    }
    g_free(rom->folder);
    g_free(rom->path);
    g_free(rom);
}
