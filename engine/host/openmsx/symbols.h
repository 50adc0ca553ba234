/* The cartridge's symbol file: lines of the form `name: equ 0C000h`. */
#ifndef OPENMSX_SYMBOLS_H
#define OPENMSX_SYMBOLS_H

#include <glib.h>

/* From name to value, which is kept as a pointer. NULL on an error. */
GHashTable *symbols_load(const char *path, GError **error);

#endif
