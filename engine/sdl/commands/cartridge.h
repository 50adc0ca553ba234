/* Where the commands find the cartridge. */
#ifndef COMMANDS_CARTRIDGE_H
#define COMMANDS_CARTRIDGE_H

/* Beside the program, as in a build folder, or else where it is installed. Free it. */
char *cartridge_default_rom(void);

#endif
