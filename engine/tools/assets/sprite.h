/* Compiles a PNG strip of 16x16 frames to the sprite_sheet of engine/core/sprites.h. */
#ifndef ASSETS_SPRITE_H
#define ASSETS_SPRITE_H

#include "engine/tools/assets/pack.h"

asset_compiler sprite_compile;

/* Four blank frames, to use in place of a faulty file. */
asset_handle sprite_stand_in(asset_pack *pack);

#endif
