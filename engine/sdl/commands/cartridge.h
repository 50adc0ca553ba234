/* Where the commands find the cartridge, and the other files that come with the program. */
#ifndef COMMANDS_CARTRIDGE_H
#define COMMANDS_CARTRIDGE_H

#include "engine/replay/replay.h"

/* A game's own figures for a replay, as whole lines. It may use the machine. Free the text. */
typedef char *replay_reporter(const replay *recording);

/* For program_main. It may be NULL. */
void cartridge_set_reporter(replay_reporter *reporter);

/* A file by its name where it is installed, or else by its name beside the program, as in a build
 * folder. Free it. */
char *installed_path(const char *name_beside, const char *name_installed);

char *cartridge_default_rom(void);

#endif
