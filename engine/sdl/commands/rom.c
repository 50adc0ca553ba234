/* The `rom` command: the cartridge, with or without a mod in it. */
#include "engine/sdl/commands/cartridge.h"
#include "engine/sdl/commands/commands.h"
#include "engine/sdl/mods/mod.h"
#include "engine/sdl/mods/mod_rom.h"

#include <stdlib.h>

int command_rom(int argc, const char **argv) {
    const char *path = NULL;
    const char *mod = NULL;
    const cli_option options[] = {
        {"output", "FILE.rom", "write it here, with a .sym file beside it (also -o)", &path},
        MOD_OPTION(&mod),
        {0}};
    cli_parse("rom", argc, argv, options, NULL);
    if (!path) {
        cli_usage_error("say where to write the cartridge with -o FILE.rom");
    }
    g_autofree char *lower = g_ascii_strdown(path, -1);
    if (!g_str_has_suffix(lower, ".rom") && !file_is_standard_output(path)) {
        cli_usage_error("-o writes a cartridge, so '%s' must end in .rom", path);
    }
    g_autoptr(GError) error = NULL;
    g_autofree char *code = cartridge_default_rom();
    return mod_use(mod, &error) && mod_rom_write(code, path, &error) ? EXIT_SUCCESS
                                                                     : cli_fail(error);
}
