#include "game/desktop/commands/aim/table_entries.h"

#include "engine/aim/kit/routine.h"

#include <stdio.h>

int table_column_bias(const aim_grid *grid) {
    return grid->cell / 2 - aim_grid_first_column(grid) * grid->cell;
}

int table_row_bias(const aim_grid *grid) {
    return grid->cell / 2 - aim_grid_first_row(grid) * grid->cell;
}

int table_cell(const radar_table *table, int index) {
    return aim_grid_entry(&table->grid, index);
}

int table_sine(const radar_table *table, int index) {
    return AIM_VY(aim_grid_velocity(&table->grid, index, table->speed));
}

int table_cosine(const radar_table *table, int index) {
    return AIM_VX(aim_grid_velocity(&table->grid, index, table->speed));
}

void table_print_entries(const radar_table *table, table_entry *entry, int first, int count) {
    for (int i = 0; i < count; i++) {
        printf("%s%d", i == 0 ? "" : ",", entry(table, first + i));
    }
}

void table_print_origin(const radar_table *table) {
    g_autofree char *command = aim_grid_command(&table->grid, table->speed);
    fputs(command, stdout);
}
