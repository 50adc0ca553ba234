#include "engine/core/field/crossing.h"

#include "engine/core/field/kernels/field_step.h"

static bool is_near_last_place(void) {
    return (uint8_t)(field.target_x - field.last_x + FIELD_QUARTER) <= 2 * FIELD_QUARTER &&
           (uint8_t)(field.target_y - field.last_y + FIELD_QUARTER) <= 2 * FIELD_QUARTER;
}

/* The lens is centred on the target's last place. */
static bool is_deadly_at_target(const uint8_t *lens) {
    static uint8_t cell;
    static uint8_t quarter;
    cell = 0;
    quarter = QUARTER_TOP_LEFT;
    if ((field.target_x ^ (uint8_t)(field.last_x - FIELD_QUARTER)) & FIELD_CELL_PIXELS) {
        cell = LENS_CELLS / 2;
    }
    if ((field.target_y ^ (uint8_t)(field.last_y - FIELD_QUARTER)) & FIELD_CELL_PIXELS) {
        cell++;
    }
    if (field.target_y & FIELD_QUARTER) {
        quarter = QUARTER_BOTTOM_LEFT;
    }
    if (field.target_x & FIELD_QUARTER) {
        quarter <<= 1;
    }
    return lens[cell] & quarter;
}

bool field_target_has_crossed(void) {
    if (!is_near_last_place()) {
        return false;
    }
    if (field_deadly_tile(field.last_x, field.last_y) && is_deadly_at_target(field.last_lens)) {
        return true;
    }
    return field_deadly_tile(field.last_x, field.target_y) & FIELD_BEAM_TILES &&
           field_deadly_tile(field.target_x, field.last_y) & FIELD_BEAM_TILES;
}

bool field_target_is_on_lens(void) {
    return is_near_last_place() && is_deadly_at_target(field.lens);
}
