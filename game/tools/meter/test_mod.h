/* Mods that the meter writes for itself. They have art of their own, so that they play the same
 * whatever becomes of the game's: the scenery "range", which is flat dark blue at row 97, the boss
 * "hull", and the sprites "lamp" and "barrel". */
#ifndef METER_TEST_MOD_H
#define METER_TEST_MOD_H

#include <glib.h>
#include <stdbool.h>

/* Writes a mod into a new folder. `stages` holds each one's waves, and ends with NULL. They are
 * named stage0, stage1 and so on. */
bool test_mod_write(const char *folder, const char *const *stages, GError **error);

#endif
