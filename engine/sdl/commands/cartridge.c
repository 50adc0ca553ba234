/* The `lockstep` and `profile` commands: a replay on the cartridge, in an unseen openMSX. */
#include "engine/sdl/commands/cartridge.h"

#include "engine/host/openmsx/lockstep.h"
#include "engine/host/openmsx/profile.h"
#include "engine/sdl/commands/commands.h"
#include "engine/sdl/mods/mod.h"
#include "engine/sdl/mods/mod_rom.h"
#include "engine/text/output.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ROM_HELP "another cartridge, with its .sym file beside it"
#define MACHINE_HELP "an openMSX machine's name or .xml file (default " OPENMSX_DEFAULT_MACHINE ")"

static replay_reporter *game_reporter;

void cartridge_set_reporter(replay_reporter *reporter) {
    game_reporter = reporter;
}

char *installed_path(const char *name_beside, const char *name_installed) {
    char *folder = SDL_GetBasePath();
    g_autofree char *beside = g_build_filename(folder ? folder : ".", name_beside, NULL);
    g_autofree char *installed = g_build_filename(folder ? folder : ".", "..", "share",
                                                  the_words->name, name_installed, NULL);
    SDL_free(folder);
    return g_canonicalize_filename(g_file_test(installed, G_FILE_TEST_EXISTS) ? installed : beside,
                                   NULL);
}

char *cartridge_default_rom(void) {
    g_autofree char *name = g_strconcat(the_words->name, ".rom", NULL);
    return installed_path(name, name);
}

/* Loads the replay and its mod, and points the options at a cartridge that has the mod in it. */
static replay *load_for_cartridge(const char *file, const char *mod, openmsx_options *openmsx,
                                  mod_rom **rom, GError **error) {
    g_autoptr(replay) loaded = mod_load_replay(file, REPLAY_TICK_LIMIT, mod, true, error);
    *rom = loaded ? mod_rom_new(openmsx->rom, error) : NULL;
    if (!*rom) {
        return NULL;
    }
    openmsx->rom = (*rom)->path;
    return g_steal_pointer(&loaded);
}

int command_lockstep(int argc, const char **argv) {
    g_autofree char *rom = cartridge_default_rom();
    openmsx_options openmsx = {.rom = rom};
    const char *file = NULL;
    const char *mod = NULL;
    const char *slot = "1";
    const cli_option options[] = {{"rom", "FILE", ROM_HELP, &openmsx.rom},
                                  {"machine", "NAME", MACHINE_HELP, &openmsx.machine},
                                  {"slot", "N", "the cartridge slot, 1 or 2", &slot},
                                  MOD_OPTION(&mod),
                                  {0}};
    cli_parse("lockstep", argc, argv, options, (const cli_operand[]){{"FILE", &file}, {0}});
    openmsx.second_slot = cli_number("--slot", slot, 1, 2) == 2;

    g_autoptr(GError) error = NULL;
    g_autoptr(mod_rom) with_mod = NULL;
    g_autoptr(replay) recording = load_for_cartridge(file, mod, &openmsx, &with_mod, &error);
    g_autoptr(cartridge_record) record =
        recording ? lockstep_play(&openmsx, recording, NULL, NULL, &error) : NULL;
    if (!record) {
        return cli_fail(error);
    }
    g_autofree char *description = profile_describe(record);
    printf("The desktop and the cartridge agree on every tick.\n%s", description);
    return profile_check(record, &error) ? EXIT_SUCCESS : cli_fail(error);
}

static bool save(const char *path, char *(*format)(const cartridge_record *),
                 const cartridge_record *record, GError **error) {
    if (!path) {
        return true;
    }
    g_autofree char *text = format(record);
    return file_write(path, text, strlen(text), error);
}

int command_profile(int argc, const char **argv) {
    g_autofree char *rom = cartridge_default_rom();
    cartridge_options run = {.openmsx.rom = rom, .by_part = true};
    const char *file = NULL;
    const char *mod = NULL;
    const char *plot = NULL;
    const char *csv = NULL;
    const cli_option options[] = {{"rom", "FILE", ROM_HELP, &run.openmsx.rom},
                                  {"machine", "NAME", MACHINE_HELP, &run.openmsx.machine},
                                  {"plot", "FILE.svg", "draw the parts' cycles over time", &plot},
                                  {"csv", "FILE", "write a row for each tick", &csv},
                                  MOD_OPTION(&mod),
                                  {0}};
    cli_parse("profile", argc, argv, options, (const cli_operand[]){{"FILE", &file}, {0}});
    if (plot && !file_is_standard_output(plot) && !g_pattern_match_simple("*.svg", plot)) {
        cli_usage_error("--plot writes SVG, so '%s' must end in .svg", plot);
    }

    g_autoptr(GError) error = NULL;
    g_autoptr(mod_rom) with_mod = NULL;
    g_autoptr(replay) recording = load_for_cartridge(file, mod, &run.openmsx, &with_mod, &error);
    bool is_ready = recording && output_claim(plot, OUTPUT_SVG, &error) &&
                    output_claim(csv, OUTPUT_CSV, &error);
    g_autoptr(cartridge_record) record = is_ready ? cartridge_play(&run, recording, &error) : NULL;
    if (!record) {
        return cli_fail(error);
    }
    g_autofree char *description = profile_describe(record);
    g_autofree char *table = profile_table(record);
    g_autofree char *report = game_reporter ? game_reporter(recording) : g_strdup("");
    printf("%s\n%s%s%s", description, table, *report ? "\n" : "", report);
    return save(plot, profile_plot, record, &error) && save(csv, profile_csv, record, &error)
               ? EXIT_SUCCESS
               : cli_fail(error);
}
