/* The commands that work for any game, and their lines for a program's table. */
#ifndef SDL_COMMANDS_H
#define SDL_COMMANDS_H

#include "engine/sdl/cli.h"

cli_run command_play;
cli_run command_replay;
cli_run command_music;
cli_run command_lockstep;
cli_run command_profile;
cli_run command_rom;
cli_run command_web;

/* clang-format off */
#define COMMAND_PLAY {"play", command_play, "play the game (the default)"}
#define COMMAND_REPLAY {"replay", command_replay, "watch a replay, or save its result, a picture or a GIF"}
#define COMMAND_MUSIC {"music", command_music, "list the tunes and effects, or render one to a WAV file"}
#define COMMAND_LOCKSTEP {"lockstep", command_lockstep, "check that a replay goes the same on the cartridge"}
#define COMMAND_PROFILE {"profile", command_profile, "count the cartridge's cycles over a replay"}
#define COMMAND_ROM {"rom", command_rom, "write the cartridge, with a mod in it if you like"}
#define COMMAND_WEB {"web", command_web, "write the game as one web page, with a mod in it if you like"}
/* clang-format on */

#endif
