/* How Theta Wing compiles a mod, and where it goes on after one is reloaded. */
#ifndef DESKTOP_MODS_H
#define DESKTOP_MODS_H

#include "engine/sdl/mods/mod.h"
#include "game/tools/assets/content.h"

extern const mod_support thetawing_mods;

/* The mod in `folder` over the installed data. */
content *mods_compile(const char *folder, content_extent extent);

/* A folder that is installed with the game: "data", or "starter" for a new mod. Free it. */
char *mods_installed_folder(const char *name);

#endif
