/* Radar: the direction to a target, read from a grid laid over the shooter. */
#include "aim.h"

#include "aim_tables/radar_cells.h"

#define CELL 16
#define LAST_COLUMN 15
#define LAST_ROW 11
#define ROW_SIZE 32 /* 31 cells and one of padding */

/* Counted from the first cell, where C's division rounds down, or to zero just before it. */
static uint8_t cell_of(int16_t pixels, uint8_t last) {
    uint8_t cell = (uint8_t)((pixels + last * CELL + CELL / 2) / CELL);
    return cell > 2 * last ? (uint8_t)(2 * last) : cell;
}

aim_direction aim_radar(int16_t dx, int16_t dy) AIM_CALL {
    /* The edge column serves -256 too, which saves the Z80 a test. */
    while (dx < -AIM_MAX_DX - 1 || dx > AIM_MAX_DX || dy < -AIM_MAX_DY || dy > AIM_MAX_DY) {
        dx /= 2;
        dy /= 2;
    }
    return radar_cells[cell_of(dy, LAST_ROW) * ROW_SIZE + cell_of(dx, LAST_COLUMN)];
}
