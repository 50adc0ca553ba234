/* The writers of `thetawing aim table`. Each prints to standard output. */
#ifndef SDL_AIM_TABLE_H
#define SDL_AIM_TABLE_H

#include "engine/aim/analysis/grid.h"

void table_print_c(const aim_grid *grid);
void table_print_asm(const aim_grid *grid);
void table_print_basic(const aim_grid *grid);

/* The numbers that every format holds. Cells are counted row by row from the top left; sines and
 * cosines are 8.8, by direction. */
typedef int table_entry(const aim_grid *grid, int index);
table_entry table_cell;
table_entry table_sine;
table_entry table_cosine;

/* Prints `count` entries from `first`, with commas between them. */
void table_print_entries(const aim_grid *grid, table_entry *entry, int first, int count);
#define TABLE_PER_LINE 16

/* Prints the command that makes this table. */
void table_print_origin(const aim_grid *grid);

/* Added to dx or dy, these give the distance from the start of the first column or row. */
int table_column_bias(const aim_grid *grid);
int table_row_bias(const aim_grid *grid);

#endif
