/* A radar table as C that gcc and SDCC both take. */
#include "game/desktop/commands/aim/table.h"

#include <glib.h>
#include <stdio.h>

static const char lookup_head[] =
    "static uint16_t radar_cell(int16_t pixels, uint16_t count) {\n"
    "    uint16_t cell = pixels < 0 ? 0 : (uint16_t)pixels / RADAR_CELL;\n"
    "    return cell < count ? cell : (uint16_t)(count - 1);\n"
    "}\n\n"
    "uint8_t radar_direction(int16_t dx, int16_t dy) {\n"
    "    while (dx < -255 || dx > 255 || dy < -191 || dy > 191) {\n"
    "        dx /= 2;\n"
    "        dy /= 2;\n"
    "    }\n";

static const char whole_lookup[] =
    "    return radar_cells[radar_cell((int16_t)(dy + RADAR_ROW_BIAS), RADAR_ROWS)]\n"
    "                      [radar_cell((int16_t)(dx + RADAR_COLUMN_BIAS), RADAR_COLUMNS)];\n"
    "}\n";

static const char quarter_lookup[] =
    "    int16_t x = (int16_t)((dx < 0 ? -dx : dx) + RADAR_COLUMN_BIAS);\n"
    "    int16_t y = (int16_t)((dy < 0 ? -dy : dy) + RADAR_ROW_BIAS);\n"
    "    uint8_t direction = radar_cells[radar_cell(y, RADAR_ROWS)][radar_cell(x, "
    "RADAR_COLUMNS)];\n"
    "    if (dx < 0) {\n"
    "        direction = (uint8_t)(RADAR_DIRECTIONS / 2 - direction);\n"
    "    }\n"
    "    return dy < 0 && direction != 0 ? (uint8_t)(RADAR_DIRECTIONS - direction) : direction;\n"
    "}\n";

static void print_lines(const radar_table *table, table_entry *entry, int first, int count) {
    for (int i = 0; i < count; i += TABLE_PER_LINE) {
        printf("%s", i == 0 ? "{" : ",\n     ");
        table_print_entries(table, entry, first + i, MIN(TABLE_PER_LINE, count - i));
    }
    putchar('}');
}

void table_print_c(const radar_table *table) {
    const aim_grid *grid = &table->grid;
    printf("/* Made by: ");
    table_print_origin(table);
    printf(
        "\n * dx, dy: the target minus the shooter, in pixels, y down. Direction 0 is right, and\n"
        " * directions turn clockwise. radar_cosine and radar_sine give vx and vy in 8.8. */\n"
        "#include <stdint.h>\n\n"
        "#define RADAR_CELL %d\n#define RADAR_DIRECTIONS %d\n"
        "#define RADAR_COLUMNS %d\n#define RADAR_ROWS %d\n"
        "#define RADAR_COLUMN_BIAS %d\n#define RADAR_ROW_BIAS %d\n\n"
        "uint8_t radar_direction(int16_t dx, int16_t dy);\n\n"
        "const uint8_t radar_cells[RADAR_ROWS][RADAR_COLUMNS] = {",
        grid->cell, grid->directions, aim_grid_columns(grid), aim_grid_rows(grid),
        table_column_bias(grid), table_row_bias(grid));
    for (int row = 0; row < aim_grid_rows(grid); row++) {
        printf("\n    ");
        print_lines(table, table_cell, row * aim_grid_columns(grid), aim_grid_columns(grid));
        putchar(',');
    }
    printf("\n};\n\nconst int16_t radar_sine[RADAR_DIRECTIONS] =\n    ");
    print_lines(table, table_sine, 0, grid->directions);
    printf(";\n\nconst int16_t radar_cosine[RADAR_DIRECTIONS] =\n    ");
    print_lines(table, table_cosine, 0, grid->directions);
    printf(";\n\n%s%s", lookup_head, grid->quarter ? quarter_lookup : whole_lookup);
}
