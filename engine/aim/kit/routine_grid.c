/* A radar of any size as a routine: the lookup that suits its cell, and the tables that it reads.
 */
#include "engine/aim/kit/routine.h"

enum {
    QUADRANTS = 4,
    NIBBLE = 16,
    EDGE_ROWS = 48,
    EDGE_ROW_PIXELS = 8
};

static void add_cells(listing *code, const char *name, bool exported, const GArray *cells) {
    listing_add_table(code, (listing_line){.name = name, .exported = exported}, LINE_BYTES,
                      (const int *)(void *)cells->data, (int)cells->len);
}

/* Holds the cell to the grid, since a table may have more rows than the grid has. */
static void append_cell(GArray *cells, const aim_grid *grid, int column, int row) {
    int last = aim_grid_last_row(grid);
    int direction = aim_grid_cell(grid, column, CLAMP(row, -last, last));
    g_array_append_val(cells, direction);
}

static void set_size(listing *code, int columns, int rows) {
    listing_set(code, "COLUMNS", columns);
    listing_set(code, "ROWS", rows);
}

static void add_divided_lookup(listing *code, const aim_grid *grid, GArray *cells) {
    set_size(code, aim_grid_columns(grid), aim_grid_rows(grid));
    listing_add_file(code, "grid_division.s");
    for (int i = 0; i < aim_grid_bytes(grid); i++) {
        int direction = aim_grid_entry(grid, i);
        g_array_append_val(cells, direction);
    }
    add_cells(code, "radar_cells", true, cells);
}

static void add_shifted_lookup(listing *code, const aim_grid *grid, GArray *cells) {
    int columns = aim_grid_last_column(grid) + 1;
    int rows = aim_grid_last_row(grid) + 1;
    set_size(code, columns, rows);
    listing_set(code, "SHIFT", g_bit_nth_lsf((gulong)grid->cell, -1));
    listing_add_file(code, "grid_shifts.s");
    for (int quadrant = 0; quadrant < (grid->quarter ? 1 : QUADRANTS); quadrant++) {
        for (int i = 0; i < columns * rows; i++) {
            append_cell(cells, grid, i % columns * (quadrant & 1 ? -1 : 1),
                        i / columns * (quadrant & 2 ? -1 : 1));
        }
    }
    add_cells(code, grid->quarter ? "radar_cells" : "radar_quadrants", grid->quarter, cells);
}

static void add_nibble_lookup(listing *code, const aim_grid *grid, GArray *cells) {
    const int last_column = aim_grid_last_column(grid);
    const int last_row = aim_grid_last_row(grid);
    listing_add_file(code, "grid_nibbles.s");
    for (int quadrant = 0; quadrant < QUADRANTS; quadrant++) {
        for (int i = 0; i < NIBBLE * NIBBLE; i++) {
            append_cell(cells, grid, i / NIBBLE - (quadrant & 1 ? last_column : 0),
                        i % NIBBLE - (quadrant & 2 ? last_row : NIBBLE - 1 - last_row));
        }
    }
    add_cells(code, "radar_quadrants", false, cells);
    g_array_set_size(cells, 0);
    for (int i = 0; i < 2 * EDGE_ROWS; i++) {
        int row = (i + EDGE_ROWS / 2) % EDGE_ROWS - EDGE_ROWS / 2;
        append_cell(cells, grid, i < EDGE_ROWS ? last_column : -last_column,
                    aim_grid_row(grid, row * EDGE_ROW_PIXELS));
    }
    add_cells(code, "radar_edges", false, cells);
}

static void add_velocities(listing *code, const aim_grid *grid, uint8_t speed) {
    int sines[AIM_GRID_MAX_DIRECTIONS];
    int cosines[AIM_GRID_MAX_DIRECTIONS];
    for (int direction = 0; direction < grid->directions; direction++) {
        aim_velocity velocity = aim_grid_velocity(grid, direction, speed);
        sines[direction] = AIM_VY(velocity);
        cosines[direction] = AIM_VX(velocity);
    }
    listing_add_file(code, "grid_velocity.s");
    listing_add_table(code, (listing_line){.name = "radar_sine", .exported = true}, LINE_WORDS,
                      sines, grid->directions);
    listing_add_table(code, (listing_line){.name = "radar_cosine", .exported = true}, LINE_WORDS,
                      cosines, grid->directions);
}

char *aim_grid_command(const aim_grid *grid, uint8_t speed) {
    GString *command = g_string_new(NULL);
    g_string_printf(command, "thetawing aim table --cell %d --directions %d%s", grid->cell,
                    grid->directions, grid->quarter ? " --quarter" : "");
    if (speed != AIM_PIXEL) {
        g_string_append_printf(command, " --speed %g", (double)speed / AIM_PIXEL);
    }
    return g_string_free(command, false);
}

aim_routine *aim_routine_of_grid(const aim_grid *grid, uint8_t speed) {
    g_autoptr(GArray) cells = g_array_new(false, false, sizeof(int));
    listing *code = listing_new();
    listing_set(code, "CELL", grid->cell);
    listing_set(code, "DIRECTIONS", grid->directions);
    listing_set(code, "QUARTER", grid->quarter);
    if ((grid->cell & (grid->cell - 1)) != 0) {
        add_divided_lookup(code, grid, cells);
    } else if (grid->cell == NIBBLE && !grid->quarter) {
        add_nibble_lookup(code, grid, cells);
    } else {
        add_shifted_lookup(code, grid, cells);
    }
    aim_routine *routine = g_new(aim_routine, 1);
    *routine = (aim_routine){.code = code,
                             .command = aim_grid_command(grid, speed),
                             .entry = "radar_direction",
                             .calling = CALLING_DIRECTION,
                             .directions = grid->directions,
                             .speed = speed,
                             .second_half = "radar_velocity",
                             .second_half_line = code->lines->len};
    add_velocities(code, grid, speed);
    return routine;
}
