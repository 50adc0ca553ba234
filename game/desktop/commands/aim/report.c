/* `thetawing aim report`. */
#include "engine/aim/analysis/names.h"
#include "engine/text/output.h"
#include "game/desktop/commands/aim/options.h"
#include "game/desktop/commands/aim/pictures.h"
#include "game/desktop/commands/aim/sheet.h"
#include "game/desktop/commands/commands.h"

#include <stdio.h>
#include <stdlib.h>

static void print_fixed_costs(void) {
    sheet_row rows[AIM_METHOD_COUNT];
    int count = 0;
    for (uint8_t method = 0; method < AIM_METHOD_COUNT; method++) {
        if (aim_fixed_cost_of(method)) {
            rows[count++] =
                sheet_row_of(aim_names[method], (aim_summary){0}, aim_fixed_cost_of(method));
        }
    }
    if (count != 0) {
        puts("\nTo a velocity at one speed, fixed when the game is built.\n");
        sheet_print(SHEET_TABLE, rows, count, FIGURES(FIGURE_VELOCITY_MEAN, FIGURE_VELOCITY_TABLE));
    }
}

static void print_tables(const sheet_row *rows, int count) {
    printf("Error in degrees, for targets %d pixels away or more. Miss in pixels.\n"
           "Hit rate (within %d pixels) and speed spread in per cent.\n\n",
           AIM_NEAR, AIM_HIT_RADIUS);
    sheet_print(SHEET_TABLE, rows, count, FIGURES(FIGURE_MEAN_ERROR, FIGURE_SPEED_SPREAD));
    int first = 0;
    if (!aim_cost_of(AIM_RATIO)) {
        puts("\nZ80 cycles and bytes: unavailable, as this build had no SDCC or no z80ex.");
        first = AIM_METHOD_COUNT;
    }
    if (first < count) {
        puts("\nZ80 cycles and bytes, to a direction and to a velocity of 4 pixels a tick.\n");
        sheet_print(SHEET_TABLE, rows + first, count - first,
                    FIGURES(FIGURE_DIRECTION_MEAN, FIGURE_VELOCITY_TABLE));
    }
    print_fixed_costs();
}

int command_aim_report(int argc, const char **argv) {
    const char *format_name = sheet_format_names[SHEET_TABLE];
    const char *heatmap = NULL;
    custom_words own = {0};
    const cli_option options[] = {
        {"format", "FORMAT", "table (the default), csv or json", &format_name},
        {"heatmap", "FILE.png", "also draw where each method misses", &heatmap},
        CUSTOM_OPTIONS(own),
        {0}};
    cli_parse("aim report", argc, argv, options, NULL);
    sheet_format format = (sheet_format)cli_choice("--format", format_name, sheet_format_names);
    g_autofree aim_custom *custom = aim_option_custom(&own);

    g_autoptr(GError) error = NULL;
    if (!output_claim(heatmap, OUTPUT_PNG, &error) ||
        (heatmap && !pictures_save_heatmap(custom, heatmap, &error))) {
        return cli_fail(error);
    }
    sheet_row rows[AIM_METHOD_COUNT + 1];
    int count = 0;
    for (uint8_t method = 0; method < AIM_METHOD_COUNT; method++) {
        rows[count++] = sheet_row_of(aim_names[method], aim_summarise(aim_method_shooter, &method),
                                     aim_cost_of(method));
    }
    if (custom) {
        rows[count++] = sheet_row_of(
            AIM_CUSTOM_NAME, aim_summarise(aim_table_shooter, custom->velocities), &custom->cost);
    }
    if (format == SHEET_TABLE) {
        print_tables(rows, count);
    } else {
        sheet_print(format, rows, count, 0);
    }
    return EXIT_SUCCESS;
}
