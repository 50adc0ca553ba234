#include "engine/aim/analysis/grid.h"

#include "engine/aim/analysis/numbers.h"

#include <stdlib.h>

/* An exact half, such as a diagonal among 4 directions, must round up on every libm. */
#define TIE_BREAK 1e-9

static int round_half_up(double value) {
    return (int)floor(value + 0.5 + TIE_BREAK);
}

bool aim_grid_of_method(uint8_t method, aim_grid *grid) {
    static const aim_grid grids[AIM_METHOD_COUNT] = {
        [AIM_RADAR] = {16, 32, false},
        [AIM_RADAR_QUARTER] = {16, 32, true},
        [AIM_RADAR_FINE] = {4, 256, true},
        [AIM_RADAR_EXACT] = {1, 256, true},
    };
    if (method >= AIM_METHOD_COUNT || grids[method].cell == 0) {
        return false;
    }
    *grid = grids[method];
    return true;
}

int aim_grid_last_column(const aim_grid *grid) {
    return AIM_MAX_DX / grid->cell;
}

int aim_grid_last_row(const aim_grid *grid) {
    return AIM_MAX_DY / grid->cell;
}

int aim_grid_first_column(const aim_grid *grid) {
    return grid->quarter ? 0 : -aim_grid_last_column(grid);
}

int aim_grid_first_row(const aim_grid *grid) {
    return grid->quarter ? 0 : -aim_grid_last_row(grid);
}

int aim_grid_columns(const aim_grid *grid) {
    return aim_grid_last_column(grid) * (grid->quarter ? 1 : 2) + 1;
}

int aim_grid_rows(const aim_grid *grid) {
    return aim_grid_last_row(grid) * (grid->quarter ? 1 : 2) + 1;
}

int aim_grid_bytes(const aim_grid *grid) {
    return aim_grid_columns(grid) * aim_grid_rows(grid);
}

static int cell_along(const aim_grid *grid, int pixels, int last) {
    int cell = round_half_up((double)(grid->quarter ? abs(pixels) : pixels) / grid->cell);
    return HELD_TO(cell, -last, last);
}

int aim_grid_column(const aim_grid *grid, int dx) {
    return cell_along(grid, dx, aim_grid_last_column(grid));
}

int aim_grid_row(const aim_grid *grid, int dy) {
    return cell_along(grid, dy, aim_grid_last_row(grid));
}

int aim_grid_cell(const aim_grid *grid, int column, int row) {
    int direction = round_half_up(atan2(row, column) * grid->directions / (2 * M_PI));
    return (direction + grid->directions) % grid->directions;
}

int aim_grid_entry(const aim_grid *grid, int index) {
    return aim_grid_cell(grid, aim_grid_first_column(grid) + index % aim_grid_columns(grid),
                         aim_grid_first_row(grid) + index / aim_grid_columns(grid));
}

int aim_grid_direction(const aim_grid *grid, int dx, int dy) {
    int direction = aim_grid_cell(grid, aim_grid_column(grid, dx), aim_grid_row(grid, dy));
    if (grid->quarter && dx < 0) {
        direction = grid->directions / 2 - direction;
    }
    if (grid->quarter && dy < 0) {
        direction = -direction;
    }
    return (direction + grid->directions) % grid->directions;
}

aim_velocity aim_grid_velocity(const aim_grid *grid, int direction, uint8_t speed) {
    double angle = 2 * M_PI * direction / grid->directions;
    double length = speed * 256.0 / AIM_PIXEL;
    return AIM_VELOCITY(round_half_up(length * cos(angle)), round_half_up(length * sin(angle)));
}
