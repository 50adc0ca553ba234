/* The sub-commands of `thetawing aim` that have a file of their own. */
#ifndef SDL_AIM_COMMANDS_H
#define SDL_AIM_COMMANDS_H

#include "engine/sdl/cli.h"

cli_run command_aim_report;
cli_run command_aim_table;

#endif
