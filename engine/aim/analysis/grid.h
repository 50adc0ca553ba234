/* A radar grid of any cell size and direction count, on the desktop. The library's own tables, the
 * lab's adjustable radar and `thetawing aim table` all come from here. Nothing is stored: a cell
 * is computed when asked for. */
#ifndef AIM_ANALYSIS_GRID_H
#define AIM_ANALYSIS_GRID_H

#include "engine/aim/aim.h"

#include <stdbool.h>

#define AIM_GRID_MAX_CELL 128
#define AIM_GRID_MIN_DIRECTIONS 4
#define AIM_GRID_MAX_DIRECTIONS 256

typedef struct {
    int cell;       /* pixels, 1..AIM_GRID_MAX_CELL */
    int directions; /* AIM_GRID_MIN_DIRECTIONS..AIM_GRID_MAX_DIRECTIONS; even if `quarter` */
    bool quarter;   /* holds only dx, dy >= 0 and mirrors the rest */
} aim_grid;

static inline bool aim_grids_match(const aim_grid *a, const aim_grid *b) {
    return a->cell == b->cell && a->directions == b->directions && a->quarter == b->quarter;
}

/* The grid of one of the four radar methods. False, with `grid` untouched, for any other. */
bool aim_grid_of_method(uint8_t method, aim_grid *grid);

/* Columns run from -last to last, or from 0 in a quarter grid; rows likewise. */
int aim_grid_first_column(const aim_grid *grid);
int aim_grid_first_row(const aim_grid *grid);
int aim_grid_last_column(const aim_grid *grid);
int aim_grid_last_row(const aim_grid *grid);
int aim_grid_columns(const aim_grid *grid);
int aim_grid_rows(const aim_grid *grid);
int aim_grid_bytes(const aim_grid *grid);

/* The cell that a target falls in. A quarter grid gives the cell after folding. */
int aim_grid_column(const aim_grid *grid, int dx);
int aim_grid_row(const aim_grid *grid, int dy);

/* What a cell holds, and the answer for a target: both 0..directions - 1. */
int aim_grid_cell(const aim_grid *grid, int column, int row);
int aim_grid_direction(const aim_grid *grid, int dx, int dy);

/* What the grid holds at a place, counted row by row from the top left. */
int aim_grid_entry(const aim_grid *grid, int index);

/* The velocity of one of the grid's directions, rounded to 8.8. */
aim_velocity aim_grid_velocity(const aim_grid *grid, int direction, uint8_t speed);

#endif
