/* Compiles a PNG to the picture_header and tiles of engine/core/picture.h. */
#ifndef ASSETS_PICTURE_H
#define ASSETS_PICTURE_H

#include "engine/tools/assets/pack.h"

asset_compiler picture_compile;

/* A column of four blank tiles, to use in place of a faulty file. */
asset_handle picture_stand_in(asset_pack *pack, const char *path);

#endif
