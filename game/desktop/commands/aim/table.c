/* `thetawing aim table`. */
#include "game/desktop/commands/aim/table.h"

#include "engine/aim/kit/source.h"
#include "game/desktop/commands/aim/options.h"
#include "game/desktop/commands/commands.h"

#include <stdio.h>
#include <stdlib.h>

#define BASIC_MAX_CELLS 3072 /* as DATA and again as an array, in MSX BASIC's 23 KB */

static void print_assembly(const radar_table *table, listing_syntax syntax, const char *format) {
    g_autoptr(aim_routine) routine = aim_routine_of_grid(&table->grid, table->speed);
    g_autofree char *text = aim_routine_source(routine, syntax, format);
    fputs(text, stdout);
}

static void print_sdas(const radar_table *table) {
    print_assembly(table, SYNTAX_SDAS, " --format asm");
}

static void print_zilog(const radar_table *table) {
    print_assembly(table, SYNTAX_ZILOG, " --format z80");
}

static void print_bin(const radar_table *table) {
    const aim_grid *grid = &table->grid;
    for (int i = 0; i < aim_grid_bytes(grid); i++) {
        putchar(table_cell(table, i));
    }
    for (int i = 0; i < 2 * grid->directions; i++) {
        uint16_t word = (uint16_t)(i < grid->directions ? table_sine : table_cosine)(
            table, i % grid->directions);
        putchar(word & UINT8_MAX);
        putchar(word >> 8);
    }
}

static void print_csv(const radar_table *table) {
    const aim_grid *grid = &table->grid;
    puts("table,column,row,direction,value");
    for (int i = 0; i < aim_grid_bytes(grid); i++) {
        printf("cell,%d,%d,%d,\n", aim_grid_first_column(grid) + i % aim_grid_columns(grid),
               aim_grid_first_row(grid) + i / aim_grid_columns(grid), table_cell(table, i));
    }
    for (int i = 0; i < grid->directions; i++) {
        printf("sine,,,%d,%d\n", i, table_sine(table, i));
    }
    for (int i = 0; i < grid->directions; i++) {
        printf("cosine,,,%d,%d\n", i, table_cosine(table, i));
    }
}

int command_aim_table(int argc, const char **argv) {
    static const char *const names[] = {"c", "asm", "z80", "basic", "bin", "csv", NULL};
    static const struct {
        void (*print)(const radar_table *table);
        int max_cells;
    } formats[] = {{table_print_c, G_MAXINT},
                   {print_sdas, ROUTINE_MOST_CELLS},
                   {print_zilog, ROUTINE_MOST_CELLS},
                   {table_print_basic, BASIC_MAX_CELLS},
                   {print_bin, G_MAXINT},
                   {print_csv, G_MAXINT}};
    const char *cell = "16";
    const char *directions = "32";
    const char *quarter = NULL;
    const char *speed = "1";
    const char *name = names[0];
    const cli_option options[] = {
        {"cell", "N", "a cell's size in pixels (default 16)", &cell},
        {"directions", "N", "directions to the turn (default 32)", &directions},
        {"quarter", NULL, "store one quarter of the grid and mirror the rest", &quarter},
        {"speed", "PIXELS", "of its velocities, in pixels a tick (default 1)", &speed},
        {"format", "FORMAT", "c (the default), asm, z80, basic, bin or csv", &name},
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
    formats[format].print(&(radar_table){grid, aim_option_speed(speed)});
    return EXIT_SUCCESS;
}
