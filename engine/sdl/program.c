#include "engine/sdl/program.h"

#include "engine/host/machine.h"
#include "engine/sdl/commands/commands.h"
#include "engine/sdl/mods/mod.h"
#include "engine/sdl/platform/window.h"
#include "engine/sdl/play.h"
#include "engine/sdl/terminal.h"
#include "engine/text/output.h"

#include <stdio.h>
#include <stdlib.h>

static const cli_command engine_commands[] = {COMMAND_PLAY,     COMMAND_REPLAY,  COMMAND_MUSIC,
                                              COMMAND_LOCKSTEP, COMMAND_PROFILE, {0}};

static int run_command(const desktop_program *program, int argc, const char **argv) {
    const cli_command *commands = program->commands ? program->commands : engine_commands;
    const char *name = the_words->name;
    const char *first = argc > 1 ? argv[1] : "-";
    if (g_str_equal(first, "--version")) {
        printf("%s %s\n", name, program->version ? program->version : "(no version)");
        return EXIT_SUCCESS;
    }
    if (g_str_equal(first, "--help") || g_str_equal(first, "-h")) {
        printf("%s: %s.\n\n", the_words->title, program->summary);
        printf("Usage: %s [COMMAND] [OPTION...]\n       %s --version\n\n", name, name);
        cli_list_commands(commands);
        printf("\n'%s COMMAND --help' lists a command's options. These are %s's:\n\n", name,
               commands[0].name);
    }
    return first[0] == '-' ? commands[0].run(argc, argv) : cli_dispatch(name, commands, argc, argv);
}

int program_main(const desktop_program *program, const uint8_t *assets, size_t asset_size, int argc,
                 char **argv) {
    machine_insert(program->game);
    mod_set_up(program->mods, assets, asset_size);
    cartridge_set_reporter(program->report);
    play_set_overlay(program->overlay);
    window_set_icon(program->icon_png, program->icon_size);
    terminal_show_progress();
    int status = run_command(program, argc, (const char **)argv);
    g_autoptr(GError) error = NULL;
    return output_flush(&error) ? status : cli_fail(error);
}
