/* The assets that the game's code names. Their ids are the same whatever other files exist. */
#ifndef ASSETS_REQUIRED_H
#define ASSETS_REQUIRED_H

#include "engine/tools/assets/compilation.h"

void required_reserve(asset_pack *pack);

/* Compiles those that are files of their own, and reports any that is missing. */
void required_compile(compilation *run);

#endif
