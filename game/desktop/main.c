#include "game/desktop/commands/commands.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

static const cli_command commands[] = {
    {"play", command_play, "play the game (the default)"},
    {"lab", command_lab, "compare aim methods live"},
    {"replay", command_replay, "watch a replay, or save its result, a picture or a GIF"},
    {"aim", command_aim, "list and measure the aim methods, or write a table for another game"},
    {"music", command_music, "list the tunes and effects, or render one to a WAV file"},
    {"lockstep", command_lockstep, "check that a replay goes the same on the cartridge"},
    {"profile", command_profile, "count the cartridge's cycles over a replay"},
    {"bench", command_bench, "time the game and its chips on this computer"},
    {0},
};

static int run_command(int argc, const char **argv) {
    const char *first = argc > 1 ? argv[1] : "-";
    if (g_str_equal(first, "--version")) {
        puts("thetawing " THETAWING_VERSION);
        return EXIT_SUCCESS;
    }
    if (g_str_equal(first, "--help") || g_str_equal(first, "-h")) {
        puts("Theta Wing: a vertical shoot-'em-up about how enemies aim.\n\n"
             "Usage: thetawing [COMMAND] [OPTION...]\n"
             "       thetawing --version\n");
        cli_list_commands(commands);
        puts("\n'thetawing COMMAND --help' lists a command's options. These are play's:\n");
        return command_play(argc, argv);
    }
    return first[0] == '-' ? command_play(argc, argv)
                           : cli_dispatch("thetawing", commands, argc, argv);
}

int main(int argc, char **argv) {
    int status = run_command(argc, (const char **)argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        cli_warn("cannot write the output: %s", g_strerror(errno));
        return EXIT_FAILURE;
    }
    return status;
}
