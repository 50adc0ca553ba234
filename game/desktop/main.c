#include "engine/host/asset_image.h"
#include "engine/sdl/program.h"
#include "game/desktop/commands/commands.h"
#include "game/desktop/lab_overlay.h"
#include "game/desktop/mods.h"
#include "game/host/descriptor.h"
#include "game/tools/fights/fights.h"

static const cli_command commands[] = {
    COMMAND_PLAY,
    {"lab", command_lab, "compare aim methods live"},
    COMMAND_REPLAY,
    {"aim", command_aim, "list and measure the aim methods, or write a table for another game"},
    {"mod", command_mod, "start a mod of your own, or check one"},
    COMMAND_ROM,
    COMMAND_WEB,
    COMMAND_MUSIC,
    COMMAND_LOCKSTEP,
    COMMAND_PROFILE,
    {"bench", command_bench, "time the game and its chips on this computer"},
    {0},
};

static const unsigned char icon_png[] = {
#include "icon_png.inc"
};

static char *report_fights(const replay *recording) {
    g_autoptr(GPtrArray) phases = fights_of_replay(recording);
    return fights_table(phases);
}

static const desktop_program program = {
    .game = &thetawing,
    .summary = "a vertical shoot-'em-up about how enemies aim",
    .version = THETAWING_VERSION,
    .commands = commands,
    .mods = &thetawing_mods,
    .overlay = &lab_overlay,
    .report = report_fights,
    .icon_png = icon_png,
    .icon_size = sizeof icon_png,
};

int main(int argc, char **argv) {
    return program_main(&program, asset_image, asset_image_size, argc, argv);
}
