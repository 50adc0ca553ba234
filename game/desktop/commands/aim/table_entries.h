/* The numbers that every format of `thetawing aim table` holds. */
#ifndef DESKTOP_AIM_TABLE_ENTRIES_H
#define DESKTOP_AIM_TABLE_ENTRIES_H

#include "engine/aim/analysis/grid.h"

typedef struct {
    aim_grid grid;
    uint8_t speed; /* by which the sines and cosines are multiplied */
} radar_table;

/* Cells are counted row by row from the top left; sines and cosines are 8.8, by direction. */
typedef int table_entry(const radar_table *table, int index);
table_entry table_cell;
table_entry table_sine;
table_entry table_cosine;

/* Prints `count` entries from `first`, with commas between them. */
void table_print_entries(const radar_table *table, table_entry *entry, int first, int count);
#define TABLE_PER_LINE 16

/* Prints the command that makes this table. */
void table_print_origin(const radar_table *table);

/* Added to dx or dy, these give the distance from the start of the first column or row. */
int table_column_bias(const aim_grid *grid);
int table_row_bias(const aim_grid *grid);

#endif
