/* The addresses and far pointers of engine/core/scroll_format.h. */
#ifndef ASSETS_FAR_H
#define ASSETS_FAR_H

#include "engine/core/scroll_format.h"
#include "engine/tools/assets/pack.h"

static inline uint16_t far_address(asset_handle block, size_t offset) {
    return (uint16_t)(HW_DATA_WINDOW + (size_t)(uint8_t)block * ASSET_ALIGNMENT + offset);
}

static inline void far_add(GByteArray *bytes, asset_handle block, size_t offset) {
    bytes_add_word(bytes, far_address(block, offset));
    bytes_add(bytes, (uint8_t)(block >> 8));
}

#endif
