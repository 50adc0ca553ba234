#include "engine/core/field/cover.h"

#include <string.h>

cover_state cover;

void cover_take_shape(void) {
    static const cover_shape *shapes;
    static uint16_t start;
    shapes = (const cover_shape *)(asset_map(cover.asset) + sizeof(cover_header));
    shapes += cover.frame;
    memcpy(&cover.shape, shapes, sizeof cover.shape);
    start = (uint16_t)((uint8_t)cover.asset * ASSET_ALIGNMENT);
    cover.shape.holes += start;
    cover.shape.rest += start;
    cover.shape.mask += start;
    cover.shown_column = cover.column;
    cover.shown_row = cover.row;
    cover.shown_frame = cover.frame;
    cover.shown_rows = cover.rows;
    cover.corner = (uint16_t)(cover.row * SCREEN_COLUMNS + cover.column);
    cover.stale = true;
}
