/* Compiles a mod again whenever one of its files is saved, on a thread, so that play goes on. */
#ifndef MODS_MOD_WATCH_H
#define MODS_MOD_WATCH_H

#include "engine/sdl/mods/mod.h"

typedef struct mod_watch mod_watch;

/* The folder is the one that was compiled last. */
mod_watch *mod_watch_start(const char *folder);
void mod_watch_stop(mod_watch *watch);

/* False if nothing has been compiled since the last call. Otherwise it sets either `assets` or the
 * error, for the caller to free. */
bool mod_watch_take(mod_watch *watch, GBytes **assets, GError **error);

#endif
