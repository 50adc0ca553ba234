/* The asset image that add_game builds into a program, for machine_set_assets. */
#ifndef HOST_ASSET_IMAGE_H
#define HOST_ASSET_IMAGE_H

#include <stddef.h>
#include <stdint.h>

extern const uint8_t asset_image[];
extern const size_t asset_image_size;

#endif
