/* Where the commands find the cartridge, and the other files that come with the program. */
#ifndef COMMANDS_CARTRIDGE_H
#define COMMANDS_CARTRIDGE_H

/* A file by its name where it is installed, or else by its name beside the program, as in a build
 * folder. Free it. */
char *installed_path(const char *name_beside, const char *name_installed);

char *cartridge_default_rom(void);

#endif
