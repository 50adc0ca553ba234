/* Compiles a PNG strip of 16x16 frames to the sprite_sheet of engine/core/sprites.h. */
#ifndef ASSETS_SPRITE_H
#define ASSETS_SPRITE_H

#include "engine/tools/assets/pack.h"

asset_compiler sprite_compile;

#endif
