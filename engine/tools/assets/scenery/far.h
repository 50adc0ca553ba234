/* The addresses and far pointers of engine/core/scroll_format.h. */
#ifndef ASSETS_FAR_H
#define ASSETS_FAR_H

#include "engine/core/hardware.h"
#include "engine/tools/assets/pack.h"

typedef struct {
    uint16_t address;
    uint8_t bank;
} far_pointer;

static inline far_pointer far_into(asset_handle block, size_t offset) {
    size_t address = HW_DATA_WINDOW + (size_t)(uint8_t)block * ASSET_ALIGNMENT + offset;
    return (far_pointer){(uint16_t)address, (uint8_t)(block >> 8)};
}

static inline void far_add(GByteArray *bytes, far_pointer pointer) {
    bytes_add_word(bytes, pointer.address);
    bytes_add(bytes, pointer.bank);
}

#endif
