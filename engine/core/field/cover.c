/* The cover's part in each picture. */
#include "engine/core/field/cover.h"

#include "engine/core/field/cycles.h"
#include "engine/core/field/kernels/field_send.h"
#include "engine/core/field/kernels/field_step.h"

#include <string.h>

cover_state cover;

static const uint8_t *block;

static void take_shape(void) {
    const cover_shape *shapes = (const cover_shape *)(block + sizeof(cover_header));
    memcpy(&cover.shape, &shapes[cover.frame], sizeof cover.shape);
    cover.shown_frame = cover.frame;
    cover.left = cover.column;
    cover.top = (uint8_t)(cover.row * 8);
    cover.height = (uint8_t)(cover.rows * 8);
    cover.corner = (uint16_t)((uint16_t)cover.row * SCREEN_COLUMNS + cover.column);
    cover.stale = true;
}

uint16_t cover_draw(void) {
    block = asset_map(cover.asset);
    bool changed = !cover.height || cover.frame != cover.shown_frame ||
                   cover.column != cover.left || (uint8_t)(cover.row * 8) != cover.top;
    if (changed) {
        take_shape();
    }
    field_overlay(block + cover.shape.rest);
    return (uint16_t)(cover.shape.draw_cycles + (changed ? CYCLES_COVER_NEW_FRAME : 0));
}

uint16_t cover_present(void) {
    if (!cover.stale) {
        return (uint16_t)cover.shape.send_cycles;
    }
    cover.stale = false;
    field_write_holes(asset_map(cover.asset) + cover.shape.holes);
    return (uint16_t)cover.shape.send_cycles + cover.shape.write_cycles;
}

/* The target is known to be on one of its rows. */
bool cover_hides_target(void) {
    static const uint8_t bits[] = {1, 2, 4, 8, 16, 32, 64, 128};
    static uint8_t column;
    column = (uint8_t)(field.target_x >> 3) - cover.left;
    if (column >= cover.columns) {
        return false;
    }
    block = asset_map(cover.asset) + cover.shape.mask;
    uint8_t row = (uint8_t)(field.target_y - cover.top) >> 3;
    return block[(uint8_t)(row * COVER_MASK_ROW_BYTES + (column >> 3))] & bits[column & 7];
}
