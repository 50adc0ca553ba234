#include "engine/sdl/commands.h"

#include <stdlib.h>

int command_play(int argc, const char **argv) {
    cli_parse("play", argc, argv, NULL, NULL);
    cli_warn("this build has no game to play");
    return EXIT_FAILURE;
}
