/* From a compiled picture to a cover for the field; engine/core/field/cover.h has the format. */
#ifndef ASSETS_COVER_H
#define ASSETS_COVER_H

#include "engine/tools/assets/pack.h"

/* The picture holds `frames` of equal height, one above another. Its clear pixels take the colour
 * of the sky. An error names the picture's file. */
bool cover_compile(asset_pack *pack, asset_id picture, uint8_t frames, asset_handle sky_asset,
                   asset_handle *handle, GError **error);

#endif
