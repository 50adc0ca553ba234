/* assets.bin inside a desktop program: whole banks, from ASSET_FIRST_BANK up. Link tw_assets. */
#ifndef ASSETS_ASSET_IMAGE_H
#define ASSETS_ASSET_IMAGE_H

#include <stddef.h>
#include <stdint.h>

extern const uint8_t asset_image[];
extern const size_t asset_image_size;

#endif
