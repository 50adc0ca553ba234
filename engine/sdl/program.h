/* A game's desktop program: its main calls program_main. */
#ifndef SDL_PROGRAM_H
#define SDL_PROGRAM_H

#include "engine/descriptor/descriptor.h"
#include "engine/sdl/cli.h"
#include "engine/sdl/commands/cartridge.h"

struct mod_support;
struct play_overlay;

/* Only `game` and `summary` are required. */
typedef struct {
    const game_descriptor *game;
    const char *summary; /* follows the title in --help */
    const char *version;
    const cli_command *commands; /* ends with {0}; the first is the default. NULL: the engine's */
    const struct play_overlay *overlay; /* see play.h */
    const struct mod_support *mods;     /* see mods/mod.h */
    replay_reporter *report;            /* adds to what `profile` prints */
    const unsigned char *icon_png;
    size_t icon_size;
} desktop_program;

/* Inserts the game with its asset image, and runs the command line. Returns the exit status. */
int program_main(const desktop_program *program, const uint8_t *assets, size_t asset_size, int argc,
                 char **argv);

#endif
