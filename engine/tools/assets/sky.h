/* From a .sky file (docs/bullets.md) to the format of engine/core/field/sky.h. */
#ifndef ASSETS_SKY_H
#define ASSETS_SKY_H

#include "engine/text/text.h"
#include "engine/tools/assets/pack.h"

asset_compiler sky_compile;
bool sky_compile_text(asset_pack *pack, text_reader *text, asset_handle *handle, GError **error);

/* A sky of one colour, with no marks. */
asset_handle sky_add_flat(asset_pack *pack, uint8_t colour);

asset_handle sky_stand_in(asset_pack *pack, const char *path);

#endif
