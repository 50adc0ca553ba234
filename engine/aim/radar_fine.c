/* The quarter radar with small cells and 256 directions. */
#include "fold.h"

#include "aim_tables/fine_cells.h"

#define CELL 4
#define COLUMNS 64
#define ROWS 48

aim_direction aim_radar_fine(int16_t dx, int16_t dy) AIM_CALL {
    aim_folded to;
    aim_fold(&to, dx, dy, AIM_MAX_DY);
    uint8_t column = aim_cell(to.x, CELL, COLUMNS);
    uint8_t row = aim_cell(to.y, CELL, ROWS);
    return aim_unfold_direction(&to, fine_cells[row * COLUMNS + column]);
}
