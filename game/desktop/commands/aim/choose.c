/* `thetawing aim choose`. */
#include "engine/text/output.h"
#include "game/desktop/commands/aim/plot.h"
#include "game/desktop/commands/commands.h"

#include <stdio.h>
#include <stdlib.h>

#define MOST_BUDGET 100000000

static void print_rows(sheet_format format, const GArray *rows, const aim_budget *budget) {
    unsigned costs = budget->velocity ? FIGURES(FIGURE_VELOCITY_MEAN, FIGURE_VELOCITY_TABLE)
                                      : FIGURES(FIGURE_DIRECTION_MEAN, FIGURE_DIRECTION_TABLE);
    if (format == SHEET_TABLE) {
        printf("Error in degrees, miss in pixels; Z80 cycles and bytes to a %s.\n"
               "A radar is named by its grid (whole or quarter), its cell and its directions.\n\n",
               budget->velocity ? "velocity" : "direction");
    }
    sheet_print(format, &g_array_index(rows, sheet_row, 0), (int)rows->len,
                FIGURES(FIGURE_MEAN_ERROR, FIGURE_MEAN_MISS) | costs);
}

static int report(const GArray *choices, const aim_budget *budget, sheet_format format) {
    g_autoptr(GArray) rows = g_array_new(false, false, sizeof(sheet_row));
    for (guint i = 0; i < choices->len; i++) {
        if (g_array_index(choices, aim_choice, i).best) {
            g_array_append_val(rows, g_array_index(choices, aim_choice, i).row);
        }
    }
    if (rows->len == 0) {
        const aim_choice *nearest = aim_nearest_choice(choices, budget);
        cli_warn("nothing fits. The nearest is %s, at %d bytes and %d cycles: %s",
                 nearest->row.name, nearest->bytes, nearest->cycles, nearest->row.command);
        return EXIT_FAILURE;
    }
    print_rows(format, rows, budget);
    return EXIT_SUCCESS;
}

static int read_limit(const char *option, const char *word) {
    return word ? (int)cli_number(option, word, 1, MOST_BUDGET) : G_MAXINT;
}

int command_aim_choose(int argc, const char **argv) {
    const char *bytes = NULL, *cycles = NULL, *directions = NULL, *velocity = NULL, *plot = NULL;
    const char *format_name = sheet_format_names[SHEET_TABLE];
    const cli_option options[] = {
        {"bytes", "N", "the most bytes of code and tables", &bytes},
        {"cycles", "N", "the most Z80 cycles for one call", &cycles},
        {"directions", "N", "exactly this many directions", &directions},
        {"velocity", NULL, "count to a velocity, not only to a direction", &velocity},
        {"format", "FORMAT", "table (the default), csv or json", &format_name},
        {"plot", "FILE.png", "also draw error against bytes and against cycles", &plot},
        {0}};
    cli_parse("aim choose", argc, argv, options, NULL);
    sheet_format format = (sheet_format)cli_choice("--format", format_name, sheet_format_names);
    aim_budget budget = {read_limit("--bytes", bytes), read_limit("--cycles", cycles), 0,
                         velocity != NULL};
    if (directions) {
        budget.directions = (int)cli_number("--directions", directions, AIM_GRID_MIN_DIRECTIONS,
                                            AIM_GRID_MAX_DIRECTIONS);
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) choices =
        output_claim(plot, OUTPUT_PNG, &error) ? aim_choices(&budget, &error) : NULL;
    if (!choices || (plot && !plot_save_choices(choices, &budget, plot, &error))) {
        return cli_fail(error);
    }
    return report(choices, &budget, format);
}
