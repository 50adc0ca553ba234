/* Radar: the direction to a target, read from a grid laid over the shooter. */
#include "fold.h"

#include "aim_tables/radar_cells.h"

#define CELL 16
#define LAST_COLUMN 15
#define ROW_SIZE 32       /* 31 cells and one of padding */
#define LAST_TABLE_ROW 12 /* a copy of row 11, so that rows need no clamp */

/* Counted from the cell `last` before the centre, so that C's division rounds down. */
static int16_t cell_of(int16_t pixels, uint8_t last) {
    return (int16_t)((pixels + CELL / 2 + (last + 1) * CELL) / CELL - 1);
}

aim_direction aim_radar(int16_t dx, int16_t dy) {
    /* The edge column serves -256 too, which saves the Z80 a test. */
    if (dx < -AIM_MAX_DX - 1 || dx > AIM_MAX_DX || dy < -AIM_MAX_DY || dy > AIM_MAX_DY) {
        aim_folded to;
        aim_fold(&to, dx, dy, AIM_MAX_DY);
        dx = (int16_t)(to.left ? -to.x : to.x);
        dy = (int16_t)(to.up ? -to.y : to.y);
    }
    int16_t column = cell_of(dx, LAST_COLUMN);
    if (column < 0) {
        column = 0;
    } else if (column > 2 * LAST_COLUMN) {
        column = 2 * LAST_COLUMN;
    }
    return radar_cells[cell_of(dy, LAST_TABLE_ROW) * ROW_SIZE + column];
}
