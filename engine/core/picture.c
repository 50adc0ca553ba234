#include "engine/core/picture.h"

#include "engine/core/video.h"

uint8_t picture_load(asset_id id, uint8_t first_tile, uint8_t thirds) {
    const picture_header *picture = (const picture_header *)asset_open(id);
    const uint8_t *patterns = (const uint8_t *)(picture + 1) + picture->columns * picture->rows;
    uint16_t length = (uint16_t)(picture->tiles * TILE_BYTES);
    uint16_t offset = (uint16_t)(first_tile * TILE_BYTES);
    for (; thirds && length; thirds >>= 1, offset += VRAM_THIRD) {
        if (thirds & 1) {
            video_seek(VRAM_PATTERNS + offset);
            video_write(patterns, length);
            video_seek(VRAM_COLOURS + offset);
            video_write(patterns + length, length);
        }
    }
    return (uint8_t)(first_tile + picture->tiles);
}
