/* Pictures made of tiles: logos, cards and bosses. */
#ifndef CORE_PICTURE_H
#define CORE_PICTURE_H

#include "engine/core/asset.h"

enum {
    PICTURE_TILE_LIMIT = 255,
    PICTURE_CLEAR_CELL = 0
};

/* A compiled picture. After it come columns * rows cells, row by row; then every tile's 8 pattern
 * bytes; then every tile's 8 colour bytes. A cell is PICTURE_CLEAR_CELL if it is wholly
 * transparent, and otherwise counts the tiles from 1. */
typedef struct {
    uint8_t columns;
    uint8_t rows;
    uint8_t tiles;
} picture_header;

/* Copies the tiles to the given thirds, so that cell n has the name first_tile + n - 1.
 * `thirds` is a mask whose lowest bit is the top third. Returns the first name after them. */
uint8_t picture_load(asset_id id, uint8_t first_tile, uint8_t thirds);

#endif
