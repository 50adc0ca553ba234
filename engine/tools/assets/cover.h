/* From a compiled picture to a cover for the field; engine/core/field/cover.h has the format. */
#ifndef ASSETS_COVER_H
#define ASSETS_COVER_H

#include "engine/tools/assets/pack.h"

/* Frames made of one picture's tiles, each as wide as it and lower than the screen. */
typedef struct {
    asset_id picture;
    const uint8_t *cells; /* as a picture has them, frame after frame */
    int rows;             /* of each */
    int count;
    int drawn; /* of those, in the picture's file; the rest were made from them */
} cover_frames;

/* Clear pixels take the colour of the sky. An error names the picture's file. */
bool cover_compile(asset_pack *pack, const cover_frames *frames, asset_handle sky_asset,
                   asset_handle *handle, GError **error);

#endif
