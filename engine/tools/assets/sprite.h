/* Compiles a PNG strip of 16x16 frames to the sprite_sheet of engine/core/sprites.h. */
#ifndef ASSETS_SPRITE_H
#define ASSETS_SPRITE_H

#include "engine/tools/assets/pack.h"

asset_compiler sprite_compile;

/* A sheet to use in place of a faulty file: blank, with as many frames as the file seems to have.
 */
asset_handle sprite_stand_in(asset_pack *pack, const char *path);

#endif
