#include "engine/core/asset.h"

#include "engine/core/hardware.h"

asset_handle asset_locals;

asset_handle asset_find(asset_id id) {
    const uint8_t *entry = hw_map_bank(ASSET_FIRST_BANK);
    if (id >= ASSET_FIRST_LOCAL) {
        entry = asset_map(asset_locals);
        id -= ASSET_FIRST_LOCAL;
    }
    entry += id * sizeof(asset_handle);
    return (asset_handle)(entry[0] | (uint16_t)entry[1] << 8);
}

const uint8_t *asset_map(asset_handle handle) {
    const uint8_t *window = hw_map_bank((uint8_t)(handle >> 8));
    return window + (uint16_t)((uint8_t)handle * ASSET_ALIGNMENT);
}

const uint8_t *asset_open(asset_id id) {
    return asset_map(asset_find(id));
}
