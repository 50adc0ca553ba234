/* `thetawing aim table`, with the two formats that are only data. */
#include "game/desktop/commands/aim/table.h"

#include "game/desktop/commands/commands.h"

#include <stdio.h>
#include <stdlib.h>

#define Z80_MAX_CELLS 49152  /* leaves 16 KB of a Z80's addresses for everything else */
#define BASIC_MAX_CELLS 3072 /* as DATA and again as an array, in MSX BASIC's 23 KB */

static int first_column(const aim_grid *grid) {
    return grid->quarter ? 0 : -aim_grid_last_column(grid);
}

static int first_row(const aim_grid *grid) {
    return grid->quarter ? 0 : -aim_grid_last_row(grid);
}

int table_column_bias(const aim_grid *grid) {
    return grid->cell / 2 - first_column(grid) * grid->cell;
}

int table_row_bias(const aim_grid *grid) {
    return grid->cell / 2 - first_row(grid) * grid->cell;
}

int table_cell(const aim_grid *grid, int index) {
    return aim_grid_cell(grid, first_column(grid) + index % aim_grid_columns(grid),
                         first_row(grid) + index / aim_grid_columns(grid));
}

int table_sine(const aim_grid *grid, int index) {
    return AIM_VY(aim_grid_velocity(grid, index, AIM_PIXEL));
}

int table_cosine(const aim_grid *grid, int index) {
    return AIM_VX(aim_grid_velocity(grid, index, AIM_PIXEL));
}

void table_print_entries(const aim_grid *grid, table_entry *entry, int first, int count) {
    for (int i = 0; i < count; i++) {
        printf("%s%d", i == 0 ? "" : ",", entry(grid, first + i));
    }
}

void table_print_origin(const aim_grid *grid) {
    printf("thetawing aim table --cell %d --directions %d%s", grid->cell, grid->directions,
           grid->quarter ? " --quarter" : "");
}

static void print_bin(const aim_grid *grid) {
    for (int i = 0; i < aim_grid_bytes(grid); i++) {
        putchar(table_cell(grid, i));
    }
    for (int i = 0; i < 2 * grid->directions; i++) {
        uint16_t word = (uint16_t)(i < grid->directions ? table_sine
                                                        : table_cosine)(grid, i % grid->directions);
        putchar(word & UINT8_MAX);
        putchar(word >> 8);
    }
}

static void print_csv(const aim_grid *grid) {
    puts("table,column,row,direction,value");
    for (int i = 0; i < aim_grid_bytes(grid); i++) {
        printf("cell,%d,%d,%d,\n", first_column(grid) + i % aim_grid_columns(grid),
               first_row(grid) + i / aim_grid_columns(grid), table_cell(grid, i));
    }
    for (int i = 0; i < grid->directions; i++) {
        printf("sine,,,%d,%d\n", i, table_sine(grid, i));
    }
    for (int i = 0; i < grid->directions; i++) {
        printf("cosine,,,%d,%d\n", i, table_cosine(grid, i));
    }
}

int command_aim_table(int argc, const char **argv) {
    static const char *const names[] = {"c", "asm", "basic", "bin", "csv", NULL};
    static const struct {
        void (*print)(const aim_grid *grid);
        int max_cells;
    } formats[] = {{table_print_c, G_MAXINT},
                   {table_print_asm, Z80_MAX_CELLS},
                   {table_print_basic, BASIC_MAX_CELLS},
                   {print_bin, G_MAXINT},
                   {print_csv, G_MAXINT}};
    const char *cell = "16";
    const char *directions = "32";
    const char *quarter = NULL;
    const char *name = names[0];
    const cli_option options[] = {
        {"cell", "N", "a cell's size in pixels (default 16)", &cell},
        {"directions", "N", "directions to the turn (default 32)", &directions},
        {"quarter", NULL, "store one quarter of the grid and mirror the rest", &quarter},
        {"format", "FORMAT", "c (the default), asm, basic, bin or csv", &name},
        {0}};
    cli_parse("aim table", argc, argv, options, NULL);
    int format = cli_choice("--format", name, names);
    aim_grid grid = {.cell = (int)cli_number("--cell", cell, 1, AIM_GRID_MAX_CELL),
                     .directions =
                         (int)cli_number("--directions", directions, AIM_GRID_MIN_DIRECTIONS,
                                         AIM_GRID_MAX_DIRECTIONS),
                     .quarter = quarter != NULL};
    if (grid.quarter && grid.directions % 4 != 0) {
        cli_usage_error(
            "--directions %s cannot be split in quarters: --quarter needs a multiple of 4",
            directions);
    }
    if (aim_grid_bytes(&grid) > formats[format].max_cells) {
        cli_usage_error(
            "--cell %s makes %d cells, and --format %s has room for %d: use larger cells%s", cell,
            aim_grid_bytes(&grid), names[format], formats[format].max_cells,
            grid.quarter ? "" : " or --quarter");
    }
    formats[format].print(&grid);
    return EXIT_SUCCESS;
}
