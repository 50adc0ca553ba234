/* Radar with one quarter of the grid, mirrored for the other three. */
#include "fold.h"

#include "aim_tables/quarter_cells.h"

#define CELL 16
#define COLUMNS 16
#define ROWS 12

aim_direction aim_radar_quarter(int16_t dx, int16_t dy) AIM_CALL {
    aim_folded to;
    aim_fold(&to, dx, dy, AIM_MAX_DY);
    uint8_t column = aim_cell(to.x, CELL, COLUMNS);
    uint8_t row = aim_cell(to.y, CELL, ROWS);
    return aim_unfold_direction(&to, quarter_cells[row * COLUMNS + column]);
}
