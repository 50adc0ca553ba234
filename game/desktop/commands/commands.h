/* Theta Wing's own commands. Each is a declaration here and a line in main.c's table. */
#ifndef DESKTOP_COMMANDS_H
#define DESKTOP_COMMANDS_H

#include "engine/sdl/commands/commands.h"

cli_run command_lab;
cli_run command_mod;
cli_run command_aim;
cli_run command_bench;

/* Those of `thetawing aim` that have a file of their own. */
cli_run command_aim_choose;
cli_run command_aim_report;
cli_run command_aim_table;

#endif
